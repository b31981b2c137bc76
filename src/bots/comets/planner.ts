/** The planner: rehearses each wave on a copy of the run, goes back over any mishap, and plays the clean take. */

import type { ArcadeCometsRun } from '../../game/comets/index.ts';
import { Button, copyRun, step } from '../../game/index.ts';
import { createRandom, pick, roll } from '../../game/random.ts';
import { STEPS_PER_SECOND } from '../../game/run.ts';
import type { Bot } from '../bot.ts';
import { type Limits, PRACTISED } from '../limits.ts';
import { daring, safe } from './goals.ts';
import { createPlayer } from './player.ts';

const UNLIMITED: Limits = {
  delay: 0,
  error: 0,
  changesPerSecond: STEPS_PER_SECOND,
  blur: { bearing: 0, height: 0 },
};

const MOST_TAKES = 120;

/** Takes that a burnt pod spoils too. After them it settles for being unhurt. */
const FUSSY_TAKES = 40;

/** Steps that it goes back from a mishap: the least, and how many more with each take. Then the most that it plays blind. */
const BACK = { least: 90, more: 10, blind: 60 } as const;

/** The most steps that it rehearses at once, in case a boss outlasts it. */
const LONGEST = 90 * STEPS_PER_SECOND;

/** Plays `buttons`, and adds to them up to the next wave or a mishap. Returns whether the take is clean. */
function rehearse(run: ArcadeCometsRun, buttons: number[], take: number): boolean {
  const copy = copyRun(run);
  const player = createPlayer(0, UNLIMITED, (take % 2 === 0 ? safe : daring)(PRACTISED));
  for (let i = 0; copy.section === run.section && !copy.over && i < LONGEST; i++) {
    const held = buttons[i] ?? player(copy);
    buttons[i] = held;
    for (const { type } of step(copy, held)) {
      if (type === 'ufo-hit' || (type === 'pod-burnt' && copy.part === 'wave' && take < FUSSY_TAKES))
        return false;
    }
  }
  return true;
}

function cleanTake(run: ArcadeCometsRun, seed: number): number[] {
  const random = createRandom(seed, run.steps);
  const buttons: number[] = [];
  for (let take = 0; !rehearse(run, buttons, take) && take < MOST_TAKES; take++) {
    buttons.splice(-(BACK.least + take * BACK.more));
    // Setting off blindly for a moment finds routes that its forecast would never try.
    buttons.push(...Array(roll(random, 0, BACK.blind)).fill(pick(random, [Button.Left, Button.Right])));
  }
  return buttons;
}

export function createPlanner(seed: number): Bot<ArcadeCometsRun> {
  let buttons: number[] = [];
  let from = 0;
  return (run) => {
    if (buttons[run.steps - from] === undefined) [buttons, from] = [cleanTake(run, seed), run.steps];
    return buttons[run.steps - from] ?? 0;
  };
}
