import { describe, expect, test } from 'vitest';
import { circle, insidePolygon, point, polygon, segment } from '../../src/collision/index.ts';
import { LIMIT } from './arbitraries.ts';

const TRIANGLE = [point(0, 0), point(9, 0), point(0, 9)];
const zigzag = (length) => Array.from({ length }, (_, i) => point(i, i % 2));

test("points, circles and segments are plain objects with Phaser's fields", () => {
  expect(point(-LIMIT, LIMIT)).toStrictEqual({ x: -4194304, y: 4194304 });
  expect(circle(1, 2, 0)).toStrictEqual({ x: 1, y: 2, radius: 0 });
  expect(segment(1, 2, 1, 2)).toStrictEqual({ x1: 1, y1: 2, x2: 1, y2: 2 });
});

test('−0 becomes 0', () => {
  expect(point(-0, -0)).toStrictEqual({ x: 0, y: 0 });
});

describe.each([
  ['x', (bad) => point(bad, 0)],
  ['y', (bad) => point(0, bad)],
  ['x', (bad) => circle(bad, 0, 1)],
  ['y', (bad) => circle(0, bad, 1)],
  ['radius', (bad) => circle(0, 0, bad)],
  ['x1', (bad) => segment(bad, 0, 0, 0)],
  ['y1', (bad) => segment(0, bad, 0, 0)],
  ['x2', (bad) => segment(0, 0, bad, 0)],
  ['y2', (bad) => segment(0, 0, 0, bad)],
  ['points[3].x', (bad) => polygon([...TRIANGLE, { x: bad, y: 0 }])],
  ['points[3].y', (bad) => polygon([...TRIANGLE, { x: 0, y: bad }])],
])('a bad %s', (name, make) => {
  test.each([0.5, NaN, Infinity, LIMIT + 1, -LIMIT - 1, undefined])(
    'of %s is refused by name and value',
    (bad) => {
      expect(() => make(bad)).toThrow(RangeError);
      expect(() => make(bad)).toThrow(`${name} must be an integer`);
      expect(() => make(bad)).toThrow(`not ${bad}`);
    },
  );
});

test('a number given as text is shown in quotes', () => {
  expect(() => point('5', 0)).toThrow('not "5"');
});

test('a radius may not be negative', () => {
  expect(() => circle(0, 0, -1)).toThrow(
    new RangeError('radius must be an integer from 0 to 4194304, not -1'),
  );
});

test('a polygon needs 3 distinct points', () => {
  const [a, b, c] = TRIANGLE;
  expect(() => polygon([])).toThrow(new RangeError('points must hold at least 3 distinct points, not 0'));
  expect(() => polygon([a, b, a, b])).toThrow('not 2');
  expect(polygon([a, a, b, b, c]).points).toHaveLength(5);
});

test('a polygon takes 100,000 points and no more', () => {
  expect(polygon(zigzag(100_000)).points).toHaveLength(100_000);
  expect(() => polygon(zigzag(100_001))).toThrow(
    new RangeError('points must hold at most 100000 points, not 100001'),
  );
});

test('a polygon keeps a copy of its points that nothing can change', () => {
  const points = structuredClone(TRIANGLE);
  const triangle = polygon(points);
  points[1].x = 1;
  expect(triangle.points).toEqual(TRIANGLE);
  expect(insidePolygon(point(5, 1), triangle)).toBe(true);
  for (const part of [triangle, triangle.bounds, triangle.points, ...triangle.points]) {
    expect(Object.isFrozen(part)).toBe(true);
  }
});

test('a polygon shows its points and its bounds, and no way to its index', () => {
  const triangle = polygon([point(1, 2), point(9, 3), point(4, 7)]);
  expect(Reflect.ownKeys(triangle)).toEqual(['points', 'bounds']);
  expect(triangle.bounds).toStrictEqual({ left: 1, top: 2, right: 9, bottom: 7 });
  expect(Object.keys(triangle.constructor)).toEqual([]);
});
