/** The daily challenge. Its seed follows from a date alone, so everyone has the same run with no server. */

// biome-ignore-all lint/style/noRestrictedGlobals: calendar arithmetic, which reads no clock

import { baked } from '../art/baked.ts';
import { stir } from '../game/random.ts';
import { STAGES, type Stage } from '../game/run.ts';

/** The days, today included, whose challenge can be played. */
export const OPEN_DAYS = 35;

/** Time zones span 26 hours, so a friend's date can be this far ahead. */
const DAYS_AHEAD = 2;

const DAY_MILLISECONDS = 86_400_000;

export interface Daily {
  readonly day: string;
  /** The run began after that day. */
  readonly late: boolean;
}

/** "2030-01-31", as the calendar on the player's own wall has it at `moment`. */
export function dayOf(moment: string): string {
  const date = new Date(moment);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** A tool may have rewritten a file's moments in another zone. It throws for one that `Date` cannot read. */
export function inUtc(moment: string): string {
  return new Date(moment).toISOString();
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MILLISECONDS).toISOString().slice(0, 10);
}

export function dailySeed(stage: Stage, day: string): number {
  return stir(stir(Number(day.replaceAll('-', ''))) + STAGES.indexOf(stage));
}

/** Dates are slow to work out, and a run under way asks each second. */
const daysOpenOn = baked((day: string) =>
  Array.from({ length: DAYS_AHEAD + OPEN_DAYS }, (_, i) => addDays(day, DAYS_AHEAD - i)),
);

/** The challenge that an Arcade run with this seed plays, if any. */
export function dailyOf(
  stage: Stage,
  { playedOn, seed }: { readonly playedOn: string; readonly seed?: number },
): Daily | undefined {
  const day = daysOpenOn(playedOn).find((each) => dailySeed(stage, each) === seed);
  return day === undefined ? undefined : { day, late: day < playedOn };
}
