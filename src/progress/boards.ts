/** The stored boards: one for each course on which a rival's run has been opened. They merge alike in any order. */

import type { RunOptions } from '../game/index.ts';
import { courseKey, decodeReplay, encodeReplay, Refusal, type Replay } from '../replay/index.ts';
import { isSlowed, rankRuns, slotOf } from './ranking.ts';
import { bestFirst, isAssisted } from './records.ts';
import type { Board, OwnRun, Rival, Save } from './save.ts';

/** On one board, at full speed and again slowed. */
export const MOST_RIVALS = 30;
export const MOST_BOARDS = 100;

type Boards = Save['boards'];

const later = (a: string, b: string): string => (a > b ? a : b);

export function boardOf(save: Save, options: RunOptions): Board | undefined {
  return save.boards[courseKey(options)];
}

/** A stored replay; or nothing if it is damaged, which then costs only itself. */
export function readReplay(text: string): Replay | undefined {
  try {
    return decodeReplay(text);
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

function mergeBoard(a: Board, b: Board): Board {
  const times = (board: Board, slot: string): number => board.forgotten[slot] ?? 0;
  const slots = [...new Set(Object.keys({ ...a.forgotten, ...b.forgotten }))].sort();
  const current = (board: Board, other: Board): Rival[] =>
    board.rivals.filter((run) => times(board, slotOf(run)) >= times(other, slotOf(run)));
  const rivals = rankRuns([...current(a, b), ...current(b, a)]);
  const [choice] = [a.choice, b.choice]
    .filter((each) => each !== undefined)
    .sort((x, y) => Number(x.made < y.made) - Number(x.made > y.made));
  return {
    course: a.course,
    joined: later(a.joined, b.joined),
    own: bestOwnRuns([...a.own, ...b.own]),
    rivals: [false, true].flatMap((slowed) =>
      rivals.filter((run) => isSlowed(run) === slowed).slice(0, MOST_RIVALS),
    ),
    forgotten: Object.fromEntries(slots.map((slot) => [slot, Math.max(times(a, slot), times(b, slot))])),
    ...(choice && { choice }),
  };
}

/** The boards that a run joined most lately come first, and stay. */
export function mergeBoards(a: Boards, b: Boards): Boards {
  const merged = Object.entries({ ...b, ...a }).map(([key, board]) => {
    const other = b[key];
    return [key, other && other !== board ? mergeBoard(board, other) : board] as const;
  });
  const order = ([key, { joined }]: (typeof merged)[number]): string => `${joined} ${key}`;
  return Object.fromEntries(merged.sort((x, y) => (order(x) < order(y) ? 1 : -1)).slice(0, MOST_BOARDS));
}

/** Merges `change` into the course's board, which it begins if there is none. */
export function withBoard(save: Save, options: RunOptions, now: string, change: Partial<Board>): Save {
  const course = encodeReplay({ options, buttons: [], score: 0 });
  const board = boardOf(save, options) ?? { course, joined: now, own: [], rivals: [], forgotten: {} };
  const changed = mergeBoard({ ...board, ...change }, board);
  const boards = { ...save.boards, [courseKey(options)]: changed };
  return { ...save, boards: mergeBoards(boards, {}) };
}

/** The rival leaves the board in every tab and backup too, until a link brings them back. */
export function withoutRival(save: Save, options: RunOptions, slot: string, now: string): Save {
  const { rivals = [], forgotten = {} } = boardOf(save, options) ?? {};
  return withBoard(save, options, now, {
    rivals: rivals.filter((run) => slotOf(run) !== slot),
    forgotten: { ...forgotten, [slot]: (forgotten[slot] ?? 0) + 1 },
  });
}

export function withChoice(save: Save, options: RunOptions, slot: string, now: string): Save {
  return withBoard(save, options, now, { choice: { slot, made: now } });
}
