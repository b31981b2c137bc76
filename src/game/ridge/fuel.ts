/** Fuel runs down, faster at full throttle and up high. Cans and close skimming bring it back. */

import { type Circle, sweptCircleHitsPolygon } from '../../collision/index.ts';
import type { GameEvent } from '../events.ts';
import { clamp } from '../integers.ts';
import { REACH } from './hull.ts';
import { hullOf } from './rock.ts';
import type { ArcadeRidgeRun } from './state.ts';
import { fixturesNear, relative, sectionOf } from './terrain.ts';
import { FLIGHT, FUEL, SKIM } from './tuning.ts';

/** The cans not yet taken, within `reach` pixels of column `x`. */
export function cansNear(run: ArcadeRidgeRun, x: number, reach = 2 * REACH.x): Circle[] {
  return fixturesNear(run, 'cans', x, reach)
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
  return run.mode !== 'lesson' && run.fuel <= (isUpHigh(run) ? FUEL.lowUpHigh : FUEL.low);
}

/** `warned` says whether the warning was already on. */
export function spendFuel(
  run: ArcadeRidgeRun,
  steps: number,
  events: GameEvent[],
  warned = isLowOnFuel(run),
): void {
  const before = run.fuel;
  run.fuel = clamp(before - steps, 0, FUEL.tank);
  if (!warned && isLowOnFuel(run)) events.push({ type: 'fuel-low' });
  if (before > 0 && run.fuel === 0) events.push({ type: 'fuel-empty' });
}

/** Burns one step's fuel with `air` pixels between the hull and rock. Skimming cannot restart a dry engine. */
export function burnFuel(run: ArcadeRidgeRun, air: number, events: GameEvent[]): void {
  const warned = isLowOnFuel(run);
  const thin = air > FUEL.thinAir;
  run.thinSteps = thin ? run.thinSteps + 1 : 0;
  const burnt =
    1 + (thin ? FUEL.thinAirBurn : 0) + (run.flight.speed > FLIGHT.cruise ? FUEL.throttleBurn : 0);
  run.fuelRate = run.fuel > 0 ? (SKIM.fuel[run.closeness] ?? 0) - burnt : 0;
  spendFuel(run, -run.fuelRate, events, warned);
}

/** Each can is swept past the hull, as the plane sees it. */
export function takeCans(run: ArcadeRidgeRun, events: GameEvent[]): void {
  const hull = hullOf(run);
  for (const can of cansNear(run, run.plane.x)) {
    const start = { ...relative(can, hull.from), radius: can.radius };
    if (!sweptCircleHitsPolygon(start, relative(can, hull.at), hull.polygon)) continue;
    run.taken.push(can.x);
    refuel(run, sectionOf(run, run.section).canFuel);
    events.push({ type: 'refuel', x: can.x, y: can.y });
  }
}
