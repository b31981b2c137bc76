/** How the player stands in the trials: each one's best and medal, and which are open. */

import { type Stage, TRIALS } from '../game/index.ts';
import { PARS, type Par, parWon, type Trial } from '../game/trials.ts';
import { trialBest } from './records.ts';
import type { Entry, Save } from './save.ts';

const OPEN_AT_FIRST = 3;

export interface TrialStanding {
  readonly best?: Entry;
  readonly medal?: Par;
  readonly open: boolean;
  /** The ace run may be watched and raced. */
  readonly aceOpen: boolean;
}

export function trialsOf(stage: Stage): Trial[] {
  return TRIALS.filter((trial) => trial.stage === stage);
}

/** 0 for none, 1 for bronze, up to 4 for ace. */
export function rankOf(medal: Par | undefined): number {
  return medal ? PARS.indexOf(medal) + 1 : 0;
}

/** Each finish opens the next closed trial of its stage, so three are always left to choose from. */
function openTrials(save: Save, stage: Stage): Trial[] {
  const trials = trialsOf(stage);
  const unfinished = trials.filter(({ id }) => !trialBest(save, id));
  return trials.filter((trial) => unfinished.indexOf(trial) < OPEN_AT_FIRST);
}

export function trialStanding(save: Save, trial: Trial): TrialStanding {
  const best = trialBest(save, trial.id);
  const medal = best && parWon(trial, best.score);
  const open = openTrials(save, trial.stage).some(({ id }) => id === trial.id);
  return { best, medal, open, aceOpen: rankOf(medal) >= rankOf('gold') };
}

/** The open trial that follows this one in its stage. */
export function nextTrial(save: Save, { id, stage }: Trial): Trial | undefined {
  const trials = trialsOf(stage);
  const later = trials.slice(trials.findIndex((trial) => trial.id === id) + 1);
  return later.find((trial) => trialStanding(save, trial).open);
}

/** The first open trial among those with the lowest medal, in `stages`. Returns nothing once every one is an ace. */
export function weakestTrial(save: Save, stages: readonly Stage[]): Trial | undefined {
  const rank = (trial: Trial): number => {
    const { best, medal } = trialStanding(save, trial);
    return best ? rankOf(medal) : -1;
  };
  const open = stages.flatMap((stage) => openTrials(save, stage));
  return open.filter((trial) => rank(trial) < rankOf('ace')).sort((a, b) => rank(a) - rank(b))[0];
}
