/** The save as the store needs it, with the order in which replays give way when storage is full. */

import { mergeSaves, withoutReplay } from './records.ts';
import { byStage, EMPTY_SAVE, type Entry, readSave, type Save } from './save.ts';

/** The records that have a replay, from the one that would be missed least: past days, low places, then bests. */
function replaysByWorth(save: Save): Entry[] {
  const stages = Object.values(save.records);
  const days = stages.flatMap(({ daily }) => daily).sort((a, b) => a.day.localeCompare(b.day));
  const tables = [
    ...stages.flatMap(({ classic, arcade }) => [classic, arcade]),
    ...Object.values(save.trials),
  ];
  const placed = tables.flatMap((table) => table.map((entry, place) => ({ entry, place })));
  const lowestFirst = placed.sort((a, b) => b.place - a.place).map(({ entry }) => entry);
  return [...days, ...lowestFirst].filter(({ replay }) => replay !== undefined);
}

function withoutReplays(save: Save, dropped: ReadonlySet<Entry>): Save {
  const strip = <Run extends Entry>(table: Run[]): Run[] =>
    table.map((entry) => (dropped.has(entry) ? withoutReplay(entry) : entry));
  const records = byStage((stage) => {
    const { arcade, classic, daily, reached } = save.records[stage];
    return { arcade: strip(arcade), classic: strip(classic), daily: strip(daily), reached };
  });
  const trials = Object.entries(save.trials).map(([id, finishes]) => [id, strip(finishes)]);
  return { ...save, records, trials: Object.fromEntries(trials) };
}

/** The oldest recorded run becomes a checkpoint. Classic has none, so there only its record is left. */
export function sacrifice(save: Save): Save | undefined {
  const oldest = save.unfinished.findLast(({ recording }) => recording);
  if (!oldest) return undefined;
  const { recording, ...checkpoint } = oldest;
  const left = recording?.mode === 'arcade' ? [checkpoint] : [];
  return { ...save, unfinished: save.unfinished.flatMap((run) => (run === oldest ? left : [run])) };
}

/** The save with a quarter fewer replays, and every score and medal. Returns nothing once no record has one. */
export function lighten(save: Save): Save | undefined {
  const replays = replaysByWorth(save);
  if (replays.length === 0) return undefined;
  return withoutReplays(save, new Set(replays.slice(0, Math.ceil(replays.length / 4))));
}

export const SAVE_FORMAT = { empty: EMPTY_SAVE, read: readSave, merge: mergeSaves, lighten, sacrifice };
