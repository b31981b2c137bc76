/** The runs that wait to be continued, and the one merge that settles two copies of a run: of a tab, or of a backup. */

import { hasOneLife } from '../game/index.ts';
import { type Identity, keyOf, sameRun } from './records.ts';
import type { Save, Unfinished } from './save.ts';

export const MOST_WAITING = 8;

/**
 * Runs that were quit wait beside those. There are two, so that quitting a run begun by a slip keeps the one before.
 * Tries at a short course are restarted all the time, and have two places of their own.
 */
export const MOST_QUIT = 2;

/** How many of the latest runs are remembered as over. */
export const MOST_ENDED = 1000;

type Runs = Pick<Save, 'unfinished' | 'ended'>;
export type Progress = Pick<Unfinished, 'section' | 'score' | 'steps'>;

/** Positive if `a` is further. A run's section and score never fall, and a checkpoint has no steps. */
export function compareProgress(a: Progress, b: Progress): number {
  return a.section - b.section || a.score - b.score || (a.steps ?? 0) - (b.steps ?? 0);
}

function latestFirst({ stored: a = '' }: Unfinished, { stored: b = '' }: Unfinished): number {
  return Number(a < b) - Number(a > b);
}

const isShort = ({ recording }: Unfinished): boolean => recording !== undefined && hasOneLife(recording);

/** The further copy of each run waits, unless the run is over. Of two copies that are alike, that in `first` stays. */
export function mergeWaiting(first: Runs, second: Runs): Runs {
  const ended = new Set([...first.ended, ...second.ended]);
  const copies = [...first.unfinished, ...second.unfinished].filter((run) => !ended.has(keyOf(run)));
  const furthest = copies.toSorted((a, b) => compareProgress(b, a) || latestFirst(a, b));
  const runs = [...new Set(copies)]
    .filter((run) => run === furthest.find((other) => sameRun(other, run)))
    .sort(latestFirst);
  const [quit, left] = [runs.filter((run) => run.quit), runs.filter((run) => !run.quit)];
  const undoable = [false, true].flatMap((short) =>
    quit.filter((run) => isShort(run) === short).slice(0, MOST_QUIT),
  );
  for (const run of quit) if (!undoable.includes(run)) ended.add(keyOf(run));
  const staying = [...undoable, ...left.slice(0, MOST_WAITING)];
  return {
    unfinished: runs.filter((run) => staying.includes(run)),
    ended: [...ended].sort().reverse().slice(0, MOST_ENDED),
  };
}

export function withWaiting(save: Save, run: Unfinished): Save {
  return { ...save, ...mergeWaiting({ unfinished: [run], ended: [] }, save) };
}

export function withEnded(save: Save, run: Identity): Save {
  return { ...save, ...mergeWaiting({ unfinished: [], ended: [keyOf(run)] }, save) };
}

/** Whether `run` could wait only by pushing out another. */
export function lacksRoom({ unfinished }: Save, run: Identity): boolean {
  return unfinished.filter((other) => !other.quit && !sameRun(other, run)).length >= MOST_WAITING;
}

/** Those of `runs` that neither wait in `save` nor are over: there was no room for them. */
export function pushedOut(save: Save, runs: readonly Unfinished[]): Unfinished[] {
  const isGone = (run: Unfinished): boolean =>
    !save.ended.includes(keyOf(run)) && !save.unfinished.some((other) => sameRun(other, run));
  return runs.filter((run, i) => isGone(run) && runs.findIndex((other) => sameRun(other, run)) === i);
}

/** The run as a checkpoint, which only Arcade has, and only a run that is on the records. */
export function checkpointOf({ recording, steps: _, ...checkpoint }: Unfinished): Unfinished | undefined {
  return !recording || (recording.mode === 'arcade' && !recording.practice) ? checkpoint : undefined;
}

export function withoutRecording(save: Save, run: Unfinished): Save {
  const left = checkpointOf(run) ?? [];
  return { ...save, unfinished: save.unfinished.flatMap((other) => (sameRun(other, run) ? left : other)) };
}
