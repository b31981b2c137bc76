/** Ridge's three bots: one pilot, with different tastes and limits. */

import type { ArcadeRidgeRun } from '../../game/ridge/index.ts';
import type { StageBots } from '../bot.ts';
import { createPilot } from './pilot.ts';
import type { Style } from './route.ts';

const DARING: Style = { greed: 1, margin: 9, fear: 1.5, calm: 60 };
const WARY: Style = { greed: 0, margin: 14, fear: 0.5, calm: 70 };
/** For a pilot whose presses are never off time: it needs little air, and gives up none of it. */
const EXACT: Style = { greed: 1, margin: 7, fear: 40, calm: 0 };

export const RIDGE_BOTS: StageBots<ArcadeRidgeRun> = {
  human: (seed, limits) => createPilot(DARING, seed, limits),
  careful: (seed, limits) => createPilot(WARY, seed, limits),
  planner: (seed) =>
    createPilot(EXACT, seed, { delay: 0, error: 0, changesPerSecond: 12, blur: { bearing: 0, height: 0 } }),
};
