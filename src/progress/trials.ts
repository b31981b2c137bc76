/** How the player stands in the trials: each one's best and par, and which are open. */

import { type RunOptions, type Stage, TRIALS } from '../game/index.ts';
import { PARS, type Par, parWon, type Trial } from '../game/trials.ts';
import { type Best, bestsOn, scoreOf } from './bests.ts';
import type { Save } from './save.ts';

const OPEN_AT_FIRST = 3;

export interface TrialStanding {
  /** Empty until the trial is finished. */
  readonly bests: readonly Best[];
  /** The highest that any finish has made, and the finish that made it. One at full speed comes first. */
  readonly par?: Par;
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
export function rankOf(par: Par | undefined): number {
  return par ? PARS.indexOf(par) + 1 : 0;
}

export function isFinished(save: Save, { id }: Trial): boolean {
  return save.trials[id]?.[0] !== undefined;
}

/** Each finish opens one more in its stage's order, and also the trial that follows it. */
function openTrials(save: Save, stage: Stage): Trial[] {
  const trials = trialsOf(stage);
  const finished = trials.map((trial) => isFinished(save, trial));
  const count = OPEN_AT_FIRST + finished.filter(Boolean).length;
  return trials.filter(
    ({ id }, i) => i < count || finished[i] || finished[i - 1] || save.opened.includes(id),
  );
}

export function trialStanding(save: Save, trial: Trial): TrialStanding {
  const bests = bestsOn(save, trialOptions(trial));
  const rank = ({ entry }: Best): number => rankOf(parWon(trial, entry.score));
  const [wonBy] = bests.toSorted((a, b) => rank(b) - rank(a));
  const par = wonBy && parWon(trial, wonBy.entry.score);
  const open = openTrials(save, trial.stage).includes(trial);
  return { bests, par, wonBy, open, botsOpen: rankOf(par) >= rankOf('gold') };
}

/** The sum of a stage's bests. */
export function trialsTotal(save: Save, stage: Stage): number {
  return trialsOf(stage).reduce((sum, trial) => sum + (scoreOf(bestsOn(save, trialOptions(trial))) ?? 0), 0);
}

/** The open trial that follows this one in its stage. */
export function nextTrial(save: Save, trial: Trial): Trial | undefined {
  const trials = trialsOf(trial.stage);
  return trials.slice(trials.indexOf(trial) + 1).find((later) => trialStanding(save, later).open);
}

/** The first open trial among those with the lowest par, in `stages`. Returns nothing once every one is an ace. */
export function weakestTrial(save: Save, stages: readonly Stage[]): Trial | undefined {
  const rank = (trial: Trial): number =>
    isFinished(save, trial) ? rankOf(trialStanding(save, trial).par) : -1;
  const open = stages.flatMap((stage) => openTrials(save, stage));
  return open.filter((trial) => rank(trial) < rankOf('ace')).sort((a, b) => rank(a) - rank(b))[0];
}
