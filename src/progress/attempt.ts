/** One go at a course: what it is, how it stands against the records, and what Retry makes of it. */

import { copyOptions, createRun, hasOneLife, type RunOptions } from '../game/index.ts';
import { RULES_VERSION } from '../game/run.ts';
import { createTape, type Recorded } from '../game/tape.ts';
import { encodeReplay, MAX_STEPS, Refusal } from '../replay/index.ts';
import { type Best, bestsIn, bestsOn, type Kind, kindOf, scoreOf } from './bests.ts';
import { dailyOptions } from './calendar.ts';
import { type Daily, dailyOf, dayOf } from './daily.ts';
import { createTally, MEDALS, type Medal, type Tally } from './medals.ts';
import { hasChosenSeed, isPractice, type Plan } from './plan.ts';
import { withoutRecordsOf } from './records.ts';
import type { Entry, Save } from './save.ts';
import type { Settings } from './settings.ts';

export interface Attempt extends Recorded {
  readonly plan: Plan;
  /** The plan's course, with its seed drawn. */
  readonly options: RunOptions;
  readonly date: string;
  readonly playedOn: string;
  readonly daily?: Daily;
  /** The save without this run: as the attempt began, and once it has ended, as it was just before that. */
  before: Save;
  readonly tally: Tally;
  /** The medals first won in this run. */
  readonly medals: Medal[];
  /** The slowest game speed so far. */
  speed: Settings['speed'];
  /** The run has outgrown a replay, in steps or in characters. */
  tooLong: boolean;
}

export function createAttempt(plan: Plan, save: Save, now: string, freshSeed: number): Attempt {
  const options = copyOptions({ ...plan.options, seed: plan.options.seed ?? freshSeed });
  const run = createRun(options);
  // A continued run keeps its date, and so its one place in the records.
  const { date = now, playedOn = dayOf(now), speed = 100, medals = [] } = plan.continues ?? {};
  const mayBeDaily = run.mode === 'arcade' && !isPractice(plan);
  return {
    plan,
    options,
    run,
    tape: createTape(run),
    date,
    playedOn,
    daily: mayBeDaily ? dailyOf(run.stage, { playedOn, seed: run.seed }) : undefined,
    before: withoutRecordsOf(save, run.stage, { date, seed: run.seed }),
    tally: createTally(!options.from?.section),
    medals: MEDALS.filter(({ id }) => medals.includes(id)),
    speed,
    tooLong: false,
  };
}

/** The same course from its start. After midnight, the daily is the new day's, unless another's run is being raced. */
export function planToRetry({ plan, daily }: Attempt, today: string): Plan {
  const { stage, seed } = plan.options;
  // A record of one's own gives way to the best on the course, which may now be this attempt.
  const rival = plan.rival?.who === 'you' ? undefined : plan.rival;
  if (!rival && daily && !daily.late && daily.day < today) return { options: dailyOptions(stage, today) };
  const wasRestarted = plan.continues && !isPractice(plan);
  const from = wasRestarted ? undefined : plan.options.from;
  return {
    options: copyOptions({ ...plan.options, seed: hasChosenSeed(plan) ? seed : undefined, from }),
    rival,
  };
}

/** The run so far as text. One that is too long has none, and is not tried again. */
export function replayOf(attempt: Attempt): string | undefined {
  const { options, run, tape, speed } = attempt;
  attempt.tooLong ||= run.steps > MAX_STEPS;
  try {
    return attempt.tooLong
      ? undefined
      : encodeReplay({ options, buttons: tape.buttons, score: run.score, speed });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    attempt.tooLong = true;
    return undefined;
  }
}

/** The attempt's record, but for its replay. */
export function entryOf({ plan, run, date, playedOn, speed }: Attempt): Entry {
  const continued = plan.options.from !== undefined && !isPractice(plan);
  return { date, playedOn, seed: run.seed, score: run.score, speed, rules: RULES_VERSION, continued };
}

/** It has reached the end of a course that has one life. */
export function isFinish({ run }: Recorded): boolean {
  return hasOneLife(run) && run.mode !== 'classic' && run.cleared;
}

/** Whether the score may enter the records. Under one life it does only at the finish. */
export function isScored(attempt: Attempt): boolean {
  const { plan, run } = attempt;
  return run.mode !== 'lesson' && !isPractice(plan) && (isFinish(attempt) || !hasOneLife(run));
}

/** What the run is measured against: its day's bests, its course's, or else those of its mode. */
export function bestsBefore({ options, before, daily }: Attempt): Best[] {
  const { stage, mode } = options;
  if (mode === 'classic' || (mode === 'arcade' && !daily)) return bestsIn(before, stage, mode);
  return bestsOn(before, { ...options, from: undefined });
}

export function kindOfAttempt(attempt: Attempt): Kind {
  return kindOf(entryOf(attempt), attempt.run.mode, attempt.daily?.late);
}

export function isNewBest(attempt: Attempt): boolean {
  return (
    isScored(attempt) && attempt.run.score > (scoreOf(bestsBefore(attempt), kindOfAttempt(attempt)) ?? 0)
  );
}
