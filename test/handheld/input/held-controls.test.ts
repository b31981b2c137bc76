import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Button, pressed } from '../../../src/game/buttons.ts';
import { createHeldControls } from '../../../src/handheld/input/held-controls.ts';
import { createRepeater } from '../../../src/handheld/input/repeat.ts';

const { Fire, Left, Up } = Button;
const createControls = () => createHeldControls(() => {});
const samples = (controls, count) => Array.from({ length: count }, controls.sample);

function tap(controls, control) {
  controls.hold('tap', [control]);
  controls.hold('tap', []);
}

test('a tap shorter than a step counts once', () => {
  const controls = createControls();
  tap(controls, 'fire');
  expect(controls.held()).toBe(0);
  expect(samples(controls, 3)).toEqual([Fire, 0, 0]);
});

test('two taps within one step count twice, and disturb no other button', () => {
  const controls = createControls();
  controls.hold('thumb', ['left']);
  tap(controls, 'fire');
  tap(controls, 'fire');
  expect(samples(controls, 4)).toEqual([Left | Fire, Left, Left | Fire, Left]);
});

test('letting go and pressing again between two steps is a new press', () => {
  const controls = createControls();
  controls.hold('key', ['fire']);
  controls.sample();
  controls.hold('key', []);
  controls.hold('key', ['fire']);
  expect(samples(controls, 3)).toEqual([0, Fire, Fire]);
});

test('the rules see every press, however presses and steps interleave', () => {
  const moves = fc.array(fc.constantFrom('down', 'up', 'step'), { maxLength: 60 });
  const property = fc.property(moves, (script) => {
    const controls = createControls();
    const masks = [0];
    let presses = 0;
    for (const move of script) {
      if (move === 'step') masks.push(controls.sample());
      else presses += controls.hold('key', move === 'down' ? ['fire'] : []).length;
    }
    masks.push(...samples(controls, 2 * presses + 1));
    expect(masks.slice(1).filter((mask, step) => pressed(Fire, masks[step], mask))).toHaveLength(presses);
    expect(masks.at(-1)).toBe(controls.held());
  });
  fc.assert(property, { seed: 1 });
});

test('forgetting drops taps and keeps what is held', () => {
  const controls = createControls();
  controls.hold('thumb', ['up']);
  tap(controls, 'fire');
  controls.forgetPresses();
  expect(samples(controls, 2)).toEqual([Up, Up]);
});

test('a control goes down with its first source and comes up with its last', () => {
  const shown = [];
  const controls = createHeldControls((...change) => shown.push(change));
  expect(controls.hold('key', ['fire'])).toEqual(['fire']);
  expect(controls.hold('pad', ['fire'])).toEqual([]);
  controls.hold('key', []);
  expect(controls.held()).toBe(Fire);
  controls.hold('pad', []);
  expect(shown).toEqual([
    ['fire', true],
    ['fire', false],
  ]);
});

test('the rules never hear of start or back', () => {
  const controls = createControls();
  controls.hold('pad', ['start', 'back']);
  expect([controls.held(), controls.sample()]).toEqual([0, 0]);
});

test('a held direction repeats after a delay, until it comes up', () => {
  let down = true;
  const repeater = createRepeater(() => down);
  repeater.press('down', 0);
  expect([100, 379, 380, 400, 490].map(repeater.due)).toEqual([
    undefined,
    undefined,
    'down',
    undefined,
    'down',
  ]);
  down = false;
  expect(repeater.due(1000)).toBeUndefined();
});

test('fire never repeats, and ends the repeat of a direction', () => {
  const repeater = createRepeater(() => true);
  repeater.press('down', 0);
  repeater.press('fire', 10);
  expect(repeater.due(1000)).toBeUndefined();
});
