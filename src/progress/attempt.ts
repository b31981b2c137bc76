/** One go at a stage, and what it leaves in the save: a record, a place to continue from, or nothing. */

import { createRun, type Run, type RunOptions, type SeededMode } from '../game/index.ts';
import { LIVES, RULES_VERSION } from '../game/run.ts';
import { isDaily } from './daily.ts';
import { createTally, type Medal, type Tally } from './medals.ts';
import { bestScore, sameRun, withEntry, withRecords } from './records.ts';
import type { Entry, Save, Unfinished } from './save.ts';
import type { Settings } from './settings.ts';

/** Playing something else does not cost the player an unfinished run, up to this many. */
const MOST_UNFINISHED = 3;

/** What the player asked to play. */
export interface Plan extends Omit<RunOptions, 'seed'> {
  readonly mode: SeededMode;
  /** Without one, each attempt gets a new seed. */
  readonly seed?: number;
  /** Practice stays off the records. */
  readonly practice?: boolean;
  readonly continues?: Unfinished;
}

export interface Attempt {
  readonly plan: Plan;
  readonly run: Run;
  readonly date: string;
  /** The best score as this attempt began. */
  readonly bestBefore: number;
  readonly tally: Tally;
  /** The medals first won in this attempt. */
  readonly medals: Medal[];
  /** The slowest game speed so far. */
  speed: Settings['speed'];
}

export function planToContinue(unfinished: Unfinished): Plan {
  const { stage, seed, section, score, lives } = unfinished;
  return { stage, mode: 'arcade', seed, from: { section, score, lives }, continues: unfinished };
}

export function planToPractise(stage: Plan['stage'], section: number): Plan {
  return { stage, mode: 'arcade', from: { section, score: 0, lives: LIVES }, practice: true };
}

/** The same plan again, except that a run which has ended cannot be continued a second time. */
export function planToRetry({ plan }: Attempt): Plan {
  const { stage, mode, continues } = plan;
  if (!continues) return plan;
  return isDaily(stage, continues) ? { stage, mode, seed: continues.seed } : { stage, mode };
}

export function createAttempt(plan: Plan, save: Save, now: string, freshSeed: number): Attempt {
  const run = createRun({ ...plan, seed: plan.seed ?? freshSeed });
  // A continued run keeps its date, and so its one place in the records.
  const date = plan.continues?.date ?? now;
  return {
    plan,
    run,
    date,
    bestBefore: bestScore(save, plan.stage, plan.mode),
    tally: createTally(!plan.from?.section),
    medals: [],
    speed: plan.continues?.speed ?? 100,
  };
}

export function entryOf({ plan, run, date, speed }: Attempt): Entry {
  return {
    date,
    seed: run.seed,
    score: run.score,
    speed,
    rules: RULES_VERSION,
    continued: plan.continues !== undefined,
  };
}

export function isNewBest({ plan, run, bestBefore }: Attempt): boolean {
  return !plan.practice && run.score > bestBefore;
}

/** The save with the attempt's score so far. */
export function withScore(save: Save, attempt: Attempt): Save {
  const { plan, speed } = attempt;
  if (plan.practice) return save;
  const entry = entryOf(attempt);
  const unfinished = save.unfinished.map((other) => (sameRun(other, entry) ? { ...other, speed } : other));
  return { ...withEntry(save, plan.stage, plan.mode, entry), unfinished };
}

function othersThan(attempt: Attempt, save: Save): Unfinished[] {
  return save.unfinished.filter((other) => !sameRun(other, entryOf(attempt)));
}

/** The save as a wave or a checkpoint begins. */
export function withSection(save: Save, attempt: Attempt): Save {
  const { plan, run, date, speed } = attempt;
  if (plan.practice || run.mode !== 'arcade' || run.over) return save;
  const { stage, seed, section, score, lives } = run;
  // A run that has got nowhere never hides one that has.
  const runs = [{ date, seed, score, speed, stage, section, lives }, ...othersThan(attempt, save)];
  const underWay = runs.filter((other) => other.section > 0).slice(0, MOST_UNFINISHED);
  const unfinished = underWay.length > 0 ? underWay : runs.slice(0, 1);
  return { ...withRecords(save, stage, { reached: section }), unfinished };
}

/** The save once the attempt is lost or given up. */
export function withEnd(save: Save, attempt: Attempt): Save {
  return { ...withScore(save, attempt), unfinished: othersThan(attempt, save) };
}
