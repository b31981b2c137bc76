/** The Comets players that never look at the screen, for the balance table. */

import { Button } from '../../src/game/index.ts';
import { chance, createRandom } from '../../src/game/random.ts';

const tapping = (period) => () => (run) => (run.steps % period === period - 1 ? Button.Fire : 0);

/** Two presses `short` steps apart, which backs the laser up and then lets it go on. */
const stuttering = (period, short) => () => (run) =>
  [0, short].includes(run.steps % period) ? Button.Fire : 0;

const random = (percent) => (seed) => {
  const dice = createRandom(seed);
  return () => (chance(dice, percent) ? Button.Fire : 0);
};

const PERIODS = [6, 10, 15, 20, 30, 45, 60, 75, 90, 120, 150, 165, 180, 200, 240, 360];

export const stage = {
  name: 'comets',
  hurt: 'ufo-hit',
  pastOpening: (run) => run.section >= 3,
  blind: {
    idle: () => () => 0,
    mashing: tapping(2),
    ...Object.fromEntries(PERIODS.map((period) => [`a tap every ${period} steps`, tapping(period)])),
    'two taps every 45 steps': stuttering(45, 12),
    'two taps every 90 steps': stuttering(90, 20),
    'random, 1% of steps': random(1),
    'random, 4% of steps': random(4),
    'random, 15% of steps': random(15),
  },
};
