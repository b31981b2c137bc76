/** The tables of best runs. Adding to them is idempotent, so a run can be written as often as it scores. */

import type { Mode, SeededMode, Stage } from '../game/index.ts';
import { RULES_VERSION, STAGES } from '../game/run.ts';
import { dailyOf, dayOf, OPEN_DAYS } from './daily.ts';
import type { DailyEntry, Entry, Save, StageRecords } from './save.ts';

/** The places in each list. */
export const PLACES: Record<SeededMode, number> = { arcade: 5, classic: 1 };

/** Scores compete only within a list, so neither an easier run nor an older rule shuts a new score out. */
export type List = 'standard' | 'assisted' | 'old';

export type Identity = Pick<Entry, 'date' | 'seed'>;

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

export function isLate({ date, day }: DailyEntry): boolean {
  return dayOf(date) > day;
}

export function withoutReplay<Run extends Entry>(entry: Run): Run {
  const bare = { ...entry };
  delete bare.replay;
  return bare;
}

/** Of two equal scores, the earlier keeps its place. Of two copies of one run, the more complete is first. */
function bestFirst(a: Entry, b: Entry): number {
  const earlier = Number(a.date > b.date) - Number(a.date < b.date);
  return b.score - a.score || earlier || a.speed - b.speed || Number(!a.replay) - Number(!b.replay);
}

/**
 * Each run once, and the best `places` of each list and `group`. A run that is still `waiting` pushes none out:
 * it may yet be slowed, and move to another list.
 */
function ranked<Run extends Entry>(
  entries: readonly Run[],
  places: number,
  waiting: readonly Identity[],
  group: (entry: Run) => string = () => '',
): Run[] {
  const seen = new Set<string>();
  const taken = new Map<string, number>();
  return entries.toSorted(bestFirst).filter((entry) => {
    const run = `${entry.date} ${entry.seed} ${entry.rules}`;
    const list = `${entry.rules} ${isAssisted(entry)} ${group(entry)}`;
    const place = taken.get(list) ?? 0;
    if (seen.has(run)) return false;
    seen.add(run);
    if (!waiting.some((other) => sameRun(other, entry))) taken.set(list, place + 1);
    return place < places;
  });
}

/** Every day keeps its best score, on time and late. Only the latest days played keep their replays. */
function rankedByDay(entries: readonly DailyEntry[], waiting: readonly Identity[]): DailyEntry[] {
  const best = ranked(entries, 1, waiting, (entry) => `${entry.day} ${isLate(entry)}`);
  const oldest = [...new Set(best.map(({ day }) => day))].sort().at(-OPEN_DAYS) ?? '';
  return best.map((entry) => (entry.replay && entry.day < oldest ? withoutReplay(entry) : entry));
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

/** Enters an Arcade or Classic run in its table, and under its day if its seed is a daily challenge's. */
export function withEntry(save: Save, stage: Stage, mode: Mode, entry: Entry): Save {
  if (entry.score === 0) return save;
  if (mode === 'classic') return withRecords(save, stage, { classic: [entry] });
  if (mode !== 'arcade') return save;
  const day = dailyOf(stage, entry)?.day;
  return withRecords(save, stage, { arcade: [entry], daily: day ? [{ ...entry, day }] : undefined });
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

/**
 * `base`, with all that `other` has achieved. Settings and waiting runs stay those of `base`, and so does
 * its copy of a run that both have at one score: two tabs that each kept their own would never stop writing.
 */
export function mergeSaves(base: Save, other: Save): Save {
  let save = { ...withMedals(base, other.medals), records: other.records };
  for (const stage of STAGES) save = withRecords(save, stage, base.records[stage]);
  for (const stage of other.lessons) save = withLesson(save, stage);
  for (const [id, finishes] of Object.entries(other.trials))
    save = withTrial(save, id, ...(base.trials[id] ?? []), ...finishes);
  return save;
}

/** One list of a table, best first. Trials and lessons have no table. */
export function tableOf(save: Save, stage: Stage, mode: Mode, list: List = 'standard'): Entry[] {
  if (mode !== 'arcade' && mode !== 'classic') return [];
  const entries = save.records[stage][mode].filter((entry) => listOf(entry) === list);
  return list === 'old' ? entries : entries.slice(0, PLACES[mode]);
}

/** Classic plays the same under every version of the rules, so its older scores still stand. */
export function bestScore(save: Save, stage: Stage, mode: Mode, list: List = 'standard'): number {
  const older = mode === 'classic' ? tableOf(save, stage, mode, 'old') : [];
  const alike = older.filter((entry) => isAssisted(entry) === (list === 'assisted'));
  return Math.max(0, ...[...tableOf(save, stage, mode, list), ...alike].map(({ score }) => score));
}

/** The best finish of a trial, assisted or not. */
export function trialBest(save: Save, id: string): Entry | undefined {
  return save.trials[id]?.[0];
}

/** A day's best, late or not. `moment` is the day, or any time in it. */
export function dailyBest(save: Save, stage: Stage, moment: string): DailyEntry | undefined {
  const runs = save.records[stage].daily.filter(({ day }) => day === dayOf(moment));
  return runs.find((entry) => listOf(entry) === 'standard') ?? runs[0];
}

interface Course {
  readonly stage: Stage;
  readonly mode: Mode;
  readonly seed?: number;
  readonly trial?: string;
}

function runsOn(save: Save, { stage, mode, seed, trial }: Course): readonly Entry[] {
  if (trial !== undefined) return save.trials[trial] ?? [];
  const { arcade, daily, classic } = save.records[stage];
  const runs = mode === 'arcade' ? [...arcade, ...daily] : mode === 'classic' ? classic : [];
  return runs.filter((entry) => entry.seed === seed);
}

/** The player's best run on a course that can be raced: it has a replay, and began at the start. */
export function ghostFor(save: Save, course: Course): Entry | undefined {
  return runsOn(save, course)
    .filter((entry) => entry.replay && !entry.continued && listOf(entry) !== 'old')
    .sort(bestFirst)[0];
}
