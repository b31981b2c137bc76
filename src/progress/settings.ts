/** The player's settings: what each may be, and what it starts as. */

import * as v from 'valibot';
import { PALETTE_NAMES } from '../art/palette.ts';
import { CONTROLS } from '../game/buttons.ts';
import { STAGES } from '../game/run.ts';
import { cleanName } from '../replay/index.ts';

export const MAX_VOLUME = 10;
export const MOTIONS = ['system', 'reduced', 'full'] as const;
/** Percent of real time. */
export const SPEEDS = [50, 75, 100] as const;

const Volume = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_VOLUME));
export const SpeedSchema = v.picklist(SPEEDS);

/** Every setting has a default, so a save from before a setting was added still opens. */
export const SettingsSchema = v.object({
  muted: v.optional(v.boolean(), false),
  effects: v.optional(Volume, 7),
  music: v.optional(Volume, 5),
  vibration: v.optional(v.boolean(), true),
  palette: v.optional(v.picklist(PALETTE_NAMES), 'colour'),
  /** A language's code. With any other value, the browser's languages choose. */
  language: v.optional(v.string(), 'system'),
  motion: v.optional(v.picklist(MOTIONS), 'system'),
  leftHanded: v.optional(v.boolean(), false),
  speed: v.optional(SpeedSchema, 100),
  ghosts: v.optional(v.boolean(), true),
  /** Only the controls that the player has changed, each with its `KeyboardEvent.code`s. */
  keys: v.optional(v.record(v.picklist(CONTROLS), v.array(v.string())), {}),
  /** What links call the player. It is absent until they are asked, and empty if they gave none. */
  name: v.optional(v.pipe(v.string(), v.transform(cleanName))),
  /** The stage that was last played or chosen. */
  stage: v.optional(v.picklist(STAGES), STAGES[0]),
  /** Whether the player has been shown how to install the game with their save. */
  installShown: v.optional(v.boolean(), false),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULT_SETTINGS: Settings = v.parse(SettingsSchema, {});
