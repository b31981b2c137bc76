/** The planner: rehearses each wave on a copy of the run, goes back over any hit, and plays the clean take. */

import type { ArcadeCometsRun } from '../../game/comets/state.ts';
import { step } from '../../game/index.ts';
import { STEPS_PER_SECOND } from '../../game/run.ts';
import type { Bot } from '../bot.ts';
import { createPlayer } from './player.ts';
import { DARING, SAFE } from './tastes.ts';

const MOST_TAKES = 60;

/** Steps that it goes back from a hit: the least, and how many more with each take that fails. */
const BACK = { least: 90, more: 10 } as const;

/** The most steps that it rehearses at once, in case a boss outlasts it. */
const LONGEST = 90 * STEPS_PER_SECOND;

/** Plays `buttons`, and adds to them up to the next wave or a hit. Answers whether it came through unhurt. */
function rehearse(run: ArcadeCometsRun, buttons: number[], seed: number, take: number): boolean {
  const copy = structuredClone(run);
  for (const held of buttons) step(copy, held);
  // A little error makes each retake differ.
  const limits = { delay: 0, error: take < 2 ? 0 : 1, changesPerSecond: STEPS_PER_SECOND };
  const player = createPlayer(seed + take, limits, take % 2 === 0 ? SAFE : DARING);
  while (copy.section === run.section && buttons.length < LONGEST) {
    const held = player(copy);
    buttons.push(held);
    if (step(copy, held).some(({ type }) => type === 'ufo-hit')) return false;
  }
  return true;
}

function plan(run: ArcadeCometsRun, seed: number): number[] {
  const buttons: number[] = [];
  for (let take = 0; !rehearse(run, buttons, seed, take) && take < MOST_TAKES; take++) {
    buttons.splice(-(BACK.least + take * BACK.more));
  }
  return buttons;
}

export function createPlanner(seed: number): Bot<ArcadeCometsRun> {
  let buttons: number[] = [];
  let from = 0;
  return (run) => {
    if (buttons[run.steps - from] === undefined) [buttons, from] = [plan(run, seed), run.steps];
    return buttons[run.steps - from] ?? 0;
  };
}
