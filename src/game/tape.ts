/** The recording of a run: every step's buttons, copies of the state to seek from, and the moments worth finding. */

import type { Grade } from './grades.ts';
import { copyRun, type GameEvent, type Run } from './index.ts';
import { STEPS_PER_SECOND } from './run.ts';

/** A seek never plays more steps than this. */
export const STEPS_BETWEEN_COPIES = 2 * STEPS_PER_SECOND;

/** More than the longest replay needs. A longer run loses its oldest, and keeps its last moments. */
const MOST_COPIES = 4000;

/** How a comet or a pass went. `far` is a kill outside the ring. */
export type Rating = Grade | 'far' | 'scrape' | 'hit';

export interface Mark {
  /** The run's `steps` just after it happened. */
  readonly step: number;
  /** `section` and `region` mark the start of any but the first. */
  readonly kind: Rating | 'section' | 'region';
  readonly points: number;
}

export interface Tape {
  /** One mask for each step. */
  readonly buttons: number[];
  /** Oldest first. They are never stepped. */
  readonly copies: Run[];
  readonly marks: Mark[];
}

/** A run as it now stands, with all that led there. */
export interface Recorded {
  readonly run: Run;
  readonly tape: Tape;
}

/** An empty tape for a run that has not begun. */
export function createTape(run: Run): Tape {
  return { buttons: [], copies: [copyRun(run)], marks: [] };
}

export function isHit({ type }: GameEvent): boolean {
  return type === 'ufo-hit' || type === 'crash';
}

/** A boss's shots pay nothing and cost nothing, so burning one has no rating. */
export function ratingOf(event: GameEvent): Rating | undefined {
  if (isHit(event)) return 'hit';
  if (event.type === 'near-miss') return event.grade;
  if (event.type === 'kill' && !event.near && event.kind !== 'shot') return 'far';
  return event.type === 'scrape' ? 'scrape' : undefined;
}

export const pointsOf = (event: GameEvent): number => ('points' in event ? event.points : 0);

function kindOf(event: GameEvent): Mark['kind'] | undefined {
  if (event.type === 'section' && event.section > 0) return 'section';
  if (event.type === 'region' && event.region > 0) return 'region';
  return ratingOf(event);
}

/** Call after each step, with its events. */
export function record({ run, tape }: Recorded, events: readonly GameEvent[]): void {
  tape.buttons.push(run.held);
  for (const event of events) {
    const kind = kindOf(event);
    if (kind) tape.marks.push({ step: run.steps, kind, points: pointsOf(event) });
  }
  if (run.steps % STEPS_BETWEEN_COPIES !== 0) return;
  if (tape.copies.push(copyRun(run)) > MOST_COPIES) tape.copies.shift();
}
