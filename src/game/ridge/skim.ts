/** The near miss is the score: flying close to rock pays by the pixel and builds the multiplier. */

import type { GameEvent } from '../events.ts';
import { divide } from '../integers.ts';
import { inTunnel } from './course.ts';
import { enlargedHull } from './hull.ts';
import { type Body, feels } from './rock.ts';
import { type ArcadeRidgeRun, earn } from './state.ts';
import { FINE, FLIGHT, SKIM } from './tuning.ts';

/** One for each of `SKIM.bands`. */
export const SKIM_HULLS = SKIM.bands.map(({ gap }) => enlargedHull(gap));
const OPEN_AIR_HULL = enlargedHull(SKIM.openAir);

const FULL_CHARGE = SKIM.pixelsPerLevel * FINE;
/** What `owed` counts to for one point. */
const POINT = 10 * FINE * FLIGHT.cruise;

export function setMultiplier(run: ArcadeRidgeRun, level: number, events: GameEvent[]): void {
  if (level !== run.multiplier) events.push({ type: 'multiplier', level, rose: level > run.multiplier });
  Object.assign(run, { multiplier: level, charge: 0, drain: 0 });
}

/** Speed counts twice: once as the distance flown in this step, and once as the rate for each pixel of it. */
function pay(run: ArcadeRidgeRun, rate: number): void {
  const { speed } = run.flight;
  const rich = inTunnel(run.course, run.plane);
  run.owed += speed * speed * rate * run.multiplier * (rich ? SKIM.tunnel : 1);
  earn(run, rich ? 'tunnels' : 'skimming', divide(run.owed, POINT));
  run.owed %= POINT;
}

function build(run: ArcadeRidgeRun, events: GameEvent[]): void {
  run.drain = 0;
  run.charge = Math.min(FULL_CHARGE, run.charge + run.flight.speed);
  if (run.charge < FULL_CHARGE || run.multiplier === SKIM.maxMultiplier) return;
  setMultiplier(run, run.multiplier + 1, events);
}

function drain(run: ArcadeRidgeRun, events: GameEvent[]): void {
  run.drain += 1;
  if (run.drain >= SKIM.drainSteps) setMultiplier(run, Math.max(1, run.multiplier - 1), events);
}

export function skim(run: ArcadeRidgeRun, rocks: readonly Body[], events: GameEvent[]): void {
  const clear = SKIM_HULLS.findIndex((hull) => !feels(hull, run.plane, rocks));
  run.closeness = clear < 0 ? SKIM_HULLS.length : clear;
  const band = SKIM.bands[run.closeness - 1];
  if (band) {
    events.push({ type: 'skim', ...run.plane, closeness: run.closeness });
    pay(run, band.pay);
    build(run, events);
  } else if (!feels(OPEN_AIR_HULL, run.plane, rocks)) drain(run, events);
}
