/** Rows of a board as the text of one link. */

import { encodeRuns, Refusal } from '../replay/index.ts';
import { readReplay } from './boards.ts';
import type { Racer } from './rivals.ts';

export interface Packed {
  /** In the board's order. In the text, the sender's run comes first. */
  readonly racers: readonly Racer[];
  readonly text: string;
}

/** The player's own runs go under `name`. Returns nothing if a replay is missing, or they are too many or too long. */
export function packRuns(racers: readonly Racer[], name: string | undefined): Packed | undefined {
  const ownFirst = racers.toSorted((a, b) => Number(b.who === 'you') - Number(a.who === 'you'));
  const replays = ownFirst.flatMap((racer) => {
    const replay = readReplay(racer.replay);
    return replay ? { ...replay, name: racer.who === 'you' ? name : racer.name, speed: racer.speed } : [];
  });
  try {
    return replays.length === racers.length ? { racers, text: encodeRuns(replays) } : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The most runs from the top of a board that `fits` allows. Bots are in every copy of the game, and stay behind. */
export function packTop(
  board: readonly Racer[],
  name: string | undefined,
  fits: (packed: Packed) => boolean,
): Packed | undefined {
  const people = board.filter(({ who, replay }) => who !== 'bot' && readReplay(replay));
  let most: Packed | undefined;
  for (let count = 1; count <= people.length; count++) {
    const packed = packRuns(people.slice(0, count), name);
    if (!packed || !fits(packed)) break;
    most = packed;
  }
  return most;
}
