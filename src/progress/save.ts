/** The save format, and how stored text is told apart from damage. A released version never changes. */

import * as v from 'valibot';
import { hashWide } from '../game/hash.ts';
import { MAX_CHECKPOINT_SCORE, MAX_SECTION } from '../game/options.ts';
import { LIVES, MAX_SEED, MODES, STAGES, type Stage } from '../game/run.ts';
import { cleanName } from '../replay/index.ts';
import { inUtc } from './daily.ts';
import { migrate, SAVE_VERSION } from './migrations.ts';
import { DEFAULT_SETTINGS, SettingsSchema, SpeedSchema } from './settings.ts';

export { SAVE_VERSION };

const whole = (least: number, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

/** An object with one value for each stage. */
export function byStage<Value>(valueFor: (stage: Stage) => Value): Record<Stage, Value> {
  return Object.fromEntries(STAGES.map((stage) => [stage, valueFor(stage)])) as Record<Stage, Value>;
}

const Moment = v.pipe(v.string(), v.isoTimestamp(), v.transform(inUtc));
const Day = v.pipe(v.string(), v.isoDate());

const RunFields = {
  /** When the run began, in ISO 8601 and UTC. With the seed it tells one run from another. */
  date: Moment,
  /** The player's own date at that moment. It is stored, so that no journey makes a run late. */
  playedOn: Day,
  seed: whole(0, MAX_SEED),
  score: whole(0),
  /** The slowest game speed that the run used. */
  speed: SpeedSchema,
};

const EntrySchema = v.object({
  ...RunFields,
  rules: whole(1),
  /** The run was restarted from a checkpoint. One that went on from its recording is not marked. */
  continued: v.boolean(),
  /** The run as text. It is checked when it is played, so a damaged one costs only itself. */
  replay: v.optional(v.string()),
});

const DailyEntrySchema = v.object({
  ...EntrySchema.entries,
  /** The day whose challenge was played. The run is late if it was played on a later one. */
  day: Day,
  /** It was filed by UTC's date, as saves 1 and 2 did. */
  byUtc: v.optional(v.literal(true)),
});

const StageRecordsSchema = v.object({
  /** Each table holds all its lists, best first. `listOf` tells them apart. */
  arcade: v.array(EntrySchema),
  classic: v.array(EntrySchema),
  daily: v.array(DailyEntrySchema),
  /** The furthest section, which opens practice. */
  reached: whole(0),
});

const RecordingSchema = v.object({
  mode: v.picklist(MODES),
  /** The run so far. */
  replay: v.string(),
  /** Retry keeps a seed that the player chose. */
  chosenSeed: v.boolean(),
  continued: v.boolean(),
  practice: v.optional(v.boolean()),
  /** The replay that the run is racing. */
  rival: v.optional(v.string()),
});

const UnfinishedSchema = v.object({
  ...RunFields,
  score: whole(0, MAX_CHECKPOINT_SCORE),
  stage: v.picklist(STAGES),
  section: whole(0, MAX_SECTION),
  lives: whole(1, LIVES),
  /** The length of the recording, and when it was stored. They tell two copies of the run apart. */
  steps: v.optional(whole(0)),
  stored: v.optional(Moment),
  /** The run was quit or restarted, and waits only in case that was a slip. */
  quit: v.optional(v.boolean()),
  /** The medals that the run has won for the first time. */
  medals: v.optional(v.array(v.string())),
  /** Without one, the run is a checkpoint: Arcade from the start of `section`, with this score and these lives. */
  recording: v.optional(RecordingSchema),
});

const RivalSchema = v.object({
  /** Tells runs with different buttons apart. */
  id: v.string(),
  /** The ids of the same name's lesser runs. */
  beaten: v.optional(v.array(v.string())),
  name: v.optional(v.pipe(v.string(), v.transform(cleanName))),
  score: whole(0),
  /** Absent for a link that states none. */
  speed: v.optional(SpeedSchema),
  /** It finished a course that has one life. */
  cleared: v.boolean(),
  replay: v.string(),
  /** This game played it again, and got its score. Absent for a run that came in a backup. */
  checked: v.optional(v.boolean()),
});

const OwnRunSchema = v.object({ ...EntrySchema.entries, cleared: v.boolean() });

const BoardSchema = v.object({
  /** The course, as the replay of a run with no steps. */
  course: v.string(),
  /** When a run last joined it. */
  joined: Moment,
  /** The player's best runs here, which may be crashes, or too low for the records. */
  own: v.array(OwnRunSchema),
  rivals: v.array(RivalSchema),
  /** How often each slot has been forgotten. A copy of the board that counts fewer holds a forgotten run. */
  forgotten: v.record(v.string(), whole(1)),
  /** The slot that the player chose to race, when, and their best score at the time. */
  choice: v.optional(v.object({ slot: v.string(), made: Moment, best: whole(0) })),
});

const DraftSchema = v.object({
  /** All copies of a draft share it. */
  id: v.string(),
  /** How many edits it has had in each sitting. */
  edits: v.record(v.string(), whole(1)),
  edited: Moment,
  /** The course as JSON, which may have faults. It is read when it is shown. A deleted draft has none. */
  course: v.optional(v.string()),
  /** A replay that finishes it. */
  proof: v.optional(v.string()),
});

/** A draft that is damaged around its course is kept as a new one, and never costs the rest of the save. */
const DraftsSchema = v.pipe(
  v.fallback(v.array(v.unknown()), []),
  v.mapItems((draft): Draft => {
    const read = v.safeParse(DraftSchema, draft);
    if (read.success) return read.output;
    const course = v.is(v.object({ course: v.string() }), draft)
      ? draft.course
      : String(JSON.stringify(draft));
    return { id: hashWide(course), edits: {}, edited: '1970-01-01T00:00:00.000Z', course };
  }),
);

const SaveSchema = v.object({
  version: v.literal(SAVE_VERSION),
  settings: SettingsSchema,
  records: v.object(byStage(() => StageRecordsSchema)),
  /** The best finishes of each trial, by its id. */
  trials: v.record(v.string(), v.array(EntrySchema)),
  /** The trials that were open in version 2, which had them in another order. */
  opened: v.array(v.string()),
  /** The stages whose lesson was finished or skipped. */
  lessons: v.array(v.picklist(STAGES)),
  medals: v.array(v.string()),
  /** Runs that were closed part-way, the latest first. */
  unfinished: v.array(UnfinishedSchema),
  /** The `keyOf` each run that is over, the latest first, so that no other copy of it waits again. */
  ended: v.array(v.string()),
  /** By `courseKey`. */
  boards: v.record(v.string(), BoardSchema),
  /** The Workshop's, the latest edited first. */
  drafts: v.optional(DraftsSchema, []),
});

export type Entry = v.InferOutput<typeof EntrySchema>;
export type DailyEntry = v.InferOutput<typeof DailyEntrySchema>;
export type StageRecords = v.InferOutput<typeof StageRecordsSchema>;
export type Unfinished = v.InferOutput<typeof UnfinishedSchema>;
export type Rival = v.InferOutput<typeof RivalSchema>;
export type OwnRun = v.InferOutput<typeof OwnRunSchema>;
export type Board = v.InferOutput<typeof BoardSchema>;
export type Draft = v.InferOutput<typeof DraftSchema>;
export type Save = v.InferOutput<typeof SaveSchema>;

export const EMPTY_SAVE: Save = {
  version: SAVE_VERSION,
  settings: DEFAULT_SETTINGS,
  records: byStage(() => ({ arcade: [], classic: [], daily: [], reached: 0 })),
  trials: {},
  opened: [],
  lessons: [],
  medals: [],
  unfinished: [],
  ended: [],
  boards: {},
  drafts: [],
};

const NewerSchema = v.object({ version: whole(SAVE_VERSION + 1) });

/** The save in `text`, brought up to the present version, or why there is none that this version can use. */
export function readSave(text: string): Save | 'damaged' | 'newer' {
  try {
    const data: unknown = JSON.parse(text);
    return v.is(NewerSchema, data) ? 'newer' : v.parse(SaveSchema, migrate(data));
  } catch {
    return 'damaged';
  }
}
