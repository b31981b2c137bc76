/** The daily challenge's past: the last five weeks, and the streak. */

import type { Stage } from '../game/index.ts';
import { addDays, dayOf, OPEN_DAYS } from './daily.ts';
import { dailyBest, isLate } from './records.ts';
import type { DailyEntry, Save } from './save.ts';

export interface Day {
  readonly day: string;
  readonly best?: DailyEntry;
  /** Either stage's challenge was played on the day itself, so the day counts in a streak. */
  readonly onTime: boolean;
}

function daysOnTime({ records }: Save): Set<string> {
  const entries = Object.values(records).flatMap(({ daily }) => daily);
  return new Set(entries.filter((entry) => !isLate(entry)).map(({ day }) => day));
}

/** The days that can be played, ending with today. */
export function calendarOf(save: Save, stage: Stage, now: string): Day[] {
  const onTime = daysOnTime(save);
  return Array.from({ length: OPEN_DAYS }, (_, i) => {
    const day = addDays(now, i + 1 - OPEN_DAYS);
    return { day, best: dailyBest(save, stage, day), onTime: onTime.has(day) };
  });
}

/** The days in a row on which either stage's challenge was played on time. It stands until today is over. */
export function streakOf(save: Save, now: string): number {
  const played = daysOnTime(save);
  const last = played.has(dayOf(now)) ? now : addDays(now, -1);
  let days = 0;
  while (played.has(addDays(last, -days))) days++;
  return days;
}
