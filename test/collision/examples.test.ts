/** The library's rules, one example at a time. */

import { describe, expect, test } from 'vitest';
import {
  beamSweepsCircle,
  beamSweepsPolygon,
  circle,
  circleHitsPolygon,
  circlesOverlap,
  insidePolygon,
  locatePoint,
  point,
  polygonsOverlap,
  segment,
  segmentHitsCircle,
  segmentHitsPolygon,
  segmentsIntersect,
  sideOfLine,
  sweptCircleHitsPolygon,
  sweptCirclesHit,
  sweptPolygonHits,
} from '../../src/collision/index.ts';
import { MOUNTAIN, WORLD } from '../../src/game/ridge/index.ts';
import { box, ORIGIN, shape } from './figures.ts';

const SQUARE = box(0, 0, 4, 4);
const CUP = shape('0,0 2,0 2,8 8,8 8,0 10,0 10,10 0,10');

describe('circles', () => {
  test('discs that only touch overlap', () => {
    expect(circlesOverlap(circle(0, 0, 2), circle(3, 4, 3))).toBe(true);
    expect(circlesOverlap(circle(0, 0, 2), circle(3, 4, 2))).toBe(false);
  });
  test('a disc of radius 0 is a point', () => {
    expect(circlesOverlap(circle(1, 1, 0), circle(1, 1, 0))).toBe(true);
  });
  test('a segment that grazes a disc hits it', () => {
    expect(segmentHitsCircle(segment(-9, 5, 9, 5), circle(0, 0, 5))).toBe(true);
    expect(segmentHitsCircle(segment(-9, 6, 9, 6), circle(0, 0, 5))).toBe(false);
  });
  test('a segment wholly inside a disc hits it', () => {
    expect(segmentHitsCircle(segment(-1, 0, 1, 0), circle(0, 0, 5))).toBe(true);
  });
  test('a flat shape far away misses', () => {
    expect(segmentHitsCircle(segment(1000, 1000, 1020, 1000), circle(50, 50, 20))).toBe(false);
    expect(circleHitsPolygon(circle(50, 50, 20), shape('1000,1000 1010,1000 1020,1000'))).toBe(false);
  });
});

describe('lines', () => {
  test('heading east, the lower half of the screen is to the right, and positive', () => {
    expect(sideOfLine(ORIGIN, point(10, 0), point(3, 2))).toBe(20);
    expect(sideOfLine(ORIGIN, point(10, 0), point(3, -2))).toBe(-20);
  });
  test('the line goes on past its two points, and its side is never −0', () => {
    expect(sideOfLine(ORIGIN, point(-10, 0), point(99, 0))).toBe(0);
  });
  test('a vertical first segment is no special case', () => {
    expect(segmentsIntersect(segment(4, 3, 4, 1), segment(1, 2, 5, 2))).toBe(true);
  });
  test('segments in line hit if they overlap or share an end', () => {
    expect(segmentsIntersect(segment(0, 0, 4, 0), segment(2, 0, 6, 0))).toBe(true);
    expect(segmentsIntersect(segment(0, 0, 4, 0), segment(4, 0, 6, 0))).toBe(true);
    expect(segmentsIntersect(segment(0, 0, 4, 0), segment(5, 0, 6, 0))).toBe(false);
  });
  test('a segment of no length is a point', () => {
    expect(segmentsIntersect(segment(2, 2, 2, 2), segment(0, 0, 4, 4))).toBe(true);
    expect(segmentsIntersect(segment(2, 3, 2, 3), segment(0, 0, 4, 4))).toBe(false);
  });
});

describe('a point and a polygon', () => {
  test('a point level with a corner is not fooled by it', () => {
    expect(locatePoint(point(1, 2), shape('1,1 2,1 2,2'))).toBe('outside');
  });
  test('a point on a corner is on the boundary', () => {
    expect(locatePoint(point(2, 3), shape('1,1 1,2 2,3 2,2'))).toBe('boundary');
  });
  test("the half-open rule takes a square's top and right sides, and not its bottom or left", () => {
    const sides = [point(2, 0), point(4, 2), point(2, 4), point(0, 2)];
    expect(sides.map((p) => insidePolygon(p, SQUARE))).toEqual([true, true, false, false]);
  });
  test('the middle of a five-pointed star is outside it, by the even-odd rule', () => {
    const star = shape('0,-10 6,8 -10,-3 10,-3 -6,8');
    expect([ORIGIN, point(0, -6)].map((p) => locatePoint(p, star))).toEqual(['outside', 'inside']);
  });
  test('the mountain holds 44,238 points, has 666 on its boundary, and the half-open rule takes 92 of those', () => {
    const count = { inside: 0, boundary: 0, halfOpen: 0 };
    for (let x = 0; x <= WORLD.width; x++) {
      for (let y = 0; y <= WORLD.height; y++) {
        const place = locatePoint({ x, y }, MOUNTAIN);
        if (place !== 'outside') count[place] += 1;
        if (insidePolygon({ x, y }, MOUNTAIN)) count.halfOpen += 1;
      }
    }
    expect(count).toEqual({ inside: 44_238, boundary: 666, halfOpen: 44_238 + 92 });
  });
});

describe('a shape and a polygon', () => {
  test('the closing edge counts', () => {
    expect(segmentHitsPolygon(segment(-2, 2, 1, 2), SQUARE)).toBe(true);
  });
  test('a segment wholly inside hits', () => {
    expect(segmentHitsPolygon(segment(1, 1, 3, 2), SQUARE)).toBe(true);
  });
  test('a disc wholly inside hits, and so does one wholly around', () => {
    expect(circleHitsPolygon(circle(5, 5, 1), shape('0,0 20,0 0,20'))).toBe(true);
    expect(circleHitsPolygon(circle(9, 9, 50), SQUARE)).toBe(true);
  });
  test('a shape in a hollow misses until it touches a wall', () => {
    expect(circleHitsPolygon(circle(5, 4, 2), CUP)).toBe(false);
    expect(polygonsOverlap(SQUARE, point(3, 3), CUP)).toBe(false);
    expect(polygonsOverlap(SQUARE, point(4, 3), CUP)).toBe(true);
  });
  test('polygons overlap when either holds the other', () => {
    expect(polygonsOverlap(SQUARE, point(20, 20), box(10, 10, 40, 40))).toBe(true);
    expect(polygonsOverlap(box(10, 10, 40, 40), point(-20, -20), SQUARE)).toBe(true);
  });
  test('two bars that form a cross overlap, though neither holds a corner of the other', () => {
    expect(polygonsOverlap(box(-9, -1, 9, 1), ORIGIN, box(-1, -9, 1, 9))).toBe(true);
  });
});

describe('sweeps', () => {
  const WALL = box(100, -50, 101, 50);

  test('nothing tunnels through a thin wall', () => {
    expect(sweptCircleHitsPolygon(circle(0, 0, 1), point(4_000_000, 0), WALL)).toBe(true);
    expect(sweptPolygonHits(SQUARE, ORIGIN, point(4_000_000, 0), WALL)).toBe(true);
  });
  test('a slide along a surface touches it, and one a pixel above does not', () => {
    expect(sweptPolygonHits(SQUARE, point(0, -54), point(200, -54), WALL)).toBe(true);
    expect(sweptPolygonHits(SQUARE, point(0, -55), point(200, -55), WALL)).toBe(false);
  });
  test('a speck that passes between two corners still hits', () => {
    expect(sweptPolygonHits(WALL, ORIGIN, point(-200, 0), SQUARE)).toBe(true);
  });
  test('discs that swap places meet on the way', () => {
    expect(sweptCirclesHit(circle(0, 0, 1), point(50, 0), circle(50, 0, 1), ORIGIN)).toBe(true);
  });
  test('discs whose paths cross at different times miss', () => {
    expect(sweptCirclesHit(circle(0, 0, 1), point(100, 0), circle(10, -90, 1), point(10, 10))).toBe(false);
  });
});

describe('a turning beam', () => {
  const turn = [ORIGIN, point(100, -20), point(100, 20)];

  test('hits what lies between its two aims, at either end', () => {
    expect(beamSweepsCircle(...turn, circle(80, 0, 1))).toBe(true);
    expect(beamSweepsCircle(...turn, circle(-80, 0, 1))).toBe(true);
    expect(beamSweepsPolygon(...turn, box(80, 0, 82, 2))).toBe(true);
    expect(beamSweepsPolygon(...turn, box(-82, 0, -80, 2))).toBe(true);
  });
  test('reaches no further than its aims', () => {
    expect(beamSweepsCircle(...turn, circle(105, 0, 5))).toBe(true);
    expect(beamSweepsCircle(...turn, circle(106, 0, 5))).toBe(false);
  });
  test('is a segment when it stands still', () => {
    const still = [ORIGIN, point(100, 0), point(100, 0)];
    expect(beamSweepsCircle(...still, circle(-50, 3, 3))).toBe(true);
    expect(beamSweepsCircle(...still, circle(200, 0, 3))).toBe(false);
  });
  test('hits a polygon that holds all of it', () => {
    expect(beamSweepsPolygon(...turn, box(-200, -200, 200, 200))).toBe(true);
  });
});
