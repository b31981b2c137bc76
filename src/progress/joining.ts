/** How runs join their boards: those of a link, once they are checked, and one that the player sends. */

import type { RunOptions } from '../game/index.ts';
import { courseKey } from '../replay/index.ts';
import { boardOf, withBoard } from './boards.ts';
import { idsOf, isRanked, slotOf } from './ranking.ts';
import { hasMatched, isEcho, ownRuns, type Racer } from './rivals.ts';
import type { Rival, Save } from './save.ts';

export interface Arrival {
  readonly options: RunOptions;
  readonly rival: Rival;
}

/** A run is `known` if the board has met it before, or it is the player's own come back. */
export type Joining = 'new' | 'known' | 'unranked' | 'noRoom';

export interface Joined {
  readonly save: Save;
  /** One for each arrival, in no particular order. */
  readonly joinings: Joining[];
}

type Course = { readonly options: RunOptions; readonly rivals: Rival[] };

function byCourse(arrivals: readonly Arrival[]): Map<string, Course> {
  const courses = new Map<string, Course>();
  for (const { options, rival } of arrivals) {
    const key = courseKey(options);
    if (!courses.has(key)) courses.set(key, { options, rivals: [] });
    courses.get(key)?.rivals.push(rival);
  }
  return courses;
}

function hasMet(board: readonly Rival[], run: Rival): boolean {
  return board.some((row) => (!run.name || slotOf(row) === slotOf(run)) && idsOf(row).includes(run.id));
}

function joiningsOf(before: Save, after: Save, { options, rivals }: Course): Joining[] {
  const [earlier = [], later = []] = [before, after].map((save) => boardOf(save, options)?.rivals);
  const own = ownRuns(after, options);
  const counted = new Set<string>();
  return rivals.map((run) => {
    const key = `${slotOf(run)} ${run.id}`;
    if (counted.has(key) || hasMet(earlier, run) || isEcho(run, own, after.settings.name)) return 'known';
    counted.add(key);
    if (later.some((row) => slotOf(row) === slotOf(run))) return 'new';
    return hasMet(later, run) ? 'known' : 'noRoom';
  });
}

/** Touches nothing but boards. Each takes a copy of the player's best there, which the records may one day drop. */
export function joinBoards(before: Save, arrivals: readonly Arrival[], now: string): Joined {
  const courses = byCourse(arrivals.filter(({ options }) => isRanked(options)));
  let save = before;
  for (const { options, rivals } of courses.values())
    save = withBoard(save, options, now, { joined: now, rivals, own: ownRuns(before, options) });
  const joinings = [
    ...[...courses.values()].flatMap((course) => joiningsOf(before, save, course)),
    ...arrivals.filter(({ options }) => !isRanked(options)).map(() => 'unranked' as const),
  ];
  return { save, joinings };
}

/** A run that is sent will be answered. It begins a board if the records have no place for it, as for a crash. */
export function withSent(save: Save, options: RunOptions, sent: Racer, now: string): Save {
  const { entry, cleared } = sent;
  if (!entry?.replay || entry.continued || !isRanked(options)) return save;
  if (hasMatched(ownRuns(save, options), sent)) return save;
  return withBoard(save, options, now, { own: [{ ...entry, cleared }] });
}
