import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { CONTROLS } from '../../../src/game/buttons.ts';
import { keyName, keysFor, remap, watchLayout } from '../../../src/handheld/input/keys.ts';

const mapOf = (choices) => CONTROLS.map((control) => keysFor(choices, control));
const CODES = [...mapOf({}).flat(), 'KeyJ', 'KeyK', 'ShiftLeft', 'Backspace'];

function expectPlayable(choices) {
  const map = mapOf(choices);
  for (const keys of map) expect(keys.length).toBeGreaterThan(0);
  expect(new Set(map.flat()).size).toBe(map.flat().length);
  expect(keysFor(choices, 'back')).toContain('Escape');
}

test('choices hold only what differs from the defaults', () => {
  expect(remap({}, 'fire', 'KeyJ')).toEqual({ fire: ['KeyJ'] });
});

test('a key is taken from the control that had it', () => {
  expect(remap({}, 'fire', 'KeyW')).toEqual({ fire: ['KeyW'], up: ['ArrowUp'] });
});

test('a control that would be left without a key swaps', () => {
  expect(remap({ fire: ['KeyJ'], up: ['KeyK'] }, 'up', 'KeyJ')).toEqual({ fire: ['KeyK'], up: ['KeyJ'] });
});

test('back keeps Escape, so a control that loses its last key to back gets a default', () => {
  const choices = remap({ fire: ['KeyJ'] }, 'back', 'KeyJ');
  expect([keysFor(choices, 'back'), keysFor(choices, 'fire')]).toEqual([['KeyJ', 'Escape'], ['Space']]);
});

test.each(['Escape', 'KeyM', 'KeyF', 'Tab', 'F5', 'ControlLeft', 'AltRight', 'MetaLeft', 'CapsLock', ''])(
  '"%s" is reserved',
  (code) => expect(remap({}, 'fire', code)).toBeUndefined(),
);

test('after any remapping, the key works its control and every control has keys of its own', () => {
  const change = fc.tuple(
    fc.constantFrom(...CONTROLS),
    fc.constantFrom(...CODES.filter((code) => code !== 'Escape')),
  );
  const property = fc.property(fc.array(change, { maxLength: 30, size: 'max' }), (changes) => {
    let choices = {};
    for (const [control, code] of changes) {
      choices = remap(choices, control, code);
      expect(keysFor(choices, control)[0]).toBe(code);
      expectPlayable(choices);
    }
  });
  fc.assert(property, { seed: 1 });
});

test.each([{ fire: [] }, { start: ['Nonsense'] }, { down: ['KeyM'] }, { up: ['Enter'] }, { fire: 'Space' }])(
  'the damaged choices %j give the defaults',
  (choices) => expect(mapOf(choices)).toEqual(mapOf({})),
);

test('no damage locks a player out', () => {
  const keys = fc.oneof(fc.array(fc.oneof(fc.constantFrom(...CODES), fc.string())), fc.jsonValue());
  fc.assert(fc.property(fc.dictionary(fc.constantFrom(...CONTROLS), keys), expectPlayable), { seed: 1 });
});

test("keys are named in the player's layout, as far as the browser tells and the font can show", async () => {
  const page = new EventTarget();
  const listed = { KeyW: 'z', KeyM: ',', Digit1: '&', KeyB: 'и' };
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('navigator', { keyboard: { getLayoutMap: async () => new Map(Object.entries(listed)) } });
  const changed = vi.fn();
  watchLayout(changed);
  await vi.waitFor(() => expect(changed).toHaveBeenCalledOnce());
  expect(Object.keys(listed).map(keyName)).toEqual(['Z', ',', '1', 'B']);

  const press = (key) => page.dispatchEvent(Object.assign(new Event('keydown'), key));
  for (let times = 0; times < 2; times++) press({ code: 'KeyA', key: 'q' });
  press({ code: 'Comma', key: '.', shiftKey: true });
  press({ code: 'Enter', key: 'Enter' });
  expect(['KeyA', 'Comma', 'Enter'].map(keyName)).toEqual(['Q', ',', 'ENTER']);
  expect(changed).toHaveBeenCalledTimes(2);
  vi.unstubAllGlobals();
});

test('keys have short names in capitals', () => {
  const codes = [
    'KeyZ',
    'Digit7',
    'ArrowLeft',
    'Space',
    'Escape',
    'Numpad4',
    'ShiftRight',
    'Slash',
    'PrintScreen',
  ];
  expect(codes.map(keyName)).toEqual(['Z', '7', 'LEFT', 'SPACE', 'ESC', 'NUM 4', 'R SHIFT', '/', 'PRINTSC']);
});
