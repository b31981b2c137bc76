/** The stored boards: one for each course on which a rival's run has been opened. They merge alike in any order. */

import type { RunOptions } from '../game/index.ts';
import { courseKey, decodeReplay, encodeCourse, Refusal, type Replay } from '../replay/index.ts';
import { compareText, isSlowed, rankRuns, slotOf } from './ranking.ts';
import { bestFirst, isAssisted } from './records.ts';
import type { Board, OwnRun, Rival, Save } from './save.ts';

/** On one board, at full speed and again slowed. */
const MOST_RIVALS = 30;
export const MOST_BOARDS = 100;

type Boards = Save['boards'];

const later = (a: string, b: string): string => (a > b ? a : b);

export function boardOf(save: Save, options: RunOptions): Board | undefined {
  return save.boards[courseKey(options)];
}

export function hasBoardsOf(save: Save, other: Save): boolean {
  return Object.keys(other.boards).every((key) => save.boards[key]);
}

/** A stored replay; or nothing if there is none or it is damaged, which then costs only itself. */
export function readReplay(text: string | undefined): Replay | undefined {
  try {
    return text === undefined ? undefined : decodeReplay(text);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The best run at each speed, and the best that has a replay, best first. */
export function bestOwnRuns(runs: readonly OwnRun[]): OwnRun[] {
  const order = (a: OwnRun, b: OwnRun): number => Number(b.cleared) - Number(a.cleared) || bestFirst(a, b);
  return [false, true].flatMap((assisted) => {
    const alike = runs.filter((run) => isAssisted(run) === assisted).sort(order);
    return [...new Set([alike[0], alike.find(({ replay }) => replay)])].filter((run) => run !== undefined);
  });
}

function emptyBoard(options: RunOptions, joined: string): Board {
  return { course: encodeCourse(options), joined, own: [], rivals: [], forgotten: {} };
}

function mergeBoard(a: Board, b: Board): Board {
  const times = (board: Board, slot: string): number => board.forgotten[slot] ?? 0;
  const slots = [...new Set(Object.keys({ ...a.forgotten, ...b.forgotten }))].sort();
  const current = (board: Board, other: Board): Rival[] =>
    board.rivals.filter((run) => times(board, slotOf(run)) >= times(other, slotOf(run)));
  // Of two copies of a run, the checked one stays. Else their text decides, as a made course may have two names.
  const copies = [...current(a, b), ...current(b, a)].sort(
    (x, y) => Number(!x.checked) - Number(!y.checked) || compareText(x.replay, y.replay),
  );
  const rivals = rankRuns(copies);
  const [choice] = [a.choice, b.choice]
    .filter((each) => each !== undefined)
    .sort((x, y) => compareText(y.made, x.made) || compareText(y.slot, x.slot) || y.best - x.best);
  return {
    course: later(a.course, b.course),
    joined: later(a.joined, b.joined),
    own: bestOwnRuns([...a.own, ...b.own]),
    rivals: [false, true].flatMap((slowed) =>
      rivals.filter((run) => isSlowed(run) === slowed).slice(0, MOST_RIVALS),
    ),
    forgotten: Object.fromEntries(slots.map((slot) => [slot, Math.max(times(a, slot), times(b, slot))])),
    ...(choice && { choice }),
  };
}

/** Whether a board's key is a made course's. Its board is the only copy of it. */
export const isMade = (key: string): boolean => key.includes('/course/');

/** A made course that came by a link. It outlasts its forgotten rivals, if the player has a run on it. */
export function isReceived(key: string, { rivals, own, forgotten }: Board): boolean {
  return isMade(key) && (rivals.length > 0 || (own.length > 0 && Object.keys(forgotten).length > 0));
}

/**
 * The boards that a run joined most lately come first, and stay. The game's own courses, made courses that were
 * received and those that were only played are counted apart, so that no daily pushes out a friend's course.
 */
export function mergeBoards(a: Boards, b: Boards): Boards {
  const merged = Object.entries({ ...b, ...a }).map(([key, board]) => {
    const other = b[key];
    return [key, other && other !== board ? mergeBoard(board, other) : board] as const;
  });
  const order = ([key, { joined }]: (typeof merged)[number]): string => `${joined} ${key}`;
  const counts = { given: 0, received: 0, played: 0 };
  const hasRoom = ([key, board]: (typeof merged)[number]): boolean =>
    ++counts[!isMade(key) ? 'given' : isReceived(key, board) ? 'received' : 'played'] <= MOST_BOARDS;
  return Object.fromEntries(merged.sort((x, y) => (order(x) < order(y) ? 1 : -1)).filter(hasRoom));
}

/** A backup's word that a run was checked proves nothing. */
export function uncheckedBoards(boards: Boards): Boards {
  const unchecked = (board: Board): Board => ({
    ...board,
    rivals: board.rivals.map(({ checked: _, ...run }) => run),
  });
  return Object.fromEntries(Object.entries(boards).map(([key, board]) => [key, unchecked(board)]));
}

/** Merges `change` into the course's board, which it begins if there is none. A choice replaces the last. */
export function withBoard(save: Save, options: RunOptions, now: string, change: Partial<Board>): Save {
  const board = boardOf(save, options) ?? emptyBoard(options, now);
  const changed = mergeBoard({ ...board, ...change }, { ...board, choice: undefined });
  return { ...save, boards: mergeBoards({ ...save.boards, [courseKey(options)]: changed }, {}) };
}

/** The rival leaves the board in every tab and backup too, until a link brings them back. */
export function withoutRival(save: Save, options: RunOptions, slot: string, now: string): Save {
  const { rivals = [], forgotten = {} } = boardOf(save, options) ?? {};
  return withBoard(save, options, now, {
    rivals: rivals.filter((run) => slotOf(run) !== slot),
    forgotten: { ...forgotten, [slot]: (forgotten[slot] ?? 0) + 1 },
  });
}
