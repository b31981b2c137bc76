/** Cases built to be a hair from touching. Random ones never come this close. */

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gap } from '../../src/collision/index.ts';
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
} from './arbitraries.ts';
import * as oracle from './oracle.ts';

const ORACLE = { ...oracle };
const ORIGIN = { x: 0, y: 0 };

// Each case is a segment from the origin to `end`, and a disc above its middle. The test compares area² with
// radius² × length². Solutions of Pell's equation make those differ by exactly 1, far beyond 2⁵³.
const missesByAHair = between(20_000, 2_000_000).map((k) => ({
  end: { x: k, y: 1 },
  disc: { x: -1, y: 2 * k, radius: 2 * k },
}));
const cutsByAHair = between(400, 1000).map((k) => ({
  end: { x: k, y: 1 },
  disc: { x: -3 * k, y: 4 * k * k, radius: 4 * k * k + 1 },
}));
// Pythagorean triples make them equal.
const tangent = fc.tuple(between(500, 900), between(1, 499)).map(([m, n]) => {
  const [a, b, c] = [m * m - n * n, 2 * m * n, m * m + n * n];
  return { end: { x: 2 * a, y: 2 * b }, disc: { x: a - b, y: b + a, radius: c } };
});

/** Whether both sides are past 2⁵³ and round to one double, so that doubles alone cannot tell. */
function tiesInDoubles({ end, disc }) {
  const [area, length2] = [end.x * disc.y - end.y * disc.x, end.x ** 2 + end.y ** 2];
  return area * area > Number.MAX_SAFE_INTEGER && area * area === disc.radius * disc.radius * length2;
}

/** Every way that the library can be asked about that segment and that disc. */
function questions({ end, disc }) {
  const s = { x1: 0, y1: 0, x2: end.x, y2: end.y };
  const centre = { x: disc.x, y: disc.y };
  const behind = { x: end.x, y: -end.x };
  const traveller = { ...ORIGIN, radius: disc.radius };
  return [
    ['segmentHitsCircle', [s, disc]],
    ['circleHitsPolygon', [disc, [ORIGIN, end, behind]]],
    ['sweptCirclesHit', [traveller, end, { ...centre, radius: 0 }, centre]],
    [
      'sweptCircleHitsPolygon',
      [traveller, end, [centre, { ...centre, y: centre.y + 1 }, { ...centre, y: centre.y + 2 }]],
    ],
    ['beamSweepsCircle', [ORIGIN, end, end, disc]],
  ];
}

describe.each([
  ['misses by a hair', missesByAHair, false],
  ['cuts in by a hair', cutsByAHair, true],
  ['is exactly tangent', tangent, true],
])('a disc that %s', (_, cases, hit) => {
  test(`is a ${hit ? 'hit' : 'miss'} for every test of discs`, () => {
    forAll(fc.tuple(cases.filter(tiesInDoubles), fc.constantFrom(...TURNS)), ([shapes, turn]) => {
      for (const [name, args] of questions(shapes)) {
        const turned = mapPoints(name, args, turn);
        expect([name, ask(name, turned), ORACLE[name](...turned)]).toEqual([name, hit, hit]);
      }
    });
  });

  test(`is a ${hit ? 'hit' : 'miss'} for gap and cast, with either shape moving`, () => {
    forAll(
      fc.tuple(cases.filter(tiesInDoubles), fc.constantFrom(...TURNS)),
      ([shapes, turn]) => {
        const [end, disc] = [turn(shapes.end), { ...shapes.disc, ...turn(shapes.disc) }];
        const edge = { x1: 0, y1: 0, x2: end.x, y2: end.y };
        const centre = { ...disc, radius: 0 };
        expect([gap(disc, ORIGIN, edge, 9), gap(edge, ORIGIN, centre, LIMIT)]).toEqual([
          1 - hit,
          disc.radius + 1 - hit,
        ]);
        for (const args of [
          [{ ...ORIGIN, radius: 0 }, ORIGIN, end, disc],
          [{ ...ORIGIN, radius: disc.radius }, ORIGIN, end, centre],
        ]) {
          const found = ask('cast', args);
          expect(found !== undefined).toBe(hit);
          if (hit)
            expect([oracle.isFirstPart(...args, found.time), oracle.isTrueHit(...args, found)]).toEqual([
              true,
              true,
            ]);
        }
      },
      30,
    );
  });
});

test('a corner a hair from a half is turned to the nearer whole point', () => {
  // Turned by 45°, (n, 0) lands n ÷ √2 along each axis. For these n, 2n² is 1 from an odd square.
  for (const n of [
    2, 5, 12, 29, 70, 169, 408, 985, 2378, 5741, 13_860, 33_461, 80_782, 195_025, 470_832, 1_136_689,
    2_744_210,
  ]) {
    for (const turn of TURNS) {
      const [corner, direction] = [turn({ x: n, y: 0 }), turn({ x: LIMIT, y: LIMIT })];
      const { points } = ask('turned', [[corner, ORIGIN, { x: 1, y: 1 }], direction]);
      expect(oracle.isTurned(corner, direction, points[0])).toBe(true);
    }
  }
});

describe('a disc that ends a hair from a long edge', () => {
  const cases = fc.tuple(
    between(1000, LIMIT / 2),
    between(1, 1000),
    fc.constantFrom(-1, 1),
    between(1, 4000),
  );

  test('is cast to the right part of its sweep, or misses', () => {
    const answers = new Set();
    forAll(
      cases,
      ([k, radius, side, drop]) => {
        // The edge slopes so little that a step to either side is a hair further or nearer than the radius.
        const edge = { x1: -2 * k, y1: -1, x2: 2 * k, y2: 1 };
        const args = [{ ...ORIGIN, radius }, { x: 0, y: -radius - drop }, { x: side, y: -radius }, edge];
        const hit = ask('cast', args);
        answers.add(hit === undefined);
        expect(hit ? oracle.isFirstPart(...args, hit.time) : !oracle.touchesBy(...args)).toBe(true);
      },
      100,
    );
    expect(answers.size).toBe(2);
  });
});

test('discs a whole range apart touch, and miss when one steps aside by 1', () => {
  forAll(between(LIMIT - 1000, LIMIT), (radius) => {
    const left = { x: -radius, y: 0, radius };
    expect(ask('circlesOverlap', [left, { x: radius, y: 0, radius }])).toBe(true);
    expect(ask('circlesOverlap', [left, { x: radius, y: 1, radius }])).toBe(false);
  });
});

describe('on the tiny grid sheared into slivers millions long', () => {
  // The shear keeps areas, so corners pass within a millionth of a pixel of edges.
  const shears = between(500_000, 690_000).map((k) => ({ x, y }) => ({
    x: k * x + (k - 1) * y,
    y: (k + 1) * x + k * y,
  }));
  const sheared = (name) =>
    fc.tuple(argumentsOf(name, TINY), shears).map(([args, shear]) => mapPoints(name, args, shear));

  test.each(Object.keys(SIGNATURES))('%s agrees with the oracle', (name) => {
    forAll(sheared(name), (args) => {
      expect(ask(name, args)).toBe(ORACLE[name](...args));
    });
  });
});

test('firstContact orders two times that are the same double', () => {
  const dart = [ORIGIN, { x: -5, y: 0 }, { x: -5, y: 1 }];
  const large = between(LIMIT / 2, LIMIT - 2);
  forAll(fc.tuple(large, large, fc.boolean()), ([x, height, reversed]) => {
    // The dart's tip meets one long side at x + 1 ÷ (height + 2), and the other at x + 1 ÷ (height + 1).
    const sliver = [
      { x, y: -1 },
      { x: x + 1, y: height },
      { x: x + 1, y: height + 1 },
    ];
    const args = [dart, ORIGIN, { x: LIMIT - 1, y: 0 }, reversed ? sliver.toReversed() : sliver];
    const { time } = ask('firstContact', args);
    expect(BigInt(time.numerator) * BigInt((LIMIT - 1) * (height + 2))).toBe(
      BigInt(time.denominator) * BigInt(x * (height + 2) + 1),
    );
  });
});
