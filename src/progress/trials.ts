/** How the player stands in the trials: each one's best and medal, and which are open. */

import { type RunOptions, type Stage, TRIALS } from '../game/index.ts';
import { PARS, type Par, parWon, type Trial } from '../game/trials.ts';
import { type Best, bestsOn } from './bests.ts';
import type { Save } from './save.ts';

const OPEN_AT_FIRST = 3;

export interface TrialStanding {
  /** Empty until the trial is finished. */
  readonly bests: readonly Best[];
  /** The highest that any finish has won, and the finish that won it. One at full speed comes first. */
  readonly medal?: Par;
  readonly wonBy?: Best;
  readonly open: boolean;
  /** The bots' runs may be watched and raced. */
  readonly botsOpen: boolean;
}

export function trialsOf(stage: Stage): Trial[] {
  return TRIALS.filter((trial) => trial.stage === stage);
}

export function trialOf({ trial }: RunOptions): Trial | undefined {
  return TRIALS.find(({ id }) => id === trial);
}

export function trialOptions({ stage, id }: Trial): RunOptions {
  return { stage, mode: 'trial', trial: id };
}

/** 0 for none, 1 for bronze, up to 4 for ace. */
export function rankOf(medal: Par | undefined): number {
  return medal ? PARS.indexOf(medal) + 1 : 0;
}

export function isFinished(save: Save, { id }: Trial): boolean {
  return save.trials[id]?.[0] !== undefined;
}

/** Each finish opens the next closed trial of its stage, so three are always left to choose from. */
function openTrials(save: Save, stage: Stage): Trial[] {
  const trials = trialsOf(stage);
  const unfinished = trials.filter((trial) => !isFinished(save, trial));
  return trials.filter((trial) => unfinished.indexOf(trial) < OPEN_AT_FIRST);
}

export function trialStanding(save: Save, trial: Trial): TrialStanding {
  const bests = bestsOn(save, trialOptions(trial));
  const rank = ({ entry }: Best): number => rankOf(parWon(trial, entry.score));
  const [wonBy] = bests.toSorted((a, b) => rank(b) - rank(a));
  const medal = wonBy && parWon(trial, wonBy.entry.score);
  const open = openTrials(save, trial.stage).includes(trial);
  return { bests, medal, wonBy, open, botsOpen: rankOf(medal) >= rankOf('gold') };
}

/** The open trial that follows this one in its stage. */
export function nextTrial(save: Save, trial: Trial): Trial | undefined {
  const trials = trialsOf(trial.stage);
  return trials.slice(trials.indexOf(trial) + 1).find((later) => trialStanding(save, later).open);
}

/** The first open trial among those with the lowest medal, in `stages`. Returns nothing once every one is an ace. */
export function weakestTrial(save: Save, stages: readonly Stage[]): Trial | undefined {
  const rank = (trial: Trial): number =>
    isFinished(save, trial) ? rankOf(trialStanding(save, trial).medal) : -1;
  const open = stages.flatMap((stage) => openTrials(save, stage));
  return open.filter((trial) => rank(trial) < rankOf('ace')).sort((a, b) => rank(a) - rank(b))[0];
}
