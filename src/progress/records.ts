/** The tables of best runs. Adding to them is idempotent, so a run can be written as often as it scores. */

import type { SeededMode, Stage } from '../game/index.ts';
import { dailySeed, dayOf, isDaily } from './daily.ts';
import type { Entry, Save, StageRecords } from './save.ts';

export const PLACES: Record<SeededMode, number> = { arcade: 5, classic: 1 };

type Identity = Pick<Entry, 'date' | 'seed'>;

export function sameRun(a: Identity, b: Identity): boolean {
  return a.date === b.date && a.seed === b.seed;
}

/** Best first, each run once. Of two equal scores, the earlier keeps its place. */
function ranked(entries: readonly Entry[], places: number): Entry[] {
  const sorted = entries
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || Number(a.date > b.date) - Number(a.date < b.date));
  return sorted
    .filter((entry, i) => sorted.findIndex((other) => sameRun(entry, other)) === i)
    .slice(0, places);
}

function merged(records: StageRecords, more: Partial<StageRecords>): StageRecords {
  const dailies = [...records.daily, ...(more.daily ?? [])];
  const lastDay = dailies
    .map(({ date }) => dayOf(date))
    .sort()
    .at(-1);
  return {
    arcade: ranked([...records.arcade, ...(more.arcade ?? [])], PLACES.arcade),
    classic: ranked([...records.classic, ...(more.classic ?? [])], PLACES.classic),
    daily: ranked(
      dailies.filter(({ date }) => dayOf(date) === lastDay),
      1,
    ),
    reached: Math.max(records.reached, more.reached ?? 0),
  };
}

export function withRecords(save: Save, stage: Stage, more: Partial<StageRecords>): Save {
  return { ...save, records: { ...save.records, [stage]: merged(save.records[stage], more) } };
}

export function withEntry(save: Save, stage: Stage, mode: SeededMode, entry: Entry): Save {
  const daily = mode === 'arcade' && isDaily(stage, entry) ? [entry] : [];
  return withRecords(save, stage, { [mode]: [entry], daily });
}

export function withMedals(save: Save, medals: readonly string[]): Save {
  return { ...save, medals: [...new Set([...save.medals, ...medals])] };
}

/** `theirs`, as another tab wrote it, with all that `ours` has achieved. */
export function mergeSaves(theirs: Save, ours: Save): Save {
  const withComets = withRecords(theirs, 'comets', ours.records.comets);
  return withMedals(withRecords(withComets, 'ridge', ours.records.ridge), ours.medals);
}

export function bestScore(save: Save, stage: Stage, mode: SeededMode): number {
  return Math.max(0, ...save.records[stage][mode].map(({ score }) => score));
}

export function dailyBest(save: Save, stage: Stage, now: string): Entry | undefined {
  return save.records[stage].daily.find(({ seed }) => seed === dailySeed(stage, now));
}
