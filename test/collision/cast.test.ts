/** The rules of `gap`, `cast` and `turned`, one named example at a time. */

import { describe, expect, test } from 'vitest';
import {
  cast,
  circle,
  gap,
  insidePolygon,
  point,
  polygon,
  segment,
  turned,
  WHOLE_SWEEP,
} from '../../src/collision/index.ts';
import { LIMIT } from './arbitraries.ts';
import { box, ORIGIN, round, shape } from './figures.ts';

const RAY = circle(0, 0, 0);
const BALL = circle(0, 0, 5);
const SQUARE = box(0, 0, 40, 40);
const [UP, LEFT] = [point(0, -1), point(-1, 0)];

describe('gap', () => {
  test('is rounded up, so it is 0 only for shapes that touch', () => {
    expect([point(-3, -4), point(-4, -4), point(-6, -8)].map((at) => gap(BALL, at, SQUARE, 9))).toEqual([
      0, 1, 5,
    ]);
  });

  test('is 0 when one shape holds the other', () => {
    expect([gap(BALL, point(20, 20), SQUARE, 0), gap(SQUARE, point(-20, -20), BALL, 0)]).toEqual([0, 0]);
  });

  test('reaches from one corner of the range to the other', () => {
    expect(gap(RAY, point(-LIMIT, -LIMIT), circle(LIMIT, LIMIT, 0), Number.MAX_SAFE_INTEGER)).toBe(
      11_863_284,
    );
  });
});

describe('cast', () => {
  test('gives the time in parts of 2²⁴, rounded down, the normal and the pixel', () => {
    expect(cast(BALL, point(10, -15), point(13, 15), SQUARE)).toStrictEqual({
      time: Math.floor(2 ** 24 / 3),
      normal: UP,
      pixel: point(11, 0),
    });
  });

  test('a touch at the very end has the whole sweep for its time', () => {
    expect(cast(BALL, point(10, -15), point(10, -5), SQUARE).time).toBe(WHOLE_SWEEP);
  });

  test('shapes that start in touch have no normal, even as they part', () => {
    expect(cast(BALL, point(10, -5), point(10, -50), SQUARE)).toStrictEqual({
      time: 0,
      normal: ORIGIN,
      pixel: point(10, 0),
    });
  });

  test('a touch within the first part of a sweep has time 0, and still a normal', () => {
    const hit = cast(RAY, ORIGIN, point(LIMIT, 0), segment(0, -1, 1, 99));
    expect([hit.time, hit.normal]).toEqual([0, point(-100, 1)]);
  });

  test("a segment's normal faces whichever side is struck, in lowest terms", () => {
    const slope = segment(-60, 30, 60, -30);
    const normals = [-50, 50].map((y) => cast(BALL, point(0, y), ORIGIN, slope).normal);
    expect(normals).toEqual([point(-1, -2), point(1, 2)]);
  });

  test("a disc's normal at a corner points from the corner to its centre", () => {
    expect(cast(BALL, point(-3, -20), point(-3, 20), SQUARE).normal).toEqual(point(-3, -4));
  });

  test('a ray that meets a segment end on is turned straight back', () => {
    expect(cast(RAY, ORIGIN, point(20, 10), segment(8, 4, 12, 6)).normal).toEqual(point(-2, -1));
  });

  test('so is one that meets a segment of no length', () => {
    expect(cast(RAY, ORIGIN, point(20, 10), segment(8, 4, 8, 4)).normal).toEqual(point(-2, -1));
  });

  test('a box level with a top meets the side, not the top that it would only run along', () => {
    expect(cast(SQUARE, point(-50, -40), point(0, -40), SQUARE).normal).toEqual(LEFT);
  });

  test.each([
    [point(-10, -30), UP],
    [point(-30, -10), LEFT],
    [point(-20, -20), UP],
  ])('from %o onto a corner, it names the face met more squarely, or else the floor', (from, normal) => {
    expect(cast(RAY, from, point(-from.x, -from.y), SQUARE).normal).toEqual(normal);
  });

  test('of two faces that mirror each other, it names the left one', () => {
    expect(cast(RAY, point(0, -9), point(0, 9), shape('0,0 9,9 -9,9')).normal).toEqual(point(-1, -1));
  });

  test("a disc that lands on the very end of a slope gets the slope's normal", () => {
    expect(cast(BALL, point(-30, -70), ORIGIN, shape('0,0 70,-30 70,90')).normal).toEqual(point(-3, -7));
  });

  test('a disc that fits exactly between two corners grazes them', () => {
    const jaws = shape('0,-5 9,-20 30,-20 30,20 9,20 0,5 20,15 20,-15');
    expect(cast(BALL, point(-9, 0), point(9, 0), jaws)).toMatchObject({ time: WHOLE_SWEEP / 2, normal: UP });
  });

  test('two large rings that miss by 52 are 52 apart at their nearest, and hit when 60 nearer', () => {
    const ring = round(4000, 1e6);
    expect(gap(ring, point(-1_414_250, -1_414_250), ring, 99)).toBeCloseTo(52, -0.5);
    expect(cast(ring, point(-2_828_500, 0), point(0, -2_828_500), ring)).toBeUndefined();
    expect(cast(ring, point(-2_828_415, 0), point(0, -2_828_415), ring).time / WHOLE_SWEEP).toBeCloseTo(
      0.5,
      2,
    );
  });

  test('a circle that was changed since the last call is seen as it is now', () => {
    const disc = { x: 0, y: 0, radius: 1 };
    const gaps = ['radius', 'x', 'y', 'x'].map((field) => {
      disc[field] += 3;
      return gap(disc, point(-20, -3), segment(0, 0, 0, 0), 99);
    });
    expect(gaps).toEqual([17, 14, 13, 10]);
  });
});

describe('turned', () => {
  const dart = shape('10,0 0,3 0,-3');

  test('takes (1, 0) to the direction, whatever its length', () => {
    expect(turned(dart, point(0, 7)).points).toStrictEqual([point(0, 10), point(-3, 0), point(3, 0)]);
    expect(turned(dart, point(3, 4)).points).toStrictEqual([point(6, 8), point(-2, 2), point(2, -2)]);
  });

  test('gives a polygon that every test takes, and that nothing can change', () => {
    const upright = turned(dart, point(0, 1));
    expect(() => Object.assign(upright, { points: [] })).toThrow(TypeError);
    expect([upright.bounds, upright.points, ...upright.points].every(Object.isFrozen)).toBe(true);
    expect(JSON.stringify(upright)).toBe(JSON.stringify(polygon(upright.points)));
    expect([insidePolygon(point(0, 5), upright), insidePolygon(point(5, 0), upright)]).toEqual([true, false]);
  });

  test('a tiny polygon may lose a corner to rounding, and still works', () => {
    const speck = turned(shape('1,0 2,0 3,0'), point(1, 1));
    expect(speck.points).toEqual([point(1, 1), point(1, 1), point(2, 2)]);
    expect(gap(RAY, point(2, 5), speck, 9)).toBe(3);
  });
});
