/** The one ranking of the runs on a course, which the game's boards and the command's standings share. */

import { hasOneLife, type Run, type RunOptions } from '../game/index.ts';
import { type Replay, runId, type Speed } from '../replay/index.ts';

export interface Standing {
  readonly name?: string;
  readonly score: number;
  /** A run that states none ranks as one at full speed. */
  readonly speed?: Speed;
  /** Whether it finished a course of one life. Arcade and Classic rank by score alone. */
  readonly cleared: boolean;
  /** Tells apart runs with different buttons. */
  readonly id: string;
  /** The ids of the same name's lesser runs, by which they are known when they come again. */
  readonly beaten?: string[];
}

const MOST_BEATEN = 50;

/** A lesson can be farmed without end, and a run that began part-way was given points. */
export const isRanked = ({ mode, from }: RunOptions): boolean => mode !== 'lesson' && !from;

export const isSlowed = ({ speed = 100 }: Pick<Standing, 'speed'>): boolean => speed < 100;

/** `run` has played all of the replay. */
export function standingOf(replay: Replay, run: Run): Standing {
  const { name, speed } = replay;
  const cleared = run.mode !== 'classic' && hasOneLife(run) && run.cleared;
  return { ...(name && { name }), score: run.score, ...(speed && { speed }), cleared, id: runId(replay) };
}

/** By code unit, which no language setting changes. */
export const compareText = (a = '', b = ''): number => Number(a > b) - Number(a < b);

/** Negative if `a` ranks higher. Only runs that are alike in every field tie. */
function compareRuns(a: Standing, b: Standing): number {
  return (
    Number(isSlowed(a)) - Number(isSlowed(b)) ||
    Number(b.cleared) - Number(a.cleared) ||
    b.score - a.score ||
    (b.speed ?? 0) - (a.speed ?? 0) ||
    Number(!a.name) - Number(!b.name) ||
    compareText(a.name, b.name) ||
    compareText(a.id, b.id)
  );
}

/** Only the best run of a slot is kept. Runs with no name may be different people's, so each has its own. */
export function slotOf(run: Standing): string {
  return `${isSlowed(run) ? 'slowed' : 'full'}/${run.name ? `name/${run.name}` : `run/${run.id}`}`;
}

export const idsOf = ({ id, beaten = [] }: Standing): string[] => [id, ...beaten];

function withBeaten<Ranked extends Standing>(best: Ranked, lesser: Standing): Ranked {
  const ids = new Set([...idsOf(best), ...idsOf(lesser)]);
  ids.delete(best.id);
  return ids.size > 0 ? { ...best, beaten: [...ids].sort().slice(0, MOST_BEATEN) } : best;
}

/** Each slot's best, from the highest down, in whatever order `runs` come. A run that has come with a name keeps it. */
export function rankRuns<Ranked extends Standing>(runs: readonly Ranked[]): Ranked[] {
  const named = new Set(runs.filter(({ name }) => name).flatMap(idsOf));
  const slots = new Map<string, Ranked>();
  for (const run of runs.filter(({ name, id }) => name || !named.has(id)).sort(compareRuns)) {
    const best = slots.get(slotOf(run));
    slots.set(slotOf(run), best ? withBeaten(best, run) : run);
  }
  return [...slots.values()];
}
