/** The daily challenge. Its seed follows from the UTC date alone, so everyone has the same run with no server. */

import { stir } from '../game/random.ts';
import { STAGES, type Stage } from '../game/run.ts';

/** The days, today included, whose challenge can be played. */
export const OPEN_DAYS = 35;

const DAY_MILLISECONDS = 86_400_000;

/** "2030-01-31", from a moment in ISO 8601 and UTC. */
export function dayOf(moment: string): string {
  return moment.slice(0, 10);
}

/** The day that is `days` after the day of `moment`. */
export function addDays(moment: string, days: number): string {
  // biome-ignore lint/style/noRestrictedGlobals: calendar arithmetic, which reads no clock
  return dayOf(new Date(Date.parse(dayOf(moment)) + days * DAY_MILLISECONDS).toISOString());
}

export function dailySeed(stage: Stage, moment: string): number {
  return stir(stir(Number(dayOf(moment).replaceAll('-', ''))) + STAGES.indexOf(stage));
}

/** The challenge that an Arcade run with this seed plays, if any, and whether the run began after its day. */
export function dailyOf(
  stage: Stage,
  { date, seed }: { readonly date: string; readonly seed: number },
): { readonly day: string; readonly late: boolean } | undefined {
  for (let ago = 0; ago < OPEN_DAYS; ago++) {
    const day = addDays(date, -ago);
    if (dailySeed(stage, day) === seed) return { day, late: ago > 0 };
  }
  return undefined;
}
