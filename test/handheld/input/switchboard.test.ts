import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Button, pressed } from '../../../src/game/buttons.ts';
import { createRepeater } from '../../../src/handheld/input/repeat.ts';
import { createSwitchboard } from '../../../src/handheld/input/switchboard.ts';

const { Fire, Left, Up } = Button;
const createBoard = () => createSwitchboard(() => {});
const samples = (board, count) => Array.from({ length: count }, board.sample);

function tap(board, control) {
  board.hold('tap', [control]);
  board.hold('tap', []);
}

test('a tap shorter than a step counts once', () => {
  const board = createBoard();
  tap(board, 'fire');
  expect(board.held()).toBe(0);
  expect(samples(board, 3)).toEqual([Fire, 0, 0]);
});

test('two taps within one step count twice, and disturb no other button', () => {
  const board = createBoard();
  board.hold('thumb', ['left']);
  tap(board, 'fire');
  tap(board, 'fire');
  expect(samples(board, 4)).toEqual([Left | Fire, Left, Left | Fire, Left]);
});

test('letting go and pressing again between two steps is a new press', () => {
  const board = createBoard();
  board.hold('key', ['fire']);
  board.sample();
  board.hold('key', []);
  board.hold('key', ['fire']);
  expect(samples(board, 3)).toEqual([0, Fire, Fire]);
});

test('the rules see every press, however presses and steps interleave', () => {
  const moves = fc.array(fc.constantFrom('down', 'up', 'step'), { maxLength: 60 });
  const property = fc.property(moves, (script) => {
    const board = createBoard();
    const masks = [0];
    let presses = 0;
    for (const move of script) {
      if (move === 'step') masks.push(board.sample());
      else presses += board.hold('key', move === 'down' ? ['fire'] : []).length;
    }
    masks.push(...samples(board, 2 * presses + 1));
    expect(masks.slice(1).filter((mask, step) => pressed(Fire, masks[step], mask))).toHaveLength(presses);
    expect(masks.at(-1)).toBe(board.held());
  });
  fc.assert(property, { seed: 1 });
});

test('forgetting drops taps and keeps what is held', () => {
  const board = createBoard();
  board.hold('thumb', ['up']);
  tap(board, 'fire');
  board.forgetPresses();
  expect(samples(board, 2)).toEqual([Up, Up]);
});

test('a control goes down with its first source and comes up with its last', () => {
  const shown = [];
  const board = createSwitchboard((...change) => shown.push(change));
  expect(board.hold('key', ['fire'])).toEqual(['fire']);
  expect(board.hold('pad', ['fire'])).toEqual([]);
  board.hold('key', []);
  expect(board.held()).toBe(Fire);
  board.hold('pad', []);
  expect(shown).toEqual([
    ['fire', true],
    ['fire', false],
  ]);
});

test('the rules never hear of start or back', () => {
  const board = createBoard();
  board.hold('pad', ['start', 'back']);
  expect([board.held(), board.sample()]).toEqual([0, 0]);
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
