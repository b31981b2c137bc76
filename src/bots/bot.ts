/** What a bot is, and what each stage offers to make its three. */

import type { Run } from '../game/index.ts';
import type { Limits } from './limits.ts';

export const BOT_NAMES = ['human', 'careful', 'planner'] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** Gives the buttons for the next step, and leaves the run as it is. Call it once a step. */
export type Bot<R = Run> = (run: R) => number;

export type StageBots<R> = Record<BotName, (seed: number, limits: Limits) => Bot<R>>;
