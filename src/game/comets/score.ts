/** Points, the multiplier and the shields. */

import type { Point } from '../../collision/index.ts';
import type { GameEvent } from '../events.ts';
import { between, clamp } from '../integers.ts';
import { SCREEN } from '../run.ts';
import { RING, UFO } from './field.ts';
import type { ArcadeCometsRun, Comet, Source } from './state.ts';
import { FINE, GRACE, KINDS, SCORE } from './tuning.ts';

/** Adds points to the score, and answers with them. */
export function pay(run: ArcadeCometsRun, source: Source, points: number): number {
  run.score += points;
  run.earned[source] += points;
  return points;
}

export function setMultiplier(run: ArcadeCometsRun, wanted: number, events: GameEvent[]): void {
  const level = clamp(wanted, 1, SCORE.maxMultiplier);
  if (level !== run.multiplier) events.push({ type: 'multiplier', level, rose: level > run.multiplier });
  run.multiplier = level;
}

/** What a kill pays before the multiplier: the closer, the more. */
export function worthOf({ kind, range }: Pick<Comet, 'kind' | 'range'>, near: boolean): number {
  const [least, most] = near ? SCORE.near : SCORE.far;
  const [outer, inner] = near ? [RING.radius, UFO.radius] : [SCREEN / 2, RING.radius];
  const span = (outer - inner) * FINE;
  return between(least, most, clamp((outer + KINDS[kind].radius) * FINE - range, 0, span), span);
}

/** A hit costs a shield and the multiplier, unless it comes in the grace after another. */
export function strikeUfo(run: ArcadeCometsRun, contact: Point, events: GameEvent[]): void {
  if (run.grace > 0) {
    events.push({ type: 'glance', ...contact });
    return;
  }
  run.lives -= 1;
  run.over = run.lives === 0;
  run.grace = GRACE;
  run.contact = contact;
  events.push({ type: 'ufo-hit', ...contact });
  setMultiplier(run, 1, events);
}
