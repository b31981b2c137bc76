/** The three Comets bots. They share one way of playing, and differ in their limits and their goal. */

import type { ArcadeCometsRun } from '../../game/comets/index.ts';
import type { StageBots } from '../bot.ts';
import { DARING, SAFE } from './goals.ts';
import { createPlanner } from './planner.ts';
import { createPlayer } from './player.ts';

export const COMETS_BOTS: StageBots<ArcadeCometsRun> = {
  human: (seed, limits) => createPlayer(seed, limits, DARING),
  careful: (seed, limits) => createPlayer(seed, limits, SAFE),
  planner: createPlanner,
};
