/** The ending: the plane lands on the airfield, is paid and filled up, and leaves for endless flight. */

import { Button } from '../buttons.ts';
import type { GameEvent } from '../events.ts';
import { divide } from '../integers.ts';
import { fly, pixelOf } from './flight.ts';
import { REACH, tiltOf } from './hull.ts';
import { type ArcadeRidgeRun, earn, enter } from './state.ts';
import { sectionOf } from './terrain.ts';
import { CRATES, FINE, FLIGHT, FUEL, LANDING, RANGE } from './tuning.ts';

/** The row of the plane's centre while it stands on the runway. */
function standingRow(run: ArcadeRidgeRun): number {
  return sectionOf(run, run.section).shelf - REACH.y - 1;
}

function isTooLate({ cleared, plane, finish }: ArcadeRidgeRun): boolean {
  return !cleared && plane.x >= finish + LANDING.lastChance;
}

/** The bonus is for a touchdown that the player made, and a hard one gets half. */
function touchDown(run: ArcadeRidgeRun, hard: boolean, events: GameEvent[]): void {
  const at = pixelOf(run.flight);
  const offMark = Math.abs(at.x - run.finish - LANDING.mark);
  const bonus = Math.max(0, LANDING.pay - LANDING.payPerPixel * offMark) + run.lives * LANDING.payPerPlane;
  const points = isTooLate(run) ? 0 : divide(bonus, hard ? 2 : 1);
  earn(run, 'landing', points);
  enter(run, 'rolling');
  events.push({ type: 'touchdown', ...at, points, hard });
}

/** The runway is the one ground that the plane may meet. A plane that would miss it is brought down. */
function approach(run: ArcadeRidgeRun, buttons: number, events: GameEvent[]): void {
  fly(run.flight, isTooLate(run) ? Button.Down | Button.Left : buttons, run.fuel > 0, 0);
  if (run.flight.fineY < standingRow(run) * FINE) return;
  const hard = run.flight.descent > LANDING.gentle;
  Object.assign(run.flight, { fineY: standingRow(run) * FINE, descent: 0 });
  if (!run.cleared) touchDown(run, hard, events);
}

function roll(run: ArcadeRidgeRun, events: GameEvent[]): void {
  run.flight.speed -= 1;
  run.flight.fineX += run.flight.speed;
  if (run.flight.speed > 0) return;
  Object.assign(run, { cleared: true, fuel: FUEL.tank, crates: CRATES.most });
  enter(run, 'parked');
  events.push({ type: 'ending' });
}

function leave(run: ArcadeRidgeRun): void {
  fly(run.flight, run.flight.speed < FLIGHT.cruise ? 0 : Button.Up, true, 0);
  if (run.plane.y <= standingRow(run) - RANGE.startHeight / 2) enter(run, 'flying');
}

/** Moves the plane by one step within the airfield's section, where nothing harms it and no fuel burns. */
export function useAirfield(run: ArcadeRidgeRun, buttons: number, events: GameEvent[]): void {
  if (run.phase === 'flying') approach(run, buttons, events);
  else if (run.phase === 'rolling') roll(run, events);
  else if (run.phase === 'leaving') leave(run);
  else if (run.phaseSteps >= LANDING.parkedSteps) enter(run, 'leaving');
  run.plane = pixelOf(run.flight);
  run.tilt = tiltOf(run.flight.descent);
  Object.assign(run, { gap: null, skimPoints: 0, scraping: 0, fuelRate: 0, thinSteps: 0 });
}
