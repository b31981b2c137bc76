/** What a replay is, and how it is proved: by playing it again. */

import { createRun, type Run, type RunOptions, step } from '../game/index.ts';
import { checkSteps, Refusal } from './refusal.ts';

/** The game's speed, in percent. */
export type Speed = 50 | 75 | 100;

export interface Replay {
  readonly options: RunOptions;
  /** One mask for each step. The run need not be over after the last. */
  readonly buttons: ArrayLike<number>;
  readonly score: number;
  /** Who says that they played it, as `cleanName` gives it. */
  readonly name?: string;
  /** The slowest that they say it was played at. */
  readonly speed?: Speed;
}

export interface DecodedReplay extends Replay {
  readonly buttons: Uint8Array;
}

/** Throws a `Refusal` unless `run`, which has played all the replay's buttons, has the score that it claims. */
export function checkScore({ score }: Replay, run: Run): void {
  if (run.score === score) return;
  throw new Refusal(
    'false-score',
    `The replay claims a false score: ${score}, where it plays to ${run.score}.`,
  );
}

/** Plays the replay and returns the run. Throws a `Refusal` if it is too long or ends on another score. */
export function verifyReplay(replay: Replay): Run {
  const { options, buttons } = replay;
  checkSteps(buttons.length);
  const run = createRun(options);
  for (let at = 0; at < buttons.length && !run.over; at++) step(run, buttons[at] ?? 0);
  checkScore(replay, run);
  return run;
}
