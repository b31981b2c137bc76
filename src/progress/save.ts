/** The save format, and how stored text is told apart from damage. A released version never changes. */

import * as v from 'valibot';
import { MAX_SECTION } from '../game/options.ts';
import { LIVES, MAX_SEED, STAGES } from '../game/run.ts';
import { DEFAULT_SETTINGS, SettingsSchema, SpeedSchema } from './settings.ts';

export const SAVE_VERSION = 1;

const whole = (least: number, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const RunFields = {
  /** When the run began, in ISO 8601 and UTC. With the seed it tells one run from another. */
  date: v.pipe(v.string(), v.isoTimestamp()),
  seed: whole(0, MAX_SEED),
  score: whole(0),
  /** The slowest game speed that the run used. */
  speed: SpeedSchema,
};

const EntrySchema = v.object({ ...RunFields, rules: whole(1), continued: v.boolean() });

const StageRecordsSchema = v.object({
  arcade: v.array(EntrySchema),
  classic: v.array(EntrySchema),
  /** The best run of the last daily challenge played. */
  daily: v.array(EntrySchema),
  /** The furthest wave or checkpoint, which opens practice. */
  reached: whole(0),
});

const UnfinishedSchema = v.object({
  ...RunFields,
  stage: v.picklist(STAGES),
  section: whole(0, MAX_SECTION),
  lives: whole(1, LIVES),
});

const SaveSchema = v.object({
  version: v.literal(SAVE_VERSION),
  settings: SettingsSchema,
  records: v.object({ comets: StageRecordsSchema, ridge: StageRecordsSchema }),
  medals: v.array(v.string()),
  /** Runs that were closed part-way, the latest first. */
  unfinished: v.array(UnfinishedSchema),
});

export type Entry = v.InferOutput<typeof EntrySchema>;
export type StageRecords = v.InferOutput<typeof StageRecordsSchema>;
export type Unfinished = v.InferOutput<typeof UnfinishedSchema>;
export type Save = v.InferOutput<typeof SaveSchema>;

const NO_RECORDS: StageRecords = { arcade: [], classic: [], daily: [], reached: 0 };

export const EMPTY_SAVE: Save = {
  version: SAVE_VERSION,
  settings: DEFAULT_SETTINGS,
  records: { comets: NO_RECORDS, ridge: NO_RECORDS },
  medals: [],
  unfinished: [],
};

const NewerSchema = v.object({ version: whole(SAVE_VERSION + 1) });

/** The save in `text`, or why there is none that this version can use. */
export function readSave(text: string): Save | 'damaged' | 'newer' {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return 'damaged';
  }
  if (v.is(NewerSchema, data)) return 'newer';
  const result = v.safeParse(SaveSchema, data);
  return result.success ? result.output : 'damaged';
}
