/** The player's settings: what each may be, and what it starts as. */

import * as v from 'valibot';
import { PALETTE_NAMES } from '../art/palette.ts';
import { CONTROLS } from '../game/buttons.ts';

export const MAX_VOLUME = 10;
export const MOTIONS = ['system', 'reduced', 'full'] as const;
/** Percent of real time. */
export const SPEEDS = [50, 75, 100] as const;

const Volume = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_VOLUME));
export const SpeedSchema = v.picklist(SPEEDS);

export const SettingsSchema = v.object({
  muted: v.boolean(),
  effects: Volume,
  music: Volume,
  vibration: v.boolean(),
  palette: v.picklist(PALETTE_NAMES),
  motion: v.picklist(MOTIONS),
  leftHanded: v.boolean(),
  speed: SpeedSchema,
  /** Only the controls that the player has changed, each with its `KeyboardEvent.code`s. */
  keys: v.record(v.picklist(CONTROLS), v.array(v.string())),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  muted: false,
  effects: 7,
  music: 5,
  vibration: true,
  palette: 'colour',
  motion: 'system',
  leftHanded: false,
  speed: 100,
  keys: {},
};
