/** What a trial is: a short written course with one life, and the scores that win its medals. */

import type { Stage } from './run.ts';

/** From the lowest to the highest. */
export const PARS = ['bronze', 'silver', 'gold', 'ace'] as const;
export type Par = (typeof PARS)[number];

export interface Trial {
  /** Lower-case letters, digits and hyphens. Links, saves and replays store it, so it never changes. */
  readonly id: string;
  readonly stage: Stage;
  readonly name: string;
  /** The trial's one idea, in a short line. */
  readonly idea: string;
  /** The least score at the finish that wins each medal. */
  readonly pars: Readonly<Record<Par, number>>;
  /** The replay of a bot's run that makes the ace par. */
  readonly ace: string;
}

/** The best medal that finishing with `score` wins. */
export function parWon({ pars }: Trial, score: number): Par | undefined {
  return PARS.findLast((par) => score >= pars[par]);
}

/** The lowest par that `score` has yet to reach. */
export function nextPar({ pars }: Trial, score: number): Par | undefined {
  return PARS.find((par) => score < pars[par]);
}
