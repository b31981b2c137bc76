/** The three Comets bots. They share one way of playing, and differ in their limits and their goal. */

import { type ArcadeCometsRun, BARGAIN_IDS } from '../../game/comets/index.ts';
import { chance, createRandom } from '../../game/random.ts';
import type { StageBots } from '../bot.ts';
import { daring, safe } from './goals.ts';
import { createPlanner } from './planner.ts';
import { createPlayer } from './player.ts';

export const COMETS_BOTS: StageBots<ArcadeCometsRun> = {
  human(seed, limits) {
    // Each seed's player has a liking for about half of the bargains.
    const random = createRandom(seed, 1);
    const liked = BARGAIN_IDS.filter(() => chance(random, 50));
    return createPlayer(seed, limits, daring(limits), liked);
  },
  careful: (seed, limits) => createPlayer(seed, limits, safe(limits)),
  planner: createPlanner,
};
