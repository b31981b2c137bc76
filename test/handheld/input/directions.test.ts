import { expect, test } from 'vitest';
import { directionsAt } from '../../../src/handheld/input/directions.ts';

/** The directions for a push at an angle clockwise from the right. */
function at(degrees, length = 1, held = []) {
  const angle = (degrees * Math.PI) / 180;
  return directionsAt(length * Math.cos(angle), length * Math.sin(angle), 0.2, held).join(' ');
}

test('there are eight directions', () => {
  const round = [0, 45, 90, 135, 180, 225, 270, 315].map((degrees) => at(degrees));
  expect(round).toEqual(['right', 'down right', 'down', 'down left', 'left', 'up left', 'up', 'up right']);
});

test('a straight direction is twice as wide as a diagonal', () => {
  expect([29, 31, 59, 61].map((degrees) => at(degrees))).toEqual([
    'right',
    'down right',
    'down right',
    'down',
  ]);
});

test('the centre is dead, and there is no outer edge', () => {
  expect([0, 0.19, 0.21, 9].map((length) => at(0, length))).toEqual(['', '', 'right', 'right']);
});

test('a thumb on a border keeps what it had', () => {
  expect([at(28, 1, ['right']), at(28, 1, ['down', 'right'])]).toEqual(['right', 'down right']);
  expect([at(0, 0.18), at(0, 0.18, ['right'])]).toEqual(['', 'right']);
});
