/** What the rules hand to `collision/`, watched at its door. */

import { expect, test, vi } from 'vitest';
import { Button, shapesOf, step } from '../../../src/game/index.ts';
import { sectionAt, sectionOf } from '../../../src/game/ridge/terrain.ts';
import { FINE, FUEL, LANDING } from '../../../src/game/ridge/tuning.ts';
import { runAt } from '../../support/ridge-runs.ts';

const door = vi.hoisted(() => ({ watch: (_name, _args) => {} }));

vi.mock('../../../src/collision/index.ts', async (original) => {
  const collision = { ...(await original()) };
  for (const name of ['cast', 'gap', 'sweptPolygonHits', 'polygonsOverlap', 'sweptCircleHitsPolygon']) {
    const real = collision[name];
    collision[name] = (...args) => {
      door.watch(name, args);
      return real(...args);
    };
  }
  return collision;
});

/** Flies flat out just over the ground, drops crates, and shrugs off whatever it hits. */
function ghostStep(run) {
  Object.assign(run, { scraping: 0, lives: 3, fuel: FUEL.tank, crates: 3 });
  if (run.contact) Object.assign(run, { phase: 'flying', contact: null });
  if (run.section !== LANDING.section && run.steps % 4 === 0) {
    const { origin, rocks } = sectionOf(run, sectionAt(run.plane.x));
    const ground = rocks[0].points.find(({ x }) => origin.x + x > run.plane.x);
    run.flight.fineY = (ground.y - 17) * FINE;
  }
  return step(run, Button.Right | (run.steps % 90 === 0 ? Button.Fire : 0));
}

/** How many numbers, flags and words a value holds. */
function sizeOf(value) {
  return value && typeof value === 'object'
    ? Object.values(value).reduce((sum, part) => sum + sizeOf(part), 0)
    : 1;
}

test('far into endless flight the state is no larger, a step does no more work, and every coordinate is in range', () => {
  let [corners, furthest] = [0, 0];
  door.watch = (_, args) => {
    for (const { points, bounds, x, y } of args) {
      if (points) corners += points.length;
      furthest = Math.max(furthest, points ? bounds.right : Math.max(Math.abs(x ?? 0), Math.abs(y ?? 0)));
    }
  };
  /** Flies once through the five regions. */
  function lap(run) {
    const [from, start] = [run.section, run.steps];
    let size = 0;
    corners = 0;
    while (run.section < from + 25) {
      ghostStep(run);
      if (run.steps % 30 === 0) size = Math.max(size, sizeOf(run));
    }
    return { size, corners: corners / (run.steps - start) };
  }
  const run = runAt(99_000);
  const [first, far] = [lap(runAt(0)), lap(run)];
  // Two laps cover different ground, so they are alike only to within a little.
  expect(far.size).toBeLessThanOrEqual(first.size + 8);
  expect(far.corners / first.corners).toBeLessThan(1.1);
  expect(furthest).toBeLessThan(1000);
  expect(JSON.stringify(run)).not.toMatch(/\d\.\d/);
});

test('X-ray shows the very polygons that the step swept, at the places where it swept them', () => {
  const run = runAt(21);
  const seen = new Set();
  while (run.section < 23) {
    const sweeps = [];
    door.watch = (name, args) => name === 'cast' && sweeps.push(args);
    // A scrape ends the move short of where it was swept to.
    if (ghostStep(run).some(({ type }) => type === 'sparks')) continue;
    const shapes = shapesOf(run);
    const hull = shapes.find(({ role }) => role === 'player');
    for (const [, from, to, obstacle] of sweeps.filter(([mover]) => mover === hull.polygon)) {
      const matches = (rock) =>
        rock.polygon === obstacle &&
        ['x', 'y'].every((k) => hull.from[k] - rock.from[k] === from[k] && hull.at[k] - rock.at[k] === to[k]);
      expect(shapes.some(matches)).toBe(true);
      seen.add(obstacle);
    }
  }
  expect(seen.size).toBeGreaterThan(6);
});
