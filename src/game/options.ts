/** Checks the options of a new run. */

import { type Checkpoint, LIVES, MAX_SEED, MODES, type RunOptions, STAGES, type Start } from './run.ts';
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

/** Returns only the options that the mode uses. Throws a `RangeError` that names the first bad one. */
export function checkOptions(
  { stage, mode, seed, trial, from }: RunOptions,
  trials: readonly Trial[],
): Start {
  if (!STAGES.includes(stage)) refuse('stage', STAGES.join(' or '), stage);
  if (!MODES.includes(mode)) refuse('mode', MODES.join(' or '), mode);
  if (from && mode !== 'arcade') refuse('mode', 'arcade to start from a checkpoint', mode);
  if (mode === 'lesson') return { stage, mode, seed: 0 };
  if (mode === 'trial') {
    const known = trials.some((each) => each.id === trial && each.stage === stage);
    return known ? { stage, mode, seed: 0, trial } : refuse('trial', `the id of a trial in ${stage}`, trial);
  }
  const start = { stage, mode, seed: checkInteger('seed', seed, 0, MAX_SEED) };
  return from ? { ...start, from: checkCheckpoint(from) } : start;
}
