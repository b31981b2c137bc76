/** Checks and copies the options of a new run. */

import { checkCourse } from './check-course.ts';
import type { Course } from './course.ts';
import {
  type Checkpoint,
  LIVES,
  MAX_SEED,
  MODES,
  type RunOptions,
  STAGES,
  type Stage,
  type Start,
} from './run.ts';
import type { Trial } from './trials.ts';

/** Far beyond what anyone can reach. */
export const MAX_SECTION = 100_000;

/** Far beyond any score, and so far below 2⁵³ that centuries of play from there would not overflow. */
export const MAX_CHECKPOINT_SCORE = 1_000_000_000_000;

function refuse(name: string, wanted: string, value: unknown): never {
  const shown = typeof value === 'string' ? `"${value}"` : String(value);
  throw new RangeError(`${name} must be ${wanted}, not ${shown}`);
}

function checkInteger(name: string, value: unknown, least: number, most: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most) return value;
  return refuse(name, `an integer from ${least} to ${most}`, value);
}

function checkCheckpoint({ section, score, lives }: Checkpoint): Checkpoint {
  return {
    section: checkInteger('from.section', section, 0, MAX_SECTION),
    score: checkInteger('from.score', score, 0, MAX_CHECKPOINT_SCORE),
    lives: checkInteger('from.lives', lives, 1, LIVES),
  };
}

/** Returns a copy, so that no later change to the caller's course can reach the run. */
function checkedCourse(stage: Stage, course: Course | undefined): Course {
  const [fault] = checkCourse(course);
  if (fault) throw new RangeError(`${['course', ...fault.path].join('.')} has the fault "${fault.code}"`);
  return course?.stage === stage ? structuredClone(course) : refuse('course.stage', stage, course?.stage);
}

/** Returns what a run of the mode starts from. Throws a `RangeError` that names the first bad option. */
export function checkOptions(
  { stage, mode, seed, trial, course, from }: RunOptions,
  trials: readonly Trial[],
): Start {
  if (!STAGES.includes(stage)) refuse('stage', STAGES.join(' or '), stage);
  if (!MODES.includes(mode)) refuse('mode', MODES.join(' or '), mode);
  if (from && mode !== 'arcade') refuse('mode', 'arcade to start from a checkpoint', mode);
  if (mode === 'lesson') return { stage, mode, seed: 0 };
  if (mode === 'course') return { stage, mode, seed: 0, course: checkedCourse(stage, course) };
  if (mode === 'trial') {
    const known = trials.find((each) => each.id === trial && each.stage === stage);
    if (!known) refuse('trial', `the id of a trial in ${stage}`, trial);
    return { stage, mode, seed: 0, trial: known.id, pars: known.pars, course: known.course };
  }
  const start = { stage, mode, seed: checkInteger('seed', seed, 0, MAX_SEED) };
  return from ? { ...start, from: checkCheckpoint(from) } : start;
}

/** Just the options that the mode uses, from anything that has them, such as a run. It checks nothing. */
export function copyOptions({ stage, mode, seed, trial, course, from }: RunOptions): RunOptions {
  if (mode === 'lesson') return { stage, mode };
  if (mode === 'trial') return { stage, mode, trial };
  if (mode === 'course') return { stage, mode, course };
  const seeded = seed === undefined ? { stage, mode } : { stage, mode, seed };
  if (!from || mode !== 'arcade') return seeded;
  return { ...seeded, from: { section: from.section, score: from.score, lives: from.lives } };
}
