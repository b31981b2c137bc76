/** The near miss is the score. Flying close to rock pays by the pixel, and each pass is graded by its least gap. */

import type { GameEvent } from '../events.ts';
import { GRADES, gradeOf, MULTIPLIER } from '../grades.ts';
import { divide } from '../integers.ts';
import { type ArcadeRidgeRun, earn, type Pass } from './state.ts';
import { inTunnel } from './terrain.ts';
import { FINE, FLIGHT, PASS, SKIM } from './tuning.ts';

const FULL_CHARGE = SKIM.pixelsPerLevel * FINE;
/** What `owed` counts to for one point. */
const POINT = 10 * FINE * FLIGHT.cruise;

export function setMultiplier(run: ArcadeRidgeRun, level: number, events: GameEvent[]): void {
  if (level !== run.multiplier) events.push({ type: 'multiplier', level, rose: level > run.multiplier });
  Object.assign(run, { multiplier: level, charge: 0, drain: 0, ebb: 0 });
}

/** 0 out of the skim zone, 1 in it, and 2 to 4 within the gap of each grade. */
export function closenessOf(gap: number): number {
  return gap > SKIM.zone ? 0 : 1 + GRADES.filter((grade) => gap <= PASS.widest[grade]).length;
}

function charge(run: ArcadeRidgeRun, amount: number, events: GameEvent[]): void {
  run.drain = 0;
  run.charge = Math.min(FULL_CHARGE, run.charge + amount);
  if (run.charge === FULL_CHARGE && run.multiplier < MULTIPLIER.steady) {
    setMultiplier(run, run.multiplier + 1, events);
  }
}

/** Open air drains the multiplier, and over its steady top so does time. */
function cool(run: ArcadeRidgeRun, air: number, events: GameEvent[]): void {
  if (air > SKIM.openAir) run.drain += 1;
  if (run.multiplier > MULTIPLIER.steady) run.ebb += 1;
  if (run.drain < SKIM.drainSteps && run.ebb < PASS.ebbSteps) return;
  setMultiplier(run, Math.max(1, run.multiplier - 1), events);
}

/** Speed counts twice: once as the distance flown in this step, and once as the rate for each pixel of it. */
function paySkimming(run: ArcadeRidgeRun, events: GameEvent[]): void {
  const { speed } = run.flight;
  const rich = inTunnel(run, run.plane);
  run.owed += speed * speed * (SKIM.pay[run.closeness] ?? 0) * run.multiplier * (rich ? SKIM.tunnel : 1);
  const points = divide(run.owed, POINT);
  run.owed %= POINT;
  run.skimPoints += points;
  earn(run, rich ? 'tunnels' : 'skimming', points);
  events.push({ type: 'skim', ...run.plane, closeness: run.closeness });
  charge(run, run.closeness > 1 ? speed : 0, events);
}

/** Ends the pass that is under way, and pays it if it was near enough for a grade. */
export function endPass(run: ArcadeRidgeRun, events: GameEvent[]): void {
  const { pass } = run;
  const grade = pass && gradeOf(pass.gap, PASS.widest);
  run.pass = null;
  if (!pass || !grade) return;
  const { x, y, gap, speed } = pass;
  const rich = inTunnel(run, pass);
  const points = divide(PASS.pay[grade] * speed, FLIGHT.cruise) * run.multiplier * (rich ? SKIM.tunnel : 1);
  earn(run, rich ? 'tunnels' : 'near misses', points);
  run.grades[grade] += 1;
  run.nextMiss = run.plane.x + PASS.spacing;
  events.push({ type: 'near-miss', x, y, gap, grade, points });
  if (grade === 'razor') setMultiplier(run, Math.min(MULTIPLIER.most, run.multiplier + 1), events);
  else charge(run, PASS.charge[grade] * FINE, events);
}

function isOver({ plane, nextMiss }: ArcadeRidgeRun, pass: Pass, air: number): boolean {
  return plane.x >= nextMiss && (air >= pass.gap + PASS.pullAway || plane.x - pass.since >= PASS.longest);
}

/** A pass begins when the plane closes on rock, so holding one height over level ground is only one. */
function followPass(run: ArcadeRidgeRun, air: number, events: GameEvent[]): void {
  const { pass, plane, flight } = run;
  if (air < (pass?.gap ?? run.gap ?? SKIM.zone + 1) && air <= PASS.widest.near) {
    run.pass = { ...plane, gap: air, speed: flight.speed, since: pass?.since ?? plane.x };
  } else if (pass && isOver(run, pass, air)) endPass(run, events);
}

/** Pays for one step of flight with `air` pixels between the hull and the nearest rock. */
export function skim(run: ArcadeRidgeRun, air: number, events: GameEvent[]): void {
  run.closeness = run.scraping > 0 ? 0 : closenessOf(air);
  if (run.closeness > 0) paySkimming(run, events);
  else run.skimPoints = 0;
  if (run.scraping === 0) followPass(run, air, events);
  run.gap = air <= SKIM.zone ? air : null;
  cool(run, air, events);
}
