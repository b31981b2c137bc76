/** Ridge's three bots: one pilot, with different styles and limits. */

import type { ArcadeRidgeRun } from '../../game/ridge/index.ts';
import type { StageBots } from '../bot.ts';
import type { Limits } from '../limits.ts';
import { createPilot } from './pilot.ts';
import type { Style } from './route.ts';

/** The steadier its thumbs and the sharper its eyes, the less air a daring pilot leaves. */
function daring({ error, blur }: Limits): Style {
  return {
    greed: 1,
    margin: 2 + blur.height + (error * error) / 5,
    fear: 1.5,
    calm: 20 * error,
    thrift: 12_000,
  };
}

const WARY: Style = { greed: 0, margin: 14, fear: 0.5, calm: 70, thrift: 30_000, looksFar: true };
/** For a pilot whose presses are never off time: it needs little air, and gives up none of it. */
const EXACT: Style = { greed: 1, margin: 4, fear: 200, calm: 0, thrift: 30_000, looksFar: true };

export const RIDGE_BOTS: StageBots<ArcadeRidgeRun> = {
  human: (seed, limits) => createPilot(daring(limits), seed, limits),
  careful: (seed, limits) => createPilot(WARY, seed, limits),
  planner: (seed) =>
    createPilot(EXACT, seed, { delay: 0, error: 0, changesPerSecond: 12, blur: { bearing: 0, height: 0 } }),
};
