/** Players made of code. They measure the balance, and play the runs that are stored as replays. */

import type { Stage } from '../game/index.ts';
import { BOT_NAMES, type Bot, type BotName, type StageBots } from './bot.ts';
import { COMETS_BOTS } from './comets/index.ts';
import { type Limits, PRACTISED } from './limits.ts';
import { RIDGE_BOTS } from './ridge/index.ts';

const BOTS: Record<Stage, StageBots<never>> = { comets: COMETS_BOTS, ridge: RIDGE_BOTS };

/** A bot for one run of either stage. In Classic it presses nothing. */
export function createBot(name: BotName, seed: number, limits: Limits = PRACTISED): Bot {
  if (!BOT_NAMES.includes(name)) throw new RangeError(`name must be ${BOT_NAMES.join(', ')}, not "${name}"`);
  let bot: Bot | undefined;
  return (run) => {
    if (run.mode === 'classic' || run.over) return 0;
    // The table is keyed by stage, so this bot takes this kind of run.
    bot ??= BOTS[run.stage][name](seed, limits) as Bot;
    return bot(run);
  };
}
