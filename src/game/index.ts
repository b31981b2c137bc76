/** The rules of both stages, behind a few functions. A run is plain data, and integers throughout. */

import { COMETS, COMETS_TRIALS, type CometsRun } from './comets/index.ts';
import type { Advice, Cue } from './cues.ts';
import type { GameEvent } from './events.ts';
import { checkOptions } from './options.ts';
import { RIDGE, RIDGE_TRIALS, type RidgeRun } from './ridge/index.ts';
import type { Rules, RunOptions, Stage } from './run.ts';
import type { Shape } from './shapes.ts';
import type { Trial } from './trials.ts';

export { Button } from './buttons.ts';
export { checkCourse } from './check-course.ts';
export {
  COURSE_KINDS,
  COURSE_LIMITS,
  type CometsCourse,
  type Course,
  type CourseComet,
  courseId,
  type Fault,
  type RidgeCourse,
} from './course.ts';
export type { GameEvent } from './events.ts';
export { hashRun } from './hash.ts';
export { copyOptions } from './options.ts';
export {
  type Checkpoint,
  hasOneLife,
  type Mode,
  type RunOptions,
  type SeededMode,
  type Stage,
} from './run.ts';

export type Run = CometsRun | RidgeRun;

const RULES: Record<Stage, Record<'arcade' | 'classic', Rules<Run>>> = { comets: COMETS, ridge: RIDGE };

/** Each stage's trials, from gentle to fierce. */
export const TRIALS: readonly Trial[] = [...COMETS_TRIALS, ...RIDGE_TRIALS];

function rulesOf({ stage, mode }: RunOptions): Rules<Run> {
  return RULES[stage][mode === 'classic' ? mode : 'arcade'];
}

/** A new run. A bad option throws a `RangeError` that names it. */
export function createRun(options: RunOptions): Run {
  const start = checkOptions(options, TRIALS);
  return rulesOf(start).create(start);
}

/** Changes `run` by 1/60 s, with `buttons` as the mask of those held. A run that is over stays as it is. */
export function step(run: Run, buttons: number): readonly GameEvent[] {
  const events: GameEvent[] = [];
  if (run.over) return events;
  run.steps += 1;
  rulesOf(run).step(run, buttons, events);
  run.held = buttons;
  if (run.over) events.push({ type: 'over' });
  return events;
}

/** A copy that plays on identically. Unlike `structuredClone`, it shares the course and the comets to come, which never change. */
export function copyRun<R extends Run>(run: R): R {
  const fields = Object.entries(run).map(([key, value]) => [
    key,
    typeof value !== 'object' || key === 'course' || key === 'arrivals' ? value : structuredClone(value),
  ]);
  return Object.fromEntries(fields) as R;
}

/** The collision shapes that the run's last step tested. */
export function shapesOf(run: Run): readonly Shape[] {
  return rulesOf(run).shapes(run);
}

/** What a lesson asks of the player now. Other modes ask nothing. */
export function cueOf(run: Run): Cue | undefined {
  return rulesOf(run).cue?.(run);
}

/** How a lost run's last life could have been saved. */
export function adviceOf(run: Run): Advice | undefined {
  return rulesOf(run).advice?.(run);
}
