/** What the front of the game leads to: the lesson for a newcomer, and for anyone else the next thing worth trying. */

import type { RunOptions } from '../game/index.ts';
import { STAGES, type Stage } from '../game/run.ts';
import { PARS, type Par, type Trial } from '../game/trials.ts';
import { isPlayedOnTime, streakOf } from './calendar.ts';
import { draftsOf } from './drafts.ts';
import { contestsOf, type Racer } from './rivals.ts';
import type { Save } from './save.ts';
import { isFinished, rankOf, trialStanding, trialsOf, weakestTrial } from './trials.ts';

/** The trials to finish before the long run is suggested. That many, or this section, show that a stage is known. */
const KNOWN = { trials: 3, section: 3 } as const;

export type Suggestion =
  | { readonly kind: 'lesson' | 'arcade' | 'daily'; readonly stage: Stage }
  /** `par` is the next one to make, once the trial has been finished. */
  | { readonly kind: 'trial'; readonly trial: Trial; readonly par?: Par }
  | { readonly kind: 'rival'; readonly options: RunOptions; readonly rival: Racer };

export function trialsFinished(save: Save, stage: Stage): number {
  return trialsOf(stage).filter((trial) => isFinished(save, trial)).length;
}

function hasRecord(save: Save, stage: Stage): boolean {
  const { arcade, classic, daily } = save.records[stage];
  return arcade.length + classic.length + daily.length + trialsFinished(save, stage) > 0;
}

/** A record, a draft or a board. */
export function isWorthKeeping(save: Save): boolean {
  const others = draftsOf(save).length + Object.keys(save.boards).length;
  return others > 0 || STAGES.some((stage) => hasRecord(save, stage));
}

/** Neither its lesson nor any record shows that the player knows the stage's controls. */
export function isNewTo(save: Save, stage: Stage): boolean {
  return !save.lessons.includes(stage) && !hasRecord(save, stage);
}

export function isNewcomer(save: Save): boolean {
  return STAGES.every((stage) => isNewTo(save, stage));
}

/** A lesson is offered until it is finished or skipped, or the player has got far without it. */
export function needsLesson(save: Save, stage: Stage): boolean {
  const known = trialsFinished(save, stage) >= KNOWN.trials || save.records[stage].reached >= KNOWN.section;
  return !known && !save.lessons.includes(stage);
}

function trialToTry(save: Save, stages: readonly Stage[]): Suggestion | undefined {
  const trial = weakestTrial(save, stages);
  if (!trial) return undefined;
  const par = isFinished(save, trial) ? PARS[rankOf(trialStanding(save, trial).par)] : undefined;
  return { kind: 'trial', trial, par };
}

/** A stage's opening: its lesson, a few trials, then a first long run. */
function firstStep(save: Save, stage: Stage): Suggestion | undefined {
  if (needsLesson(save, stage)) return { kind: 'lesson', stage };
  const trial = trialsFinished(save, stage) < KNOWN.trials ? trialToTry(save, [stage]) : undefined;
  return trial ?? (save.records[stage].arcade.length === 0 ? { kind: 'arcade', stage } : undefined);
}

function rivalToBeat(save: Save): Suggestion | undefined {
  const contest = contestsOf(save).find(({ options, ahead }) => ahead && !needsLesson(save, options.stage));
  return contest?.ahead && { kind: 'rival', options: contest.options, rival: contest.ahead };
}

/** A streak at risk comes first, then a rival who is ahead, each stage's opening, the daily, and the weakest trial. */
export function suggest(save: Save, stage: Stage, today: string): Suggestion {
  const stages = [stage, ...STAGES.filter((other) => other !== stage)];
  const daily = isPlayedOnTime(save, today) ? undefined : ({ kind: 'daily', stage } as const);
  const candidates = [
    streakOf(save, today) > 0 ? daily : undefined,
    rivalToBeat(save),
    ...stages.map((each) => firstStep(save, each)),
    daily,
    trialToTry(save, stages),
  ];
  return candidates.find((candidate) => candidate !== undefined) ?? { kind: 'arcade', stage };
}
