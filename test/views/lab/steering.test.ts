import { expect, test } from 'vitest';
import { createSteering } from '../../../src/views/lab/steering.ts';

const START = { x: 500, y: 500 };
const [STILL, RIGHT, DOWN] = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];
const steer = (zoom = 1) =>
  createSteering({ start: START, room: { x: 0, y: 0, width: 1000, height: 1000 }, zoom });

/** Gives the pixels that the shape went to the right. */
function hold(steering, way, milliseconds, frame = 10) {
  const before = steering.move().to.x;
  for (let time = 0; time < milliseconds; time += frame) steering.hold(way, frame);
  return steering.move().to.x - before;
}

test('a tap moves one pixel, even a slow one', () => {
  const steering = steer();
  steering.tap(RIGHT);
  hold(steering, RIGHT, 200);
  expect(steering.move()).toEqual({ from: START, to: { x: 501, y: 500 } });
});

test('quick taps never add up to a glide', () => {
  const steering = steer();
  for (let i = 0; i < 10; i++) {
    steering.tap(RIGHT);
    hold(steering, RIGHT, 100);
  }
  expect(steering.move()).toEqual({ from: { x: 509, y: 500 }, to: { x: 510, y: 500 } });
});

test('a held direction gathers speed', () => {
  const steering = steer();
  const [first, second] = [hold(steering, RIGHT, 700), hold(steering, RIGHT, 700)];
  expect(first).toBeGreaterThan(10);
  expect(second).toBeGreaterThan(2 * first);
});

test('a glide covers the same ground on a slow display and a fast one', () => {
  expect(Math.abs(hold(steer(), RIGHT, 2000, 25) - hold(steer(), RIGHT, 2000, 5))).toBeLessThanOrEqual(2);
});

test('a hold is one move, also round a corner, and the next press starts another', () => {
  const steering = steer();
  steering.tap(RIGHT);
  hold(steering, RIGHT, 600);
  steering.tap(DOWN);
  const { from, to } = steering.move();
  expect(from).toEqual(START);
  hold(steering, STILL, 10);
  steering.tap(DOWN);
  expect(steering.move().from).toEqual(to);
});

test('a drag from anywhere moves the shape as far as the finger went on screen', () => {
  const steering = steer(3);
  steering.grab({ x: 10, y: 10 });
  steering.drag({ x: 40, y: 4 });
  expect(steering.move()).toEqual({ from: START, to: { x: 510, y: 498 } });
});

test('a finger that has lifted moves nothing', () => {
  const steering = steer();
  steering.grab(STILL);
  steering.release();
  steering.drag({ x: 40, y: 4 });
  expect(steering.move().to).toEqual(START);
});

test('the shape stays in its room, and a push on the wall keeps the last move', () => {
  const steering = steer();
  steering.grab(STILL);
  steering.drag({ x: 9000, y: -9000 });
  const move = steering.move();
  expect(move.to).toEqual({ x: 999, y: 0 });
  steering.tap(RIGHT);
  expect(steering.move()).toBe(move);
});
