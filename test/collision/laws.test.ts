/** What must hold whatever the right answers are. None of this leans on the oracle. */

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  argumentsOf,
  ask,
  between,
  forAll,
  LIMIT,
  mapPoints,
  SIGNATURES,
  TINY,
  TURNS,
  WORLDS,
} from './arbitraries.ts';

const NAMES = Object.keys(SIGNATURES);
const same = (p) => p;
const negated = ({ x, y }) => ({ x: -x, y: -y });
const flipped = (s) => ({ x1: s.x2, y1: s.y2, x2: s.x1, y2: s.y1 });
const moved = (c, to) => ({ ...c, ...to });

function expectSame(name, args, otherArgs) {
  expect(ask(name, otherArgs)).toBe(ask(name, args));
}

test.each(NAMES)('%s gives the same answer anywhere in the range', (name) => {
  const offset = between(3 - LIMIT, LIMIT - 3);
  forAll(fc.tuple(argumentsOf(name, TINY), offset, offset), ([args, dx, dy]) => {
    const move = ({ x, y }) => ({ x: x + dx, y: y + dy });
    expectSame(name, args, mapPoints(name, args, move, move, same));
  });
});

// A side has a sign and the half-open rule has a direction, so those two do change.
test.each(NAMES.filter((name) => name !== 'sideOfLine' && name !== 'insidePolygon'))(
  '%s gives the same answer turned or mirrored',
  (name) => {
    forAll(fc.tuple(argumentsOf(name, TINY), fc.constantFrom(...TURNS)), ([args, turn]) => {
      expectSame(name, args, mapPoints(name, args, turn));
    });
  },
);

test.each(NAMES.filter((name) => SIGNATURES[name].includes('ring')))(
  '%s ignores winding, the starting corner and a repeated corner',
  (name) => {
    forAll(fc.tuple(argumentsOf(name, TINY), between(0, 2)), ([args, start]) => {
      for (const rewrite of [
        (ring) => ring.toReversed(),
        (ring) => [...ring.slice(start), ...ring.slice(0, start)],
        (ring) => [...ring, ring[0]],
      ]) {
        expectSame(
          name,
          args,
          args.map((arg) => (Array.isArray(arg) ? rewrite(arg) : arg)),
        );
      }
    });
  },
);

test.each([
  ['circlesOverlap', 'the discs swap', (a, b) => [b, a]],
  ['sideOfLine', 'the three points rotate', (a, b, p) => [b, p, a]],
  ['segmentsIntersect', 'the segments swap', (s, t) => [t, s]],
  ['segmentsIntersect', 'a segment is reversed', (s, t) => [flipped(s), t]],
  ['segmentHitsCircle', 'the segment is reversed', (s, c) => [flipped(s), c]],
  ['segmentHitsPolygon', 'the segment is reversed', (s, ring) => [flipped(s), ring]],
  ['polygonsOverlap', 'the polygons swap', (a, at, b) => [b, negated(at), a]],
  ['sweptCirclesHit', 'the discs swap', (a, aTo, b, bTo) => [b, bTo, a, aTo]],
  ['sweptCirclesHit', 'time runs backward', (a, aTo, b, bTo) => [moved(a, aTo), a, moved(b, bTo), b]],
  ['sweptCircleHitsPolygon', 'time runs backward', (c, to, ring) => [moved(c, to), c, ring]],
  ['sweptPolygonHits', 'the polygons swap', (a, from, to, b) => [b, negated(from), negated(to), a]],
  ['sweptPolygonHits', 'time runs backward', (a, from, to, b) => [a, to, from, b]],
  ['beamSweepsCircle', 'the beam turns back', (pivot, from, to, c) => [pivot, to, from, c]],
  ['beamSweepsPolygon', 'the beam turns back', (pivot, from, to, ring) => [pivot, to, from, ring]],
])('%s gives the same answer when %s', (name, _, rearrange) => {
  forAll(argumentsOf(name, TINY), (args) => expectSame(name, args, rearrange(...args)));
});

describe('a sweep finds whatever a sample along it finds', () => {
  // On a grid this many times finer, every sample falls on whole numbers.
  const SAMPLES = 12;
  const finer = ({ x, y }) => ({ x: x * SAMPLES, y: y * SAMPLES });
  const grown = (arg) => (arg.radius === undefined ? arg : { ...arg, radius: arg.radius * SAMPLES });
  const along = (a, b, i) => ({ x: a.x + ((b.x - a.x) / SAMPLES) * i, y: a.y + ((b.y - a.y) / SAMPLES) * i });
  const beam = (pivot, { x, y }) => ({ x1: x, y1: y, x2: 2 * pivot.x - x, y2: 2 * pivot.y - y });

  test.each([
    [
      'sweptCirclesHit',
      'circlesOverlap',
      (i, a, aTo, b, bTo) => [moved(a, along(a, aTo, i)), moved(b, along(b, bTo, i))],
    ],
    ['sweptCircleHitsPolygon', 'circleHitsPolygon', (i, c, to, ring) => [moved(c, along(c, to, i)), ring]],
    ['sweptPolygonHits', 'polygonsOverlap', (i, hull, from, to, ring) => [hull, along(from, to, i), ring]],
    [
      'beamSweepsCircle',
      'segmentHitsCircle',
      (i, pivot, from, to, c) => [beam(pivot, along(from, to, i)), c],
    ],
    [
      'beamSweepsPolygon',
      'segmentHitsPolygon',
      (i, pivot, from, to, ring) => [beam(pivot, along(from, to, i)), ring],
    ],
  ])('%s, sampled by %s', (name, still, sample) => {
    let foundMidway = 0;
    forAll(argumentsOf(name, WORLDS['over a range with many columns']), (coarse) => {
      const args = mapPoints(name, coarse, finer).map(grown);
      const hits = Array.from({ length: SAMPLES + 1 }, (_, i) => ask(still, sample(i, ...args)));
      if (!hits.includes(true)) return;
      expect(ask(name, args)).toBe(true);
      if (!hits[0] && !hits[SAMPLES]) foundMidway += 1;
    });
    expect(foundMidway, 'some cases must miss at both ends').toBeGreaterThan(0);
  });
});

test('two polygons that share an edge never both claim a point', () => {
  forAll(fc.tuple(TINY.point, TINY.point, TINY.point, TINY.point, TINY.point), ([a, b, left, right, p]) => {
    fc.pre(ask('sideOfLine', [a, b, left]) < 0 && ask('sideOfLine', [a, b, right]) > 0);
    const claims = [left, right].filter((tip) => ask('insidePolygon', [p, [a, b, tip]]));
    expect(claims.length).toBe(Number(ask('insidePolygon', [p, [a, left, b, right]])));
  });
});
