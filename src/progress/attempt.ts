/** One go at a course, and what it leaves in the save: a record, a run to continue, or nothing. */

import { createRun, type RunOptions } from '../game/index.ts';
import { RULES_VERSION } from '../game/run.ts';
import { createTape, type Recorded } from '../game/tape.ts';
import { encodeReplay, MAX_STEPS } from '../replay/index.ts';
import { dailyOf, dailySeed } from './daily.ts';
import type { Medal } from './medals.ts';
import { createTally, type Tally } from './medals.ts';
import { hasChosenSeed, isOwn, isPractice, type Plan } from './plan.ts';
import { bestScore, listOf, sameRun, withEntry, withLesson, withRecords, withTrial } from './records.ts';
import type { Entry, Save, Unfinished } from './save.ts';
import type { Settings } from './settings.ts';
import { crowdedOut, withoutWaiting, withWaiting } from './waiting.ts';

export interface Attempt extends Recorded {
  readonly plan: Plan;
  /** The plan's course, with its seed drawn. */
  readonly options: RunOptions;
  readonly date: string;
  /** The save as the attempt began, without the run's own record, so that no run is compared with itself. */
  readonly before: Save;
  readonly tally: Tally;
  /** The medals first won in this attempt. */
  readonly medals: Medal[];
  /** The slowest game speed so far. */
  speed: Settings['speed'];
}

function withoutOwnRecord(save: Save, { stage, continues }: Plan): Save {
  if (!continues) return save;
  const others = <Run extends Entry>(table: Run[]): Run[] => table.filter((run) => !sameRun(run, continues));
  const { arcade, classic, daily, reached } = save.records[stage];
  const records = { arcade: others(arcade), classic: others(classic), daily: others(daily), reached };
  return { ...save, records: { ...save.records, [stage]: records } };
}

export function createAttempt(plan: Plan, save: Save, now: string, freshSeed: number): Attempt {
  const { stage, mode, trial, from, seed = freshSeed } = plan;
  const options =
    mode === 'trial' || mode === 'lesson' ? { stage, mode, trial } : { stage, mode, seed, from };
  const run = createRun(options);
  return {
    plan,
    options,
    run,
    tape: createTape(run),
    // A continued run keeps its date, and so its one place in the records.
    date: plan.continues?.date ?? now,
    before: withoutOwnRecord(save, plan),
    tally: createTally(!from?.section),
    medals: [],
    speed: plan.continues?.speed ?? 100,
  };
}

/** The daily challenge that the attempt plays, if any. */
export function dailyPlayed({ run, date, options }: Attempt): ReturnType<typeof dailyOf> {
  return run.mode === 'arcade' && !options.from ? dailyOf(run.stage, { date, seed: run.seed }) : undefined;
}

/** The same course from its start. After midnight, the daily is the new day's, unless it is being raced. */
export function planToRetry(attempt: Attempt, now: string): Plan {
  const { plan, before } = attempt;
  const { stage, mode } = plan;
  // A record of one's own gives way to the best on the course, which may now be this attempt.
  const rival = plan.rival !== undefined && isOwn(before, plan.rival) ? undefined : plan.rival;
  if (!rival && dailyPlayed(attempt)?.late === false) return { stage, mode, seed: dailySeed(stage, now) };
  if (!plan.continues) return { ...plan, rival };
  return { stage, mode, seed: hasChosenSeed(plan) ? plan.seed : undefined, rival };
}

/** The run so far as text. One over two hours has none. */
export function replayOf({ options, run, tape }: Attempt): string | undefined {
  return run.steps > MAX_STEPS
    ? undefined
    : encodeReplay({ options, buttons: tape.buttons, score: run.score });
}

/** The attempt's record, but for its replay. */
export function entryOf({ plan, run, date, speed }: Attempt): Entry {
  const continued = plan.continues !== undefined && plan.from !== undefined;
  return { date, seed: run.seed, score: run.score, speed, rules: RULES_VERSION, continued };
}

/** Whether the score may enter the records. A trial's does only at the finish. */
export function isScored({ plan, run }: Attempt): boolean {
  return run.mode === 'trial' ? run.cleared : run.mode !== 'lesson' && !isPractice(plan);
}

/** The score to beat: that of the list which the run is in. */
export function bestBefore(attempt: Attempt): number {
  const { options, before } = attempt;
  const list = listOf(entryOf(attempt));
  if (options.trial === undefined) return bestScore(before, options.stage, options.mode, list);
  return before.trials[options.trial]?.find((entry) => listOf(entry) === list)?.score ?? 0;
}

export function isNewBest(attempt: Attempt): boolean {
  return isScored(attempt) && attempt.run.score > bestBefore(attempt);
}

/** The attempt as a run to continue. With no replay, Arcade is left a checkpoint and Classic nothing. */
function unfinishedOf({ plan, run }: Attempt, entry: Entry): Unfinished | undefined {
  const { date, seed, score, speed, continued, replay } = entry;
  const { section, lives } = run.mode === 'classic' ? { section: 0, lives: 1 } : run;
  const checkpoint = { stage: run.stage, date, seed, score, speed, section, lives };
  const mode = run.mode === 'classic' ? 'classic' : 'arcade';
  if (!replay) return mode === 'arcade' ? checkpoint : undefined;
  const rival = plan.rival === undefined ? {} : { rival: plan.rival };
  return { ...checkpoint, recording: { mode, replay, chosenSeed: hasChosenSeed(plan), continued, ...rival } };
}

function fullEntryOf(attempt: Attempt): Entry {
  const replay = replayOf(attempt);
  return { ...entryOf(attempt), ...(replay && { replay }) };
}

function withScore(save: Save, { run }: Attempt, entry: Entry): Save {
  const reached = run.mode === 'arcade' ? run.section : 0;
  return withEntry(withRecords(save, run.stage, { reached }), run.stage, run.mode, entry);
}

/** The save while the attempt is under way: its score so far, and its recording to continue from. */
export function withProgress(save: Save, attempt: Attempt): Save {
  const { run } = attempt;
  if (run.steps === 0 || run.over || !isScored(attempt)) return save;
  const entry = fullEntryOf(attempt);
  // A run that has scored nothing never takes the place of one that waits.
  if (run.score === 0 && crowdedOut(save, entry)) return save;
  const unfinished = unfinishedOf(attempt, entry);
  return withScore(unfinished ? withWaiting(save, unfinished) : withoutWaiting(save, entry), attempt, entry);
}

/** The save once the attempt is lost, finished or given up. A skipped lesson counts as taken. */
export function withEnd(save: Save, attempt: Attempt): Save {
  const { stage, mode, trial } = attempt.options;
  if (mode === 'lesson') return withLesson(save, stage);
  if (!isScored(attempt)) return save;
  const entry = fullEntryOf(attempt);
  return trial ? withTrial(save, trial, entry) : withScore(withoutWaiting(save, entry), attempt, entry);
}
