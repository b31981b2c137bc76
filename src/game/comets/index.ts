/** Comets: a UFO's two-ended laser turns by itself, and one button reverses it. */

import { ARCADE_COMETS } from './arcade.ts';
import { CLASSIC_COMETS, type ClassicCometsRun } from './classic.ts';
import type { ArcadeCometsRun } from './state.ts';
import { SCORE } from './tuning.ts';

export { BOSSES } from './bosses/index.ts';
export { isBossWave } from './waves.ts';

export const MAX_MULTIPLIER: number = SCORE.maxMultiplier;

export type CometsRun = ArcadeCometsRun | ClassicCometsRun;

export const COMETS = { arcade: ARCADE_COMETS, classic: CLASSIC_COMETS };
