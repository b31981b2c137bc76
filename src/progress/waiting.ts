/** The runs that were closed part-way, and wait to be continued. */

import { type Identity, sameRun } from './records.ts';
import type { Save, Unfinished } from './save.ts';

export const MOST_WAITING = 8;

/** The oldest waiting run, if `run` is new and there is no room for it. Tell the player before it goes. */
export function crowdedOut({ unfinished }: Save, run: Identity): Unfinished | undefined {
  const full = unfinished.length >= MOST_WAITING && !unfinished.some((other) => sameRun(other, run));
  return full ? unfinished.at(-1) : undefined;
}

export function withoutWaiting(save: Save, run: Identity): Save {
  return { ...save, unfinished: save.unfinished.filter((other) => !sameRun(other, run)) };
}

/** Puts `run` at the front, in place of its earlier self or of the run that it crowds out. */
export function withWaiting(save: Save, run: Unfinished): Save {
  const { unfinished } = withoutWaiting(save, crowdedOut(save, run) ?? run);
  return { ...save, unfinished: [run, ...unfinished] };
}
