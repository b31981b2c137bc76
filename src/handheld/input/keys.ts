/** Which keys work which control, and how a player changes that. Keys are `KeyboardEvent.code`s. */

import { CONTROLS, type Control } from '../../game/buttons.ts';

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

/** Keys that are not named after their code. */
// biome-ignore format: a table
const NAMES = new Map(Object.entries({
  Escape: 'ESC', Backspace: 'BKSP', Insert: 'INS', Delete: 'DEL', PageUp: 'PG UP', PageDown: 'PG DN',
  ShiftLeft: 'L SHIFT', ShiftRight: 'R SHIFT', Comma: ',', Period: '.', Slash: '/', Semicolon: ';',
  Quote: "'", Minus: '-', Equal: '=', BracketLeft: '[', BracketRight: ']', Backslash: '\\', Backquote: '`',
  IntlBackslash: '<', IntlRo: 'RO', IntlYen: 'YEN', NumpadAdd: 'NUM +', NumpadSubtract: 'NUM -',
  NumpadMultiply: 'NUM *', NumpadDivide: 'NUM /', NumpadDecimal: 'NUM .', NumpadEnter: 'NUM ENT',
}));
const PLAIN_KEYS = /^(Key[A-Z]|(Digit|Numpad)\d|Arrow(Up|Down|Left|Right)|Space|Enter|Home|End)$/;
/** Back, mute and full screen. Tab, the function keys and the modifiers of chords stay the browser's. */
const RESERVED = ['Escape', 'KeyM', 'KeyF'];

function canBeChosen(code: string): boolean {
  return (PLAIN_KEYS.test(code) || NAMES.has(code)) && !RESERVED.includes(code);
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
  return [...DEFAULTS[control], ...NAMES.keys()].filter(canBeChosen);
}

/** A key's short name in ASCII capitals, after its place on a US keyboard. */
export function keyName(code: string): string {
  const name = NAMES.get(code) ?? code.replace(/^(Key|Digit|Arrow)/, '').replace(/^Numpad/, 'NUM ');
  return name.toUpperCase().slice(0, 7);
}
