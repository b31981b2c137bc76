/** Ridge's three bots: one pilot, with different tastes and limits. */

import type { ArcadeRidgeRun } from '../../game/ridge/state.ts';
import type { StageBots } from '../bot.ts';
import { createPilot } from './pilot.ts';
import type { Style } from './route.ts';

const DARING: Style = { greed: 1, haste: 0, margin: 10, fear: 1.5 };
const WARY: Style = { greed: 0, haste: 0, margin: 20, fear: 0.2 };

export const RIDGE_BOTS: StageBots<ArcadeRidgeRun> = {
  human: (seed, limits) => createPilot(DARING, seed, limits),
  careful: (seed, limits) => createPilot(WARY, seed, limits),
  planner: (seed, limits) => createPilot(DARING, seed, { ...limits, delay: 0, error: 0 }),
};
