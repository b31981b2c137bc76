/**
 * The chain that brings a save of any released version up to the present one. To change the format, add a
 * step at the end and a fixture. A step checks only what it reads, as the result is checked whole afterwards.
 */

import * as v from 'valibot';
import { inUtc } from './daily.ts';

const Version1 = v.looseObject({
  records: v.record(v.string(), v.looseObject({ daily: v.array(v.looseObject({ date: v.string() })) })),
});

/** Version 2 adds replays, trials and lessons, and keeps each day's challenge. */
function fromVersion1(data: unknown): object {
  const save = v.parse(Version1, data);
  const records = Object.entries(save.records).map(([stage, tables]) => {
    const daily = tables.daily.map((entry) => ({ ...entry, day: entry.date.slice(0, 10) }));
    return [stage, { ...tables, daily }];
  });
  return { ...save, records: Object.fromEntries(records), trials: {}, lessons: [] };
}

const Runs = v.array(v.looseObject({ date: v.string(), seed: v.number() }));

const Version2 = v.looseObject({
  records: v.record(v.string(), v.looseObject({ arcade: Runs, classic: Runs, daily: Runs })),
  trials: v.record(v.string(), Runs),
  unfinished: Runs,
});

/** In version 2, the first three unfinished trials of each of these lists were open. */
const TRIALS_2 = [
  'first-light mirror spiral pendulum icebreaker fans escort whirl overtake hairline needle hailstorm',
  'low-road air-mail gold-run upside-down needlepoint old-mountain dry-tank stepping-stones crosswind rockfall keyholes the-snake',
].map((ids) => ids.split(' '));

/** Version 3 adds boards, remembers which runs are over, and stores the day of each run, which until then was UTC's. */
function fromVersion2(data: unknown): object {
  const save = v.parse(Version2, data);
  const dated = (runs: v.InferOutput<typeof Runs>, more = {}): object[] =>
    runs.map((run) => ({ ...run, playedOn: inUtc(run.date).slice(0, 10), ...more }));
  const keys = (runs: v.InferOutput<typeof Runs>): string[] =>
    runs.map(({ date, seed }) => `${inUtc(date)} ${seed}`);
  const stages = Object.entries(save.records);
  const recorded = keys(
    stages.flatMap(([, { arcade, classic, daily }]) => [...arcade, ...classic, ...daily]),
  );
  const waiting = keys(save.unfinished);
  const records = stages.map(([stage, { arcade, classic, daily, ...rest }]) => [
    stage,
    { arcade: dated(arcade), classic: dated(classic), daily: dated(daily, { byUtc: true }), ...rest },
  ]);
  return {
    ...save,
    records: Object.fromEntries(records),
    trials: Object.fromEntries(Object.entries(save.trials).map(([id, runs]) => [id, dated(runs)])),
    opened: TRIALS_2.flatMap((ids) => ids.filter((id) => !save.trials[id]?.length).slice(0, 3)),
    unfinished: dated(save.unfinished),
    ended: [...new Set(recorded)]
      .filter((key) => !waiting.includes(key))
      .sort()
      .reverse(),
    boards: {},
  };
}

/** The first step takes version 1 to version 2, and so on. */
const STEPS = [fromVersion1, fromVersion2];

export const SAVE_VERSION = STEPS.length + 1;

const Versioned = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

/** Throws if `data` has no version, or is not what its version says. */
export function migrate(data: unknown): unknown {
  const { version } = v.parse(Versioned, data);
  return STEPS.slice(version - 1).reduce(
    (save, step, i) => ({ ...step(save), version: version + i + 1 }),
    data,
  );
}
