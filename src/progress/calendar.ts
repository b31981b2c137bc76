/** The daily challenge's past: the last five weeks, and the streak. */

import type { RunOptions, Stage } from '../game/index.ts';
import { type Best, bestsOn } from './bests.ts';
import { addDays, type Daily, dailyOf, dailySeed, dayOf, OPEN_DAYS } from './daily.ts';
import { isLate } from './records.ts';
import type { DailyEntry, Save } from './save.ts';

export interface Day {
  readonly day: string;
  readonly bests: readonly Best[];
  /** Either stage's challenge was played on the day itself, so the day counts in a streak. */
  readonly onTime: boolean;
}

export function dailyOptions(stage: Stage, day: string): RunOptions {
  return { stage, mode: 'arcade', seed: dailySeed(stage, day) };
}

/** The challenge that a course is, for a run on `playedOn`. One that has left the calendar is known by its record. */
export function dailyOfCourse(
  save: Save,
  { stage, mode, seed }: RunOptions,
  playedOn: string,
): Daily | undefined {
  if (mode !== 'arcade') return undefined;
  const day = save.records[stage].daily.find((entry) => entry.seed === seed)?.day;
  return day ? { day, late: playedOn > day } : dailyOf(stage, { playedOn, seed });
}

function runsOnTime({ records }: Save): DailyEntry[] {
  return Object.values(records).flatMap(({ daily }) => daily.filter((entry) => !isLate(entry)));
}

export function isPlayedOnTime(save: Save, day: string): boolean {
  return runsOnTime(save).some((entry) => entry.day === day);
}

/** The days that can be played, ending with today. */
export function calendarOf(save: Save, stage: Stage, today: string): Day[] {
  return Array.from({ length: OPEN_DAYS }, (_, i) => {
    const day = addDays(today, i + 1 - OPEN_DAYS);
    return { day, bests: bestsOn(save, dailyOptions(stage, day)), onTime: isPlayedOnTime(save, day) };
  });
}

/**
 * East of Greenwich, the last day that was filed by UTC ran on into the player's next one. That day is not missed, or
 * the change to their own date could break a streak.
 */
function dayOfGrace(runs: readonly DailyEntry[]): string | undefined {
  const last = runs
    .flatMap(({ byUtc, day }) => (byUtc ? day : []))
    .sort()
    .at(-1);
  return last && dayOf(`${last}T23:59:59Z`);
}

/**
 * The days in a row on which either stage's challenge was played on time. It stands until today is over, and may
 * reach tomorrow, whose challenge a link from further east can open.
 */
export function streakOf(save: Save, today: string): number {
  const runs = runsOnTime(save);
  const [played, grace] = [new Set(runs.map(({ day }) => day)), dayOfGrace(runs)];

  function endingOn(last: string): number {
    let days = 0;
    for (let day = last; played.has(day) || day === grace; day = addDays(day, -1))
      if (played.has(day)) days++;
    return days;
  }

  return Math.max(...[1, 0, -1].map((ahead) => endingOn(addDays(today, ahead))));
}
