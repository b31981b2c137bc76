import { expect, test } from 'vitest';
import { createGuard } from '../../src/app/guard.ts';

const TAP = { x: 185, y: 178 };

/** Which of `presses`, each so many milliseconds after the last, count once `cause` has changed the screen. */
function counted(cause, change, ...presses) {
  let now = 5000;
  const guard = createGuard(() => now);
  guard.admits(cause);
  guard.changed(change);
  return presses.map(([wait, press, repeat]) => {
    now += wait;
    return guard.admits(press, repeat);
  });
}

test.each([100, 333, 600, 900, 999])(
  'after play, Fire or a tap every %i ms never counts, until it rests',
  (wait) => {
    for (const change of ['paused', 'ended']) {
      for (const press of ['fire', TAP]) {
        const presses = [...Array(20).fill([wait, press]), [1000, press]];
        expect(counted('start', change, ...presses)).toEqual([...Array(20).fill(false), true]);
      }
    }
  },
);

test('in a pause every other button counts at once, and does not wake Fire', () => {
  const presses = ['down', 'fire', 'up', 'fire', 'start', 'back'].map((press) => [100, press]);
  expect(counted('start', 'paused', ...presses)).toEqual([true, false, true, false, true, true]);
});

test('for a moment after a run ends nothing counts, and then Start does', () => {
  const presses = [
    [100, 'start'],
    [100, 'back'],
    [100, 'up'],
    [100, 'start'],
  ];
  expect(counted('fire', 'ended', ...presses)).toEqual([false, false, false, true]);
});

test('once another press has counted, Fire counts as fast as it comes', () => {
  const presses = ['fire', 'down', 'fire', 'fire'].map((press) => [50, press]);
  expect(counted('fire', 'chosen', ...presses)).toEqual([false, true, true, true]);
});

test('a direction that is still held from play does not move the cursor', () => {
  expect(counted('up', 'ended', [400, 'up', true], [0, 'up'], [400, 'up', true])).toEqual([
    false,
    true,
    true,
  ]);
  expect(counted('start', 'paused', [400, 'up', true])).toEqual([false]);
});

test('a double tap or a double Fire chooses once, but a tap elsewhere counts', () => {
  expect(counted(TAP, 'chosen', [150, { x: 190, y: 170 }], [250, TAP])).toEqual([false, true]);
  expect(counted('fire', 'chosen', [150, 'fire'], [250, 'fire'])).toEqual([false, true]);
  expect(counted(TAP, 'chosen', [50, { x: 100, y: 178 }])).toEqual([true]);
});

test('a question that Fire asked is not answered by a direction and Fire in the same breath', () => {
  expect(counted('fire', 'asked', [300, 'up'], [300, 'fire'], [1000, 'fire'])).toEqual([true, false, true]);
});
