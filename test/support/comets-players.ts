/** Comets' part of the balance table: the players that never look at the screen, and the worth of each bargain. */

import { createBot } from '../../src/bots/index.ts';
import { BARGAIN_IDS } from '../../src/game/comets/index.ts';
import { MULTIPLIER } from '../../src/game/grades.ts';
import { Button } from '../../src/game/index.ts';
import { chance, createRandom } from '../../src/game/random.ts';
import { atWave, play } from './comets-arena.ts';
import { median } from './play.ts';

const tapping = (period) => () => (run) => (run.steps % period === period - 1 ? Button.Fire : 0);

/** Two presses `short` steps apart, which backs the laser up and then lets it go on. */
const stuttering = (period, short) => () => (run) =>
  [0, short].includes(run.steps % period) ? Button.Fire : 0;

const random = (percent) => (seed) => {
  const dice = createRandom(seed);
  return () => (chance(dice, percent) ? Button.Fire : 0);
};

const PERIODS = [6, 10, 15, 20, 30, 45, 60, 75, 90, 120, 150, 165, 180, 200, 240, 360];

/** The most seeds on which the bargains are compared, as each takes nine runs. */
const BARGAIN_SEEDS = 20;

/** `human` from the first bargain to the ending, holding these and offered no more. */
function playWith(bargains, seed) {
  const [run, bot] = [atWave(6, seed, { bargains }), createBot('human', seed)];
  const until = () => {
    if (run.part === 'bargain') run.comets = [];
    return run.cleared;
  };
  play(run, until, bot);
  return run;
}

function bargainRows(seeds) {
  const sample = seeds.slice(0, BARGAIN_SEEDS);
  const choices = ['no bargain', ...BARGAIN_IDS];
  const runs = choices.map((choice, i) => sample.map((seed) => playWith(i > 0 ? [choice] : [], seed)));
  return choices.map((choice, i) => {
    const wins = runs[i].filter(({ score }, j) => runs.every((others) => others[j].score <= score)).length;
    const [score, endings] = [
      median(runs[i].map((run) => run.score)),
      runs[i].filter((run) => run.cleared).length,
    ];
    const measured = `best on ${wins} of ${sample.length}; scores ${score}, ${endings} endings`;
    return {
      player: `human with ${choice}`,
      target: 'the best score on at most half the seeds',
      measured,
      holds: wins <= sample.length / 2,
    };
  });
}

function heatRow(seeds) {
  const steps = { top: 0, hot: 0, all: 0 };
  const count = ({ multiplier, cleared }) => {
    steps.top += multiplier === MULTIPLIER.most;
    steps.hot += multiplier > MULTIPLIER.steady;
    steps.all += 1;
    return cleared;
  };
  for (const seed of seeds.slice(0, BARGAIN_SEEDS)) play(atWave(1, seed), count, createBot('human', seed));
  const [top, hot] = [steps.top, steps.hot].map((part) => ((100 * part) / steps.all).toFixed(1));
  return {
    player: 'human',
    target: 'at ×16 for under a quarter',
    measured: `${top}%, and over ×8 for ${hot}%`,
    holds: top < 25,
  };
}

export const stage = {
  name: 'comets',
  hurt: 'ufo-hit',
  pastOpening: (run) => run.section >= 5,
  moreRows: (seeds) => [heatRow(seeds), ...bargainRows(seeds)],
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
