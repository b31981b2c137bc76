/** What the player asked to play. */

import type { RunOptions, Stage } from '../game/index.ts';
import { LIVES } from '../game/run.ts';
import { dailyOf } from './daily.ts';
import type { Racer } from './rivals.ts';
import type { Save, Unfinished } from './save.ts';

export interface Plan {
  /** Without a seed, each attempt at Arcade or Classic gets a new one. */
  readonly options: RunOptions;
  readonly continues?: Unfinished;
  /** The run to race, in place of the usual ghost. */
  readonly rival?: Racer;
  /** The player has just tried this course, and needs no introduction to it. */
  readonly again?: boolean;
}

/** A run with no recording starts its section again. */
export function planFromCheckpoint(continues: Unfinished): Plan {
  const { stage, seed, section, score, lives } = continues;
  return { options: { stage, mode: 'arcade', seed, from: { section, score, lives } }, continues };
}

export function planToPractise(stage: Stage, section: number): Plan {
  return { options: { stage, mode: 'arcade', from: { section, score: 0, lives: LIVES } } };
}

/** A new run that starts part-way is practice, and stays off the records. */
export function isPractice({ options, continues }: Plan): boolean {
  return continues ? continues.recording?.practice === true : options.from !== undefined;
}

/** A checkpoint remembers that only of a daily. */
function keptItsSeed(run: Unfinished): boolean {
  return run.recording?.chosenSeed ?? dailyOf(run.stage, run) !== undefined;
}

/** Whether the seed was asked for, so that Retry keeps it. */
export function hasChosenSeed({ options, continues }: Plan): boolean {
  return continues ? keptItsSeed(continues) : options.seed !== undefined;
}

/** The waiting run that a link started, if it has got beyond its first section. */
export function waitingFor({ stage, mode, seed }: RunOptions, save: Save): Unfinished | undefined {
  if (mode !== 'arcade') return undefined;
  const started = (run: Unfinished): boolean => (seed === undefined ? !keptItsSeed(run) : run.seed === seed);
  return save.unfinished.find((run) => !run.quit && run.stage === stage && run.section > 0 && started(run));
}
