import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { circle, point, segment, separate } from '../../src/collision/index.ts';
import { anyShape, between, forAll, inRange, LIMIT, prepared, WORLDS } from './arbitraries.ts';
import { box, ORIGIN, round, shape } from './figures.ts';
import * as oracle from './oracle.ts';

const placed = (...shapes) => shapes.map((each) => ({ shape: each, at: ORIGIN }));
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const pointsWithin = (most) => fc.record({ x: between(-most, most), y: between(-most, most) });
const CRATE = box(-5, -10, 5, 0);
const FLOOR = box(-500, 0, 500, 99);
/** How much longer than the shortest a way out may be. */
const SLACK = 3;

test('a mover that is clear stays, even with a limit of 0', () => {
  expect(separate(CRATE, point(3, -1), placed(FLOOR), 0)).toEqual(point(3, -1));
});

test('a mover in a floor rises to 1 above it, if the limit lets it', () => {
  const within = (limit) => separate(CRATE, point(3, 6), placed(FLOOR), limit);
  expect([within(2 ** 40), within(7), within(6)]).toEqual([point(3, -1), point(3, -1), undefined]);
});

test('a mover in a floor and a wall leaves both', () => {
  expect(separate(CRATE, point(48, 4), placed(FLOOR, box(50, -500, 99, 0)), 20)).toEqual(point(44, -1));
});

test('a mover finds a slot that it only just fits, and none that is 1 narrower', () => {
  const under = (roof) => separate(CRATE, point(0, 5), placed(FLOOR, box(-500, -99, 500, roof)), 50);
  expect([under(-12), under(-11)]).toEqual([point(0, -1), undefined]);
});

test('a disc leaves two pegs, or a peg and a floor, for the notch between them', () => {
  const [disc, peg] = [circle(0, 0, 300), circle(400, 0, 200)];
  expect(separate(disc, point(0, -9), placed(peg, circle(-400, 0, 200)), 999)).toEqual(point(0, -301));
  expect(separate(disc, point(20, -270), placed(peg, FLOOR), 999)).toEqual(point(0, -301));
});

test('from the very middle of a disc or a square, the way out is up', () => {
  expect(separate(circle(0, 0, 300), ORIGIN, placed(circle(0, 0, 400)), 9999)).toEqual(point(0, -701));
  expect(separate(box(-9, -9, 9, 9), ORIGIN, placed(box(-9, -9, 9, 9)), 99)).toEqual(point(0, -19));
});

test('a mover gets out of a heap whose borders are too many to cross', () => {
  const heap = placed(...round(150, 40).points.map(({ x, y }) => circle(x, y, 100)));
  const out = separate(circle(0, 0, 0), ORIGIN, heap, 999);
  expect(heap.some((body) => oracle.liesWithin(circle(0, 0, 0), out, body.shape, 0))).toBe(false);
  expect(distance(out, ORIGIN)).toBeLessThanOrEqual(2 * 141);
});

test('a way out never leaves the range', () => {
  const wall = placed(box(LIMIT - 20, -99, LIMIT, 99));
  expect(separate(circle(0, 0, 0), point(LIMIT - 1, 0), wall, 50)).toEqual(point(LIMIT - 21, 0));
});

test('polygons of 1,000 corners part by their depth', () => {
  const rock = round(1000, 1e6);
  const at = point(1_140_000, 1_520_000);
  expect(Math.abs(distance(separate(rock, at, placed(rock), LIMIT), at) - 100_000)).toBeLessThan(12);
});

test.each(Object.entries(WORLDS))('%s, a way out is clear, in range and within the limit', (_, shapes) => {
  let freed = 0;
  const limits = fc.oneof(between(0, 9), fc.constant(4 * LIMIT));
  const cases = fc.tuple(
    anyShape(shapes, shapes.hull),
    shapes.shift,
    fc.array(anyShape(shapes), { minLength: 1, maxLength: 3 }),
    limits,
  );
  forAll(
    cases,
    ([mover, shift, others, limit]) => {
      const at = inRange(mover, shift);
      const touches = (place) => others.some((other) => oracle.liesWithin(mover, place, other, 0));
      const out = separate(prepared(mover), at, placed(...others.map(prepared)), limit);
      if (!touches(at)) expect(out).toEqual(at);
      if (!out) return;
      expect([touches(out), inRange(mover, out), distance(out, at) <= limit]).toEqual([false, out, true]);
      freed += distance(out, at) > 0;
    },
    80,
  );
  expect(freed).toBeGreaterThan(0);
});

describe.each([6, 3000, LIMIT / 8])('with shapes of up to %i', (size) => {
  const corners = pointsWithin(size);
  const convex = fc.oneof(
    fc.record({ x: between(-2, 2), y: between(-2, 2), radius: between(0, size) }),
    fc.tuple(corners, corners).map(([a, b]) => segment(a.x, a.y, b.x, b.y)),
    fc.uniqueArray(corners, { minLength: 3, maxLength: 3, selector: ({ x, y }) => `${x},${y}` }),
    fc.constantFrom(4, 6, 9).map((count) => [...round(count, size).points]),
  );

  /** `whole` is the one convex shape that the bodies make. */
  function expectShortest(mover, at, bodies, whole) {
    fc.pre(oracle.liesWithin(mover, at, whole, 0));
    const out = separate(prepared(mover), at, bodies, 4 * LIMIT);
    const least = Math.max(0, Math.ceil(distance(out, at) - SLACK));
    expect([oracle.liesWithin(mover, out, whole, 0), oracle.liesDeeper(mover, at, whole, least)]).toEqual([
      false,
      true,
    ]);
    expect(oracle.liesDeeper(mover, at, whole, Math.ceil(distance(out, at)))).toBe(false);
  }

  test('the way out of one convex body is the shortest, give or take 3', () => {
    forAll(
      fc.tuple(convex, corners, convex),
      ([mover, at, body]) => expectShortest(mover, at, placed(prepared(body)), body),
      100,
    );
  });

  test('so is the way out of a flat row of tiles', () => {
    const width = size / 2;
    const tiles = [-3, -2, -1, 0, 1, 2].map((i) => ({
      shape: box(0, 0, width, size),
      at: point(i * width, 0),
    }));
    const whole = [...box(-3 * width, 0, 3 * width, size).points];
    forAll(
      fc.tuple(convex, pointsWithin(2 * size)),
      ([mover, at]) => expectShortest(mover, at, tiles, whole),
      50,
    );
  });
});

test('a concave mover also takes the shortest way out of a convex body, of all the whole ones', () => {
  const star = shape('0,-14 4,-4 14,0 4,4 0,14 -4,4 -14,0 -4,-4');
  const bodies = fc.constantFrom(circle(0, 0, 5), [...box(-3, -3, 3, 3).points], segment(-6, 2, 6, -2));
  const steps = Array.from({ length: 41 * 41 }, (_, i) => point((i % 41) - 20, Math.floor(i / 41) - 20));
  forAll(
    fc.tuple(pointsWithin(4), bodies),
    ([at, body]) => {
      const length = distance(separate(star, at, placed(prepared(body)), 20), at);
      const isClear = ({ x, y }) => !oracle.liesWithin([...star.points], point(at.x + x, at.y + y), body, 0);
      expect(steps.filter((step) => distance(step, ORIGIN) < length - SLACK && isClear(step))).toEqual([]);
    },
    20,
  );
});
