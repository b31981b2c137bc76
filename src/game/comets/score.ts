/** Points, grades, the multiplier and the shields. */

import { type Circle, gap, type Point, type Shape } from '../../collision/index.ts';
import type { GameEvent } from '../events.ts';
import { type Grade, gradeOf, MULTIPLIER } from '../grades.ts';
import { clamp } from '../integers.ts';
import { hasOneLife } from '../run.ts';
import { CENTRE, turnBetween, UFO } from './field.ts';
import type { ArcadeCometsRun, Blow, Source } from './state.ts';
import { GRACE, SCORE } from './tuning.ts';

/** How near the shield something was burnt, and what that pays before the multiplier. */
export interface Miss {
  readonly gap: number;
  readonly grade: Grade;
  readonly worth: number;
}

/** What touches the ring is inside it. */
export function ringOf({ terms }: ArcadeCometsRun): Circle {
  return { ...CENTRE, radius: UFO.radius + terms.ring };
}

/** The near miss at so many `pixels` from the shield, if they are few enough for a grade. */
export function missAt(pixels: number): Miss | undefined {
  const grade = gradeOf(pixels, SCORE.gaps);
  if (!grade) return undefined;
  const [least, perPixel] = SCORE[grade];
  return { gap: pixels, grade, worth: least + perPixel * (SCORE.gaps[grade] - pixels) };
}

/** The near miss that burning `shape` at `at` would be, if it is inside the ring. */
export function missOf(run: ArcadeCometsRun, shape: Shape, at: Point): Miss | undefined {
  const pixels = gap(shape, at, UFO, run.terms.ring);
  return pixels === undefined ? undefined : missAt(pixels);
}

/** Adds points to the score, and returns them. */
export function pay(run: ArcadeCometsRun, source: Source, points: number): number {
  run.score += points;
  run.earned[source] += points;
  return points;
}

export function countMiss(
  run: ArcadeCometsRun,
  miss: Miss,
  at: Point,
  points: number,
  events: GameEvent[],
): void {
  run.grades[miss.grade] += 1;
  events.push({ type: 'near-miss', ...at, gap: miss.gap, grade: miss.grade, points });
}

export function setMultiplier(run: ArcadeCometsRun, wanted: number, events: GameEvent[]): void {
  const level = clamp(wanted, 1, run.terms.top);
  if (level !== run.multiplier) events.push({ type: 'multiplier', level, rose: level > run.multiplier });
  run.multiplier = level;
}

/** Moves the multiplier once for all of a step's kills. One outside the ring has no miss. */
export function rewardMisses(
  run: ArcadeCometsRun,
  misses: readonly (Miss | undefined)[],
  events: GameEvent[],
): void {
  let level = run.multiplier;
  for (const miss of misses) {
    if (!miss) level = Math.max(1, level - run.terms.fall);
    else if (miss.grade === 'razor') [level, run.ebb] = [level + SCORE.rise.razor, SCORE.ebb];
    else if (level < MULTIPLIER.steady) level += SCORE.rise[miss.grade];
  }
  setMultiplier(run, level, events);
}

/** What razors have added ebbs away, but not while there is nothing to burn between a boss and the next wave. */
export function ebbMultiplier(run: ArcadeCometsRun, events: GameEvent[]): void {
  if (run.multiplier <= MULTIPLIER.steady || run.part !== 'wave') return;
  run.ebb -= 1;
  if (run.ebb > 0) return;
  run.ebb = SCORE.ebb;
  setMultiplier(run, run.multiplier - 1, events);
}

/** Returns whether there was room for another shield. */
export function mendShield(run: ArcadeCometsRun): boolean {
  const mends = run.lives < run.terms.shields && !hasOneLife(run);
  if (mends) run.lives += 1;
  return mends;
}

/** A hit costs a shield and the multiplier, unless it comes in the grace after another, or in the lesson. */
export function strikeUfo(
  run: ArcadeCometsRun,
  { kind, bearing }: { readonly kind: Blow['by']; readonly bearing: number },
  contact: Point,
  events: GameEvent[],
): void {
  if (run.grace > 0 || run.mode === 'lesson') {
    events.push({ type: 'glance', ...contact });
    return;
  }
  run.lives -= 1;
  run.over = run.lives === 0;
  run.grace = GRACE;
  run.contact = contact;
  run.blow = {
    by: kind,
    wave: run.section,
    ahead: turnBetween(run.heading * run.bearing, run.heading * bearing),
  };
  events.push({ type: 'ufo-hit', ...contact });
  setMultiplier(run, 1, events);
}
