import { expect, test, vi } from 'vitest';
import { firstContact, point } from '../../src/collision/index.ts';
import { box, comb, ORIGIN, shape } from './figures.ts';

const DART = shape('-6,-2 0,0 -6,2');
const WALL = box(10, -20, 12, 20);
const AT_ONCE = { numerator: 0, denominator: 1 };
const corner = (index) => ({ kind: 'corner', index });
const edge = (index) => ({ kind: 'edge', index });

test('a sweep that stops short has no contact', () => {
  expect(firstContact(DART, ORIGIN, point(9, 0), WALL)).toBeUndefined();
});

test('a touch at the very end has time 1', () => {
  expect(firstContact(DART, ORIGIN, point(10, 0), WALL).time).toEqual({ numerator: 1, denominator: 1 });
});

test('a corner strikes the near side of a wall, at a time in lowest terms', () => {
  expect(firstContact(DART, ORIGIN, point(30, 8), WALL)).toEqual({
    time: { numerator: 1, denominator: 3 },
    mover: corner(1),
    obstacle: edge(3),
    pixel: point(10, 3),
  });
});

test('a pixel halfway between two is the one further along the path', () => {
  expect(firstContact(DART, ORIGIN, point(20, 5), WALL).pixel).toEqual(point(10, 3));
  expect(firstContact(DART, ORIGIN, point(20, -5), WALL).pixel).toEqual(point(10, -3));
});

test("an obstacle's peak can strike the mover's edge", () => {
  expect(firstContact(box(-5, -2, 5, 0), ORIGIN, point(0, 8), shape('-9,20 1,6 9,20'))).toEqual({
    time: { numerator: 3, denominator: 4 },
    mover: edge(2),
    obstacle: corner(1),
    pixel: point(1, 6),
  });
});

test('flat shapes in line meet end to end', () => {
  const { time, pixel } = firstContact(shape('0,0 1,0 2,0'), ORIGIN, point(20, 0), shape('9,0 8,0 7,0'));
  expect([time, pixel]).toEqual([{ numerator: 1, denominator: 4 }, point(7, 0)]);
});

test('shapes that start in touch meet at time 0, even as they part', () => {
  expect(firstContact(DART, point(10, 0), ORIGIN, WALL)).toMatchObject({
    time: AT_ONCE,
    pixel: point(10, 0),
  });
});

test('edges that start crossed meet where they cross', () => {
  const contact = firstContact(box(0, 0, 30, 4), ORIGIN, ORIGIN, WALL);
  expect(contact).toMatchObject({ time: AT_ONCE, mover: { kind: 'edge' }, obstacle: { kind: 'edge' } });
  expect([point(10, 0), point(12, 0), point(10, 4), point(12, 4)]).toContainEqual(contact.pixel);
});

test('a shape that starts within the other meets its inside', () => {
  const room = box(-50, -50, 50, 50);
  expect(firstContact(DART, point(1, 1), point(99, 1), room)).toEqual({
    time: AT_ONCE,
    mover: corner(0),
    obstacle: { kind: 'inside' },
    pixel: point(-5, -1),
  });
  expect(firstContact(room, point(1, 1), point(99, 1), DART)).toEqual({
    time: AT_ONCE,
    mover: { kind: 'inside' },
    obstacle: corner(0),
    pixel: point(-6, -2),
  });
});

test('a sweep in which every tooth meets every other uses BigInt for the one pixel alone', () => {
  const wide = vi.spyOn(globalThis, 'BigInt');
  const { time } = firstContact(comb(100, -10), point(-2000, 0), point(1000, 0), comb(100, 30));
  const calls = wide.mock.calls.length;
  wide.mockRestore();
  expect(time).toEqual({ numerator: 17, denominator: 50 });
  expect(calls).toBeLessThanOrEqual(6);
});

test.each([
  ['dropped', point(0, -50), point(0, -30), 0],
  ['dropped aslant', point(-20, -50), point(20, -30), 0],
  ['pushed left', point(50, 0), point(30, 0), 1],
  ['lifted', point(0, 50), point(0, 30), 2],
  ['pushed right', point(-50, 0), point(-30, 0), 3],
])('a square %s onto its twin names the face that it landed on', (_, from, to, face) => {
  const square = box(0, 0, 40, 40);
  expect(firstContact(square, from, to, square).obstacle).toEqual(edge(face));
});
