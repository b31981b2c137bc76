/** `gap`, `cast` and `turned` against the oracle, for every pairing of shapes in every world. */

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gap, polygon, turned } from '../../src/collision/index.ts';
import { ask, between, forAll, LIMIT, prepared, sweepsIn, TINY, WORLDS } from './arbitraries.ts';
import * as oracle from './oracle.ts';

const divisor = (a, b) => (b === 0 ? Math.abs(a) : divisor(b, a % b));
const RUNS = 100;

const SWEEPS = {
  ...Object.fromEntries(Object.entries(WORLDS).map(([name, shapes]) => [name, sweepsIn(shapes)])),
  'on a tiny grid, from further off': sweepsIn(TINY, fc.record({ x: between(-8, 8), y: between(-8, 8) })),
};

describe.each(Object.entries(SWEEPS))('%s', (_, sweeps) => {
  test('gap is the least whole distance, and is given up to its limit', () => {
    let apart = 0;
    forAll(
      sweeps,
      ([mover, at, , obstacle]) => {
        const upTo = (limit) => gap(prepared(mover), at, prepared(obstacle), limit);
        const distance = upTo(4 * LIMIT);
        expect([oracle.liesWithin(mover, at, obstacle, distance), upTo(distance)]).toEqual([true, distance]);
        if (distance === 0) return;
        expect([oracle.liesWithin(mover, at, obstacle, distance - 1), upTo(distance - 1)]).toEqual([
          false,
          undefined,
        ]);
        apart++;
      },
      RUNS,
    );
    expect(apart).toBeGreaterThan(0);
  });

  test('cast gives the first part of the sweep with a touch, a true normal and the pixel', () => {
    let onTheWay = 0;
    forAll(
      sweeps,
      (args) => {
        const hit = ask('cast', args);
        expect(hit !== undefined).toBe(oracle.touchesBy(...args));
        if (!hit) return;
        expect([oracle.isFirstPart(...args, hit.time), oracle.isTrueHit(...args, hit), hit]).toEqual([
          true,
          true,
          hit,
        ]);
        expect(divisor(hit.normal.x, hit.normal.y)).toBeLessThanOrEqual(1);
        onTheWay += hit.time > 0;
      },
      RUNS,
    );
    expect(onTheWay).toBeGreaterThan(0);
  });
});

test('two rings of many corners, which are searched by their trees, agree with the oracle', () => {
  const rocks = fc.array(between(20, 30), { minLength: 50, maxLength: 50 }).map((radii) =>
    radii.map((r, i) => ({
      x: Math.round(r * Math.cos(i / 8)) + 0,
      y: Math.round(r * Math.sin(i / 8)) + 0,
    })),
  );
  const shifts = fc.record({ x: between(-90, 90), y: between(-90, 90) });
  const answers = new Set();
  forAll(
    fc.tuple(rocks, shifts, shifts, rocks),
    (args) => {
      const [hits, contact] = [oracle.sweptPolygonHits(...args), ask('firstContact', args)];
      expect([ask('sweptPolygonHits', args), contact !== undefined]).toEqual([hits, hits]);
      if (hits) expect(oracle.isFirstTouch(...args, contact.time)).toBe(true);
      answers.add(hits && contact.time.numerator > 0 ? 'on the way' : hits);
    },
    12,
  );
  expect(answers.size).toBe(3);
});

test.each([3, 1000, 2_900_000])('turned puts corners within ±%i at their nearest whole points', (most) => {
  const within = (size) => fc.record({ x: between(-size, size), y: between(-size, size) });
  const directions = fc.oneof(within(5), within(LIMIT)).filter(({ x, y }) => x !== 0 || y !== 0);
  forAll(fc.tuple(within(most), directions), ([p, direction]) => {
    const ring = [p, { x: 0, y: 0 }, { x: 4, y: 0 }, { x: 0, y: 4 }];
    const { points } = turned(polygon(ring), direction);
    expect(points.map((corner, i) => oracle.isTurned(ring[i], direction, corner))).toEqual([
      true,
      true,
      true,
      true,
    ]);
  });
});
