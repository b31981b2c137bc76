/** How the runs of a link, once they are checked, join their boards. Nothing here touches the player's records. */

import type { RunOptions } from '../game/index.ts';
import { boardOf, withBoard } from './boards.ts';
import { isRanked, slotOf } from './ranking.ts';
import { ownRuns, racersOn } from './rivals.ts';
import type { Rival, Save } from './save.ts';

export interface Arrival {
  readonly options: RunOptions;
  readonly rival: Rival;
}

/** A run is `known` if its name has as good a run on the board, or it is the player's own come back. */
export type Joining = 'new' | 'known' | 'unranked' | 'noRoom';

export interface Joined {
  readonly save: Save;
  /** For each arrival. */
  readonly joinings: Joining[];
  /** How many boards gave way to the new ones. */
  readonly boardsLost: number;
}

function joiningOf(before: Save, after: Save, { options, rival }: Arrival): Joining {
  if (!isRanked(options)) return 'unranked';
  const held = (save: Save): Rival | undefined =>
    boardOf(save, options)?.rivals.find((other) => slotOf(other) === slotOf(rival));
  if (!held(after)) return 'noRoom';
  const isShown = racersOn(after, options).some(({ slot }) => slot === slotOf(rival));
  return isShown && held(before)?.id !== held(after)?.id ? 'new' : 'known';
}

/** A board that begins takes a copy of the player's best there, which the records may drop. */
export function joinBoards(start: Save, arrivals: readonly Arrival[], now: string): Joined {
  const seen = new Set(Object.keys(start.boards));
  let save = start;
  const joinings = arrivals.map((arrival) => {
    const [{ options, rival }, before] = [arrival, save];
    if (isRanked(options))
      save = withBoard(save, options, now, { joined: now, rivals: [rival], own: ownRuns(save, options) });
    for (const key in save.boards) seen.add(key);
    return joiningOf(before, save, arrival);
  });
  return { save, joinings, boardsLost: seen.size - Object.keys(save.boards).length };
}
