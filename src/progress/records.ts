/** The tables of best runs. Adding to them is idempotent, so a run can be written as often as it scores. */

import type { SeededMode, Stage } from '../game/index.ts';
import { RULES_VERSION } from '../game/run.ts';
import { dailyOf, OPEN_DAYS } from './daily.ts';
import type { DailyEntry, Entry, Save, StageRecords } from './save.ts';

/** The places in each list. */
export const PLACES: Record<SeededMode, number> = { arcade: 5, classic: 1 };

/** Scores compete only within a list, so neither an easier run nor an older rule shuts a new score out. */
export type List = 'standard' | 'assisted' | 'old';

export type Identity = Pick<Entry, 'date' | 'seed'>;

export function keyOf({ date, seed }: Identity): string {
  return `${date} ${seed}`;
}

export function sameRun(a: Identity, b: Identity): boolean {
  return a.date === b.date && a.seed === b.seed;
}

export function isAssisted({ speed, continued }: Pick<Entry, 'speed' | 'continued'>): boolean {
  return speed < 100 || continued;
}

export function listOf(entry: Entry): List {
  if (entry.rules !== RULES_VERSION) return 'old';
  return isAssisted(entry) ? 'assisted' : 'standard';
}

export function isLate({ playedOn, day }: DailyEntry): boolean {
  return playedOn > day;
}

export function withoutReplay<Run extends Entry>(entry: Run): Run {
  const bare = { ...entry };
  delete bare.replay;
  return bare;
}

/** Of two equal scores, the earlier keeps its place. Of two copies of one run, the more complete is first. */
export function bestFirst(a: Entry, b: Entry): number {
  const earlier = Number(a.date > b.date) - Number(a.date < b.date);
  return b.score - a.score || earlier || a.speed - b.speed || Number(!a.replay) - Number(!b.replay);
}

/**
 * Each run once, and the best `places` of each list and `group`. A run that is still `waiting` pushes none out:
 * it may yet be slowed, and move to another list. A run whose replay has given way is followed by the next best
 * on its seed that has one, so that the course has a ghost again.
 */
function ranked<Run extends Entry>(
  entries: readonly Run[],
  places: number,
  waiting: readonly Identity[],
  group: (entry: Run) => string = () => '',
): Run[] {
  const seen = new Set<string>();
  const taken = new Map<string, number>();
  const hasGhost = new Map<string, boolean>();
  return entries.toSorted(bestFirst).filter((entry) => {
    const run = `${keyOf(entry)} ${entry.rules}`;
    const list = `${entry.rules} ${isAssisted(entry)} ${group(entry)}`;
    const place = taken.get(list) ?? 0;
    if (seen.has(run)) return false;
    seen.add(run);
    if (!waiting.some((other) => sameRun(other, entry))) taken.set(list, place + 1);
    const course = `${list} ${entry.seed}`;
    const stays = place < places || (hasGhost.get(course) === false && entry.replay !== undefined);
    if (stays && !hasGhost.get(course)) hasGhost.set(course, entry.replay !== undefined);
    return stays;
  });
}

/** Every day keeps its best score, on time and late. Only the latest days played keep their replays. */
function rankedByDay(entries: readonly DailyEntry[], waiting: readonly Identity[]): DailyEntry[] {
  const oldest = [...new Set(entries.map(({ day }) => day))].sort().at(-OPEN_DAYS) ?? '';
  const aged = entries.map((entry) => (entry.replay && entry.day < oldest ? withoutReplay(entry) : entry));
  return ranked(aged, 1, waiting, (entry) => `${entry.day} ${isLate(entry)}`);
}

/** Adds `more` to a stage's records. Of two copies of a run with one score, that in `more` is kept. */
export function withRecords(save: Save, stage: Stage, more: Partial<StageRecords>): Save {
  const { arcade, classic, daily, reached } = save.records[stage];
  const waiting = save.unfinished;
  const records = {
    arcade: more.arcade ? ranked([...more.arcade, ...arcade], PLACES.arcade, waiting) : arcade,
    classic: more.classic ? ranked([...more.classic, ...classic], PLACES.classic, waiting) : classic,
    daily: more.daily ? rankedByDay([...more.daily, ...daily], waiting) : daily,
    reached: Math.max(reached, more.reached ?? 0),
  };
  return { ...save, records: { ...save.records, [stage]: records } };
}

/**
 * Enters an Arcade or Classic run in its table, and under its day if its seed is a daily challenge's.
 * No score is no record, but a daily that is `over` counts even so.
 */
export function withEntry(save: Save, stage: Stage, mode: SeededMode, entry: Entry, over = false): Save {
  const scored = entry.score > 0;
  const day = mode === 'arcade' && (scored || over) ? dailyOf(stage, entry)?.day : undefined;
  return withRecords(save, stage, {
    ...(scored && { [mode]: [entry] }),
    ...(day && { daily: [{ ...entry, day }] }),
  });
}

/** Enters finishes of a trial. A lost attempt leaves nothing. */
export function withTrial(save: Save, id: string, ...finishes: readonly Entry[]): Save {
  const best = ranked([...finishes, ...(save.trials[id] ?? [])], 1, []);
  return { ...save, trials: { ...save.trials, [id]: best } };
}

export function withLesson(save: Save, stage: Stage): Save {
  return save.lessons.includes(stage) ? save : { ...save, lessons: [...save.lessons, stage] };
}

export function withMedals(save: Save, medals: readonly string[]): Save {
  return { ...save, medals: [...new Set([...save.medals, ...medals])] };
}

/** One list of a table, best first. */
export function tableOf(save: Save, stage: Stage, mode: SeededMode, list: List = 'standard'): Entry[] {
  const entries = save.records[stage][mode].filter((entry) => listOf(entry) === list);
  return list === 'old' ? entries : entries.slice(0, PLACES[mode]);
}

/** The save without one run's own records, so that the run is not compared with itself. */
export function withoutRecordsOf(save: Save, stage: Stage, run: Identity): Save {
  const others = <Run extends Entry>(table: Run[]): Run[] => table.filter((other) => !sameRun(other, run));
  const { arcade, classic, daily, reached } = save.records[stage];
  const records = { arcade: others(arcade), classic: others(classic), daily: others(daily), reached };
  const boards = Object.entries(save.boards).map(([key, board]) => [
    key,
    { ...board, own: others(board.own) },
  ]);
  return { ...save, records: { ...save.records, [stage]: records }, boards: Object.fromEntries(boards) };
}
