/** What a trial is: a short written course with one life, and its pars. */

import type { Course } from './course.ts';

/** Lower-case letters, digits and hyphens. Links, saves and replays store it, so it never changes. */
// biome-ignore format: a table
export type TrialId =
  | 'first-light' | 'mirror' | 'spiral' | 'pendulum' | 'icebreaker' | 'fans'
  | 'escort' | 'whirl' | 'overtake' | 'hairline' | 'needle' | 'hailstorm'
  | 'low-road' | 'air-mail' | 'gold-run' | 'upside-down' | 'needlepoint' | 'old-mountain'
  | 'dry-tank' | 'stepping-stones' | 'crosswind' | 'rockfall' | 'keyholes' | 'the-snake';

/** From the lowest to the highest. */
export const PARS = ['bronze', 'silver', 'gold', 'ace'] as const;
export type Par = (typeof PARS)[number];

/** The least score at the finish that makes each par. */
export type Pars = Readonly<Record<Par, number>>;

export interface Trial {
  readonly id: TrialId;
  readonly stage: Course['stage'];
  /** Its name is the trial's id. */
  readonly course: Course;
  readonly pars: Pars;
  /** The replays of three bots' runs, lowest first. From the gold par, each beats the last by about the same ratio. */
  readonly bots: readonly string[];
  /** The last of them, which makes the ace par. */
  readonly ace: string;
}

/** The highest par that finishing with `score` makes. */
export function parWon({ pars }: Pick<Trial, 'pars'>, score: number): Par | undefined {
  return PARS.findLast((par) => score >= pars[par]);
}

/** The lowest par that `score` has yet to reach. */
export function nextPar({ pars }: Pick<Trial, 'pars'>, score: number): Par | undefined {
  return PARS.find((par) => score < pars[par]);
}
