/** Comets: a UFO's two-ended laser turns by itself, and one button reverses it. */

import type { Trial } from '../trials.ts';
import { ARCADE_COMETS } from './arcade.ts';
import { CLASSIC_COMETS, type ClassicCometsRun } from './classic.ts';
import type { ArcadeCometsRun } from './state.ts';
import { SCORE } from './tuning.ts';

export { HALF_TURN, pointAt, turnBetween } from './bearing.ts';
export { BOSSES, FIGHTS } from './bosses/index.ts';
export { CLASSIC, type ClassicComet } from './classic.ts';
export { isInRing } from './comets.ts';
export type { CometKind } from './events.ts';
export { CENTRE, inField, RING, UFO } from './field.ts';
export { worthOf } from './score.ts';
export type { ArcadeCometsRun, Boss, BossKind, Comet } from './state.ts';
export { BOSS, COMET, FINE, KINDS, LASER, MACE, PRISM, SCORE, speedOf, TWINS, WAVES } from './tuning.ts';
export { debutOf, isBossWave } from './waves.ts';

export const MAX_MULTIPLIER: number = SCORE.maxMultiplier;

export type CometsRun = ArcadeCometsRun | ClassicCometsRun;

export const COMETS = { arcade: ARCADE_COMETS, classic: CLASSIC_COMETS };

export const COMETS_TRIALS: readonly Trial[] = [];
