/** The hull against rock, through whole steps, on a range that is flat but for one needle. */

import { expect, test, vi } from 'vitest';
import { firstContact } from '../../../src/collision/index.ts';
import { Button, shapesOf, step } from '../../../src/game/index.ts';
import { REACH } from '../../../src/game/ridge/hull.ts';
import { FINE, FLIGHT, RANGE } from '../../../src/game/ridge/tuning.ts';
import { hold, ofType, place, runAt, until, upTo } from '../../support/ridge-runs.ts';

const { GROUND, TIP } = vi.hoisted(() => ({ GROUND: 200, TIP: 150 }));

// The seed is the world's column of a needle with no width at all: it covers one pixel in each row.
vi.mock('../../../src/game/ridge/layout.ts', () => ({
  shelfOf: () => GROUND,
  layOut(seed, section) {
    const x = seed - 640 * section;
    const needle =
      x >= 0 && x < 640
        ? [
            [x, GROUND],
            [x, TIP],
            [x, GROUND],
          ]
        : [];
    const ground = [[0, GROUND], ...needle, [640, GROUND], [640, 240], [0, 240]].map(([x, y]) => ({ x, y }));
    return { ground, aloft: [], cans: [], camps: [], boulders: [], gusts: [], lodes: [] };
  },
}));

const NO_NEEDLE = 1_000_000;
const SEAM = RANGE.section;

function flatOut(needle, x, y, fraction = 0) {
  const run = place(runAt(0, needle), x, y, FLIGHT.fast);
  run.flight.fineX += fraction;
  return run;
}

test.each([300, SEAM - 1, SEAM, SEAM + 1])(
  'a one-pixel spire at column %i stops the plane at top speed',
  (x) => {
    for (const y of [TIP + 20, TIP, TIP - 3, TIP - REACH.y]) {
      for (let fraction = 0; fraction < 2 * FINE; fraction += 10) {
        const crashes = ofType(hold(flatOut(x, x - 30, y, fraction), Button.Right, 30), 'crash');
        expect(crashes).toMatchObject([{ x }]);
      }
    }
  },
);

test('one pixel of air over a spire is a miss', () => {
  const run = flatOut(300, 270, TIP - REACH.y - 1);
  hold(run, Button.Right, 40);
  expect(run.crashes).toBe(0);
});

test('a spire between nose and wing tip stops the plane', () => {
  const run = flatOut(300, 293, TIP - 4);
  run.flight.descent = FLIGHT.climb;
  expect(until(run, Button.Down | Button.Right, 'crash')).toMatchObject({ x: 300, y: TIP });
  const fromCentre = 300 - run.plane.x;
  expect(fromCentre).toBeGreaterThan(1);
  expect(fromCentre).toBeLessThan(REACH.x);
});

test('a seam does not catch a plane that flies one pixel over it', () => {
  const run = flatOut(NO_NEEDLE, SEAM - 40, GROUND - REACH.y - 1);
  expect(ofType(hold(run, Button.Right, 50), 'skim')).toHaveLength(50);
  expect(run).toMatchObject({ crashes: 0, section: 1 });
});

test('a seam does not leak: a dive meets the ground there just as anywhere else', () => {
  const dive = (x) => {
    const run = flatOut(NO_NEEDLE, x, GROUND - 12);
    const crash = until(run, Button.Down | Button.Right, 'crash');
    return { steps: run.steps, ahead: crash.x - x, y: crash.y };
  };
  for (const x of upTo(60, SEAM - 45)) expect(dive(x)).toEqual({ ...dive(300), y: GROUND });
});

test('a crash shows the point that firstContact gives for the shapes in X-ray', () => {
  const run = flatOut(SEAM + 100, SEAM + 60, TIP + 9);
  until(run, Button.Right, 'crash');
  const shapes = shapesOf(run);
  const hull = shapes.find(({ role }) => role === 'player');
  const rock = shapes.find(({ role, at }) => role === 'hazard' && at.x === SEAM);
  const local = ({ x, y }) => ({ x: x - SEAM, y });
  const { pixel } = firstContact(hull.polygon, local(hull.from), local(hull.at), rock.polygon);
  expect(pixel.x).toBe(100);
  expect(shapes).toContainEqual({ kind: 'contact', point: { x: SEAM + pixel.x, y: pixel.y } });
  step(run, 0);
  expect(run.contact).toEqual({ x: SEAM + 100, y: pixel.y });
});
