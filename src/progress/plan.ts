/** What the player asked to play, and whom they race. */

import { type RunOptions, type Stage, TRIALS } from '../game/index.ts';
import { LIVES } from '../game/run.ts';
import type { Trial } from '../game/trials.ts';
import { dailyOf } from './daily.ts';
import { ghostFor } from './records.ts';
import type { Save, Unfinished } from './save.ts';
import { trialStanding } from './trials.ts';

/** Without a seed, each attempt at Arcade or Classic gets a new one. */
export interface Plan extends RunOptions {
  readonly continues?: Unfinished;
  /** The replay to race, in place of the usual ghost. */
  readonly rival?: string;
  /** The player has just tried this course, and needs no introduction to it. */
  readonly again?: boolean;
}

/** A run with a recording goes on from its last step. One without starts its section again. */
export function planToContinue(unfinished: Unfinished): Plan {
  const { stage, seed, section, score, lives, recording } = unfinished;
  if (recording) return { stage, mode: recording.mode, seed, continues: unfinished, rival: recording.rival };
  return { stage, mode: 'arcade', seed, from: { section, score, lives }, continues: unfinished };
}

export function planToPractise(stage: Stage, section: number): Plan {
  return { stage, mode: 'arcade', from: { section, score: 0, lives: LIVES } };
}

export function planOfTrial({ stage, id }: Trial): Plan {
  return { stage, mode: 'trial', trial: id };
}

/** A new run that starts part-way is practice, and stays off the records. */
export function isPractice({ from, continues }: Plan): boolean {
  return from !== undefined && !continues;
}

/** Whether the seed was asked for, so that Retry keeps it. A checkpoint remembers that only of a daily. */
export function hasChosenSeed({ stage, seed, continues }: Plan): boolean {
  if (!continues) return seed !== undefined;
  return continues.recording?.chosenSeed ?? dailyOf(stage, continues) !== undefined;
}

export function trialOf({ trial }: RunOptions): Trial | undefined {
  return TRIALS.find(({ id }) => id === trial);
}

export interface Rival {
  readonly who: 'best' | 'own' | 'ace' | 'other';
  readonly replay: string;
}

/** Whether a replay is one of the player's records. */
export function isOwn(save: Save, replay: string): boolean {
  const tables = Object.values(save.records).flatMap(({ arcade, classic, daily }) => [
    arcade,
    classic,
    daily,
  ]);
  return [...tables, ...Object.values(save.trials)].flat().some((entry) => entry.replay === replay);
}

/** The run that was asked for; else a trial's ace, from gold until it is beaten; else the player's best on the course. */
export function rivalOf(plan: Plan, save: Save): Rival | undefined {
  const trial = trialOf(plan);
  const best = plan.from ? undefined : ghostFor(save, plan)?.replay;
  const standing = trial && trialStanding(save, trial);
  const usual = standing?.aceOpen && standing.medal !== 'ace' ? trial?.ace : best;
  const replay = plan.rival ?? (save.settings.ghosts ? usual : undefined);
  if (!replay) return undefined;
  if (replay === trial?.ace) return { who: 'ace', replay };
  if (replay === best) return { who: 'best', replay };
  return { who: isOwn(save, replay) ? 'own' : 'other', replay };
}

/** The waiting run that a link started, if it has got beyond its first section. */
export function waitingFor({ stage, mode, seed }: RunOptions, save: Save): Unfinished | undefined {
  if (mode !== 'arcade') return undefined;
  const started = (run: Unfinished): boolean =>
    seed === undefined ? !hasChosenSeed(planToContinue(run)) : run.seed === seed;
  return save.unfinished.find((run) => run.stage === stage && run.section > 0 && started(run));
}
