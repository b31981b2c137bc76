/** Which keys work which control, and how a player changes that. Keys are `KeyboardEvent.code`s. */

import { CONTROLS, type Control } from '../../game/buttons.ts';
import { t } from '../../words/index.ts';

/** The player's changes to the default keys: `{}` is the defaults. */
export type KeyChoices = Partial<Record<Control, string[]>>;

type KeyMap = Record<Control, readonly string[]>;

const DEFAULTS: KeyMap = {
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  fire: ['Space', 'KeyZ', 'KeyX'],
  start: ['Enter', 'KeyP', 'NumpadEnter'],
  back: ['Escape'],
};

/** Keys whose name is a word, of at most 7 capitals in any language. */
// biome-ignore format: a table
const WORD_KEYS = [
  'Escape', 'Backspace', 'Insert', 'Delete', 'PageUp', 'PageDown', 'ShiftLeft', 'ShiftRight', 'Home', 'End',
  'Space', 'Enter', 'NumpadEnter', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight',
] as const;
/** What a US keyboard, or the one that has the key, prints on those that are no letter or digit. */
// biome-ignore format: a table
const SIGNS = new Map(Object.entries({
  Comma: ',', Period: '.', Slash: '/', Semicolon: ';', Quote: "'", Minus: '-', Equal: '=', BracketLeft: '[',
  BracketRight: ']', Backslash: '\\', Backquote: '`', IntlBackslash: '<', IntlRo: 'RO', IntlYen: 'YEN',
  NumpadAdd: '+', NumpadSubtract: '-', NumpadMultiply: '*', NumpadDivide: '/', NumpadDecimal: '.',
}));
const NAMED_KEYS = [...WORD_KEYS, ...SIGNS.keys()];
const PLAIN_KEYS = /^(Key[A-Z]|(Digit|Numpad)\d)$/;
/** Back, mute and full screen. Tab, the function keys and the modifiers of chords stay the browser's. */
const RESERVED = ['Escape', 'KeyM', 'KeyF'];

function canBeChosen(code: string): boolean {
  return (PLAIN_KEYS.test(code) || NAMED_KEYS.includes(code)) && !RESERVED.includes(code);
}

/** The whole map, or undefined if it would leave a control without a key or give a key two jobs. */
function resolve(choices: KeyChoices): KeyMap | undefined {
  const map = { ...DEFAULTS };
  for (const control of CONTROLS) {
    const chosen = choices[control];
    if (!Array.isArray(chosen)) continue;
    map[control] = [...chosen.filter(canBeChosen), ...(control === 'back' ? DEFAULTS.back : [])];
    if (map[control].length === 0) return undefined;
  }
  const keys = Object.values(map).flat();
  return new Set(keys).size === keys.length ? map : undefined;
}

/** A control's keys, never none. Escape always goes back, and damaged choices give the defaults. */
export function keysFor(choices: KeyChoices, control: Control): readonly string[] {
  return (resolve(choices) ?? DEFAULTS)[control];
}

export function controlOf(choices: KeyChoices, code: string): Control | undefined {
  return CONTROLS.find((control) => keysFor(choices, control).includes(code));
}

/**
 * The choices with `code` as the key of `control`, or undefined if that key is reserved.
 * A control that loses its last key to this gets the old keys of `control` in exchange.
 */
export function remap(choices: KeyChoices, control: Control, code: string): KeyChoices | undefined {
  if (!canBeChosen(code)) return undefined;
  const before = resolve(choices) ?? DEFAULTS;
  const inUse = Object.values(before).flat();
  const after: KeyChoices = {};
  for (const other of CONTROLS) {
    let keys = other === control ? [code] : before[other].filter((key) => key !== code);
    if (keys.length === 0) keys = before[control].filter(canBeChosen);
    // Back may have had only Escape, which it cannot give away.
    if (keys.length === 0)
      keys = spareKeys(other)
        .filter((key) => !inUse.includes(key))
        .slice(0, 1);
    if (keys.join() !== DEFAULTS[other].join()) after[other] = keys.filter(canBeChosen);
  }
  return after;
}

/** Keys to fall back on for a control, its own defaults first. */
function spareKeys(control: Control): string[] {
  return [...DEFAULTS[control], ...NAMED_KEYS].filter(canBeChosen);
}

/** What is printed on the keys of the player's keyboard, as far as the browser has told. */
const printed = new Map<string, string>();

/** Returns whether this changes the key's name. */
function learn(code: string, character: string): boolean {
  const before = keyName(code);
  // The font has no other characters. The digit row is known by its digits, even where they need Shift.
  if (/^[a-z,.:;!?'"`()[\]/\\#%&*+=<>_-]$/i.test(character) && !/^(Digit|Numpad)/.test(code)) {
    printed.set(code, character);
  }
  return keyName(code) !== before;
}

/** Chromium lists the whole layout. Other browsers tell of each key as it is pressed. */
export function watchLayout(changed: () => void): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap?(): Promise<Map<string, string>> } };
  async function read(): Promise<void> {
    // A page in a frame may be refused the list.
    const layout = await keyboard?.getLayoutMap?.().catch(() => undefined);
    if ([...(layout ?? [])].filter(([code, character]) => learn(code, character)).length > 0) changed();
  }
  void read();
  addEventListener('focus', read);
  addEventListener('keydown', ({ code, key, shiftKey, altKey, ctrlKey, metaKey }) => {
    if (!(shiftKey || altKey || ctrlKey || metaKey) && learn(code, key)) changed();
  });
}

/** A key's short name in capitals: what the player's keyboard prints on it if that is known, or else a US one. */
export function keyName(code: string): string {
  const word = WORD_KEYS.find((key) => key === code);
  if (word) return t(`key.${word}`);
  const key = printed.get(code) ?? SIGNS.get(code) ?? code.replace(/^(Key|Digit|Numpad)/, '');
  return code.startsWith('Numpad') ? t('key.numpad', { key }) : key.toUpperCase().slice(0, 7);
}
