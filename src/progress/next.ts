/** What the front of the game leads to: the lesson for a newcomer, and for anyone else the next thing worth trying. */

import { STAGES, type Stage } from '../game/run.ts';
import { nextPar, type Par, type Trial } from '../game/trials.ts';
import { streakOf } from './calendar.ts';
import { dailyBest, trialBest } from './records.ts';
import type { Save } from './save.ts';
import { trialsOf, weakestTrial } from './trials.ts';

/** Trials to finish before the long run is suggested. */
const WARM_UP = 3;

export type Suggestion =
  | { readonly kind: 'lesson' | 'arcade' | 'daily'; readonly stage: Stage }
  /** `par` is the next medal to win, once the trial has been finished. */
  | { readonly kind: 'trial'; readonly stage: Stage; readonly trial: Trial; readonly par?: Par };

function trialsFinished(save: Save, stage: Stage): number {
  return trialsOf(stage).filter(({ id }) => trialBest(save, id)).length;
}

function hasRecord(save: Save, stage: Stage): boolean {
  const { arcade, classic, daily } = save.records[stage];
  return arcade.length + classic.length + daily.length + trialsFinished(save, stage) > 0;
}

/** No lesson behind them, and no record of any kind. */
export function isNewcomer(save: Save): boolean {
  return save.lessons.length === 0 && !STAGES.some((stage) => hasRecord(save, stage));
}

/** Someone who began with one stage's lesson is offered the other's. Someone who made records without is past both. */
export function needsLesson(save: Save, stage: Stage): boolean {
  if (save.lessons.includes(stage) || hasRecord(save, stage)) return false;
  return save.lessons.length > 0 || isNewcomer(save);
}

function trialToTry(save: Save, stages: readonly Stage[]): Suggestion | undefined {
  const trial = weakestTrial(save, stages);
  const best = trial && trialBest(save, trial.id);
  return trial && { kind: 'trial', stage: trial.stage, trial, par: best && nextPar(trial, best.score) };
}

/** A stage's opening: its lesson, a few trials, then a first long run. */
function firstStep(save: Save, stage: Stage): Suggestion | undefined {
  if (needsLesson(save, stage)) return { kind: 'lesson', stage };
  const trial = trialsFinished(save, stage) < WARM_UP ? trialToTry(save, [stage]) : undefined;
  return trial ?? (save.records[stage].arcade.length === 0 ? { kind: 'arcade', stage } : undefined);
}

/** A streak at risk comes first, then each stage's opening, today's daily, and the weakest trial. */
export function suggest(save: Save, stage: Stage, now: string): Suggestion {
  const stages = [stage, ...STAGES.filter((other) => other !== stage)];
  const playedToday = stages.some((each) => dailyBest(save, each, now));
  const daily = playedToday ? undefined : ({ kind: 'daily', stage } as const);
  const candidates = [
    streakOf(save, now) > 0 ? daily : undefined,
    ...stages.map((each) => firstStep(save, each)),
    daily,
    trialToTry(save, stages),
  ];
  return candidates.find((candidate) => candidate !== undefined) ?? { kind: 'arcade', stage };
}
