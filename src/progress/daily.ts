/** The daily challenge. Its seed follows from the UTC date alone, so everyone has the same run with no server. */

import { stir } from '../game/random.ts';
import { STAGES, type Stage } from '../game/run.ts';

/** "2030-01-31", from a moment in ISO 8601 and UTC. */
export function dayOf(moment: string): string {
  return moment.slice(0, 10);
}

export function dailySeed(stage: Stage, moment: string): number {
  return stir(stir(Number(dayOf(moment).replaceAll('-', ''))) + STAGES.indexOf(stage));
}

export function isDaily(
  stage: Stage,
  { date, seed }: { readonly date: string; readonly seed: number },
): boolean {
  return seed === dailySeed(stage, date);
}
