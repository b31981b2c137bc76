/** Fuel runs down, faster up high, and is found only near the ground. */

import { type Circle, sweptCircleHitsPolygon } from '../../collision/index.ts';
import type { GameEvent } from '../events.ts';
import { fixturesNear, relative } from './course.ts';
import { enlargedHull, REACH } from './hull.ts';
import { type Body, feels, hullOf } from './rock.ts';
import type { ArcadeRidgeRun } from './state.ts';
import { FUEL, hardness } from './tuning.ts';

const THIN_AIR_HULL = enlargedHull(FUEL.thinAir);

/** The cans not yet taken, within `reach` pixels of column `x`. */
export function cansNear(run: ArcadeRidgeRun, x: number, reach = 2 * REACH.x): Circle[] {
  return fixturesNear(run.course, 'cans', x, reach)
    .filter((can) => !run.taken.includes(can.x))
    .map((can) => ({ x: can.x, y: can.y, radius: FUEL.canRadius }));
}

export function refuel(run: ArcadeRidgeRun, steps: number): void {
  run.fuel = Math.min(FUEL.tank, run.fuel + steps);
}

export function isUpHigh(run: ArcadeRidgeRun): boolean {
  return run.thinSteps > FUEL.upHighAfter;
}

export function isLowOnFuel(run: ArcadeRidgeRun): boolean {
  return run.fuel <= (isUpHigh(run) ? FUEL.lowUpHigh : FUEL.low);
}

export function burnFuel(run: ArcadeRidgeRun, rocks: readonly Body[], events: GameEvent[]): void {
  const before = run.fuel;
  const warned = isLowOnFuel(run);
  const nearRock = run.closeness > 0 || feels(THIN_AIR_HULL, run.plane, rocks);
  run.thinSteps = nearRock ? 0 : run.thinSteps + 1;
  run.fuel = Math.max(0, before - (nearRock ? 1 : FUEL.thinAirBurn));
  if (!warned && isLowOnFuel(run)) events.push({ type: 'fuel-low' });
  if (before > 0 && run.fuel === 0) events.push({ type: 'fuel-empty' });
}

/** Each can is swept past the hull, as the plane sees it. */
export function takeCans(run: ArcadeRidgeRun, events: GameEvent[]): void {
  const hull = hullOf(run);
  for (const can of cansNear(run, run.plane.x)) {
    const start = { ...relative(can, hull.from), radius: can.radius };
    if (!sweptCircleHitsPolygon(start, relative(can, hull.at), hull.polygon)) continue;
    run.taken.push(can.x);
    refuel(run, hardness('can', run.section));
    events.push({ type: 'refuel', x: can.x, y: can.y });
  }
}
