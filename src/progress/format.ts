/** The save as the store needs it, with the order in which its parts give way when storage is full. */

import { hasBoardsOf, isMade } from './boards.ts';
import { mergeSaves } from './merge.ts';
import { withoutReplay } from './records.ts';
import { byStage, EMPTY_SAVE, type Entry, readSave, type Save } from './save.ts';
import { withoutRecording } from './waiting.ts';

const firstQuarter = <Item>(items: readonly Item[]): Set<Item> =>
  new Set(items.slice(0, Math.ceil(items.length / 4)));

function mapValues<Value>(
  table: Record<string, Value>,
  change: (value: Value) => Value,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(table).map(([key, value]) => [key, change(value)]));
}

/** A quarter of the rivals go: those of the quietest boards first, from the lowest place up. A made course keeps one. */
function withFewerRivals(save: Save): Save | undefined {
  const dropped = firstQuarter(
    Object.entries(save.boards)
      .flatMap(([key, { rivals }]) => rivals.slice(isMade(key) ? 1 : 0))
      .reverse(),
  );
  if (dropped.size === 0) return undefined;
  const boards = mapValues(save.boards, (board) => ({
    ...board,
    rivals: board.rivals.filter((run) => !dropped.has(run)),
  }));
  // An emptied board would still hold its course, which for a made one is the larger part.
  const kept = Object.entries(boards).filter(([, { rivals, own }]) => rivals.length + own.length > 0);
  return { ...save, boards: Object.fromEntries(kept) };
}

/** The records that have a replay, from the one that would be missed least: past days, low places, then bests. */
function replaysByWorth(save: Save): Entry[] {
  const stages = Object.values(save.records);
  const days = stages.flatMap(({ daily }) => daily).sort((a, b) => a.day.localeCompare(b.day));
  const tables: Entry[][] = [
    ...Object.values(save.boards).map(({ own }) => own),
    ...stages.flatMap(({ classic, arcade }) => [classic, arcade]),
    ...Object.values(save.trials),
  ];
  const placed = tables.flatMap((table) => table.map((entry, place) => ({ entry, place })));
  const lowestFirst = placed.sort((a, b) => b.place - a.place).map(({ entry }) => entry);
  return [...days, ...lowestFirst].filter(({ replay }) => replay !== undefined);
}

/** A quarter of the player's replays go, and no score or medal. */
function withFewerReplays(save: Save): Save | undefined {
  const dropped = firstQuarter(replaysByWorth(save));
  if (dropped.size === 0) return undefined;
  const strip = <Run extends Entry>(table: Run[]): Run[] =>
    table.map((entry) => (dropped.has(entry) ? withoutReplay(entry) : entry));
  const records = byStage((stage) => {
    const { arcade, classic, daily, reached } = save.records[stage];
    return { arcade: strip(arcade), classic: strip(classic), daily: strip(daily), reached };
  });
  const boards = mapValues(save.boards, (board) => ({ ...board, own: strip(board.own) }));
  return { ...save, records, trials: mapValues(save.trials, strip), boards };
}

/** The oldest waiting run loses its recording. */
function withFewerRecordings(save: Save): Save | undefined {
  const oldest = save.unfinished.findLast(({ recording }) => recording);
  return oldest && withoutRecording(save, oldest);
}

export const SAVE_FORMAT = {
  empty: EMPTY_SAVE,
  read: readSave,
  merge: mergeSaves,
  pushedOut: (before: Save, after: Save) => (hasBoardsOf(after, before) ? undefined : 'boardsDropped'),
  economies: [
    ['rivalsDropped', withFewerRivals],
    ['replaysDropped', withFewerReplays],
    ['recordingsDropped', withFewerRecordings],
  ],
} as const;
