/** Comets: a UFO's two-ended laser turns by itself, and one button reverses it. */

import type { Trial } from '../trials.ts';
import { ARCADE_COMETS } from './arcade.ts';
import { BOT_RUNS } from './bot-runs.ts';
import { chartedCourse } from './chart.ts';
import { CLASSIC_COMETS, type ClassicCometsRun } from './classic.ts';
import type { ArcadeCometsRun } from './state.ts';
import { CHARTS } from './trials.ts';
import { WAVES } from './tuning.ts';
import { BOSS_ORDER } from './waves.ts';

export type { Bargain, CometKind } from '../events.ts';
export { BARGAIN_IDS } from './bargains.ts';
export { CLASSIC, type ClassicComet } from './classic.ts';
export { createComet, missOfComet, moveComets } from './comets.ts';
export { hurried, waveOf } from './course.ts';
export { cometsFaults } from './faults.ts';
export { CENTRE, HALF_TURN, inField, pointAt, TURN, turnBetween, UFO } from './field.ts';
export { FIGHTS } from './fights.ts';
export { aimAt } from './laser.ts';
export { missAt, ringOf } from './score.ts';
export type { ArcadeCometsRun, Boss, BossKind, Comet, Terms } from './state.ts';
export { COMET, FINE, KINDS, MACE, PRISM, SCORE, TWINS, WAVES } from './tuning.ts';
export { arrivalOf, isBossWave } from './waves.ts';

export type CometsRun = ArcadeCometsRun | ClassicCometsRun;

export const COMETS = { arcade: ARCADE_COMETS, classic: CLASSIC_COMETS };

/** The bosses before the ending. Endless play brings them round again, faster. */
export const BOSSES = BOSS_ORDER.map((id, i) => ({ id, section: (i + 1) * WAVES.bossEvery - 1 }));

export const COMETS_TRIALS: readonly Trial[] = CHARTS.map(({ id, pars, ...chart }) => ({
  id,
  stage: 'comets',
  course: chartedCourse(id, chart),
  pars,
  bots: BOT_RUNS[id] ?? [],
  ace: BOT_RUNS[id]?.at(-1) ?? '',
}));

/** The replay that the title shows: a bot in waves 7 and 8. */
export const DEMO = 'A002c2_ca6-6-0-3_1ye5_140_3cw_Y-DnZBXkZGZkZ2ZmZ-VkFuQV5mdkZwUAwMN884-cRKRzkRU0m40dmj';
