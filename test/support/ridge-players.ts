/** Ridge as the balance table sees it, with the players that never look at the screen. */

import { createBot } from '../../src/bots/index.ts';
import { Button } from '../../src/game/buttons.ts';
import { createRandom, roll } from '../../src/game/random.ts';
import { FUEL, LANDING, RANGE } from '../../src/game/ridge/tuning.ts';
import { playOut } from './play.ts';

const { Up, Down, Left, Right, Fire } = Button;

const hold = (buttons) => () => () => buttons;

/** Climbs for `up` steps and dives for `down`, over and over. */
const weave = (up, down) => () => (run) => (run.steps % (up + down) < up ? Up : Down);

const dropping = (create, every) => (seed) => {
  const player = create(seed);
  return (run) => player(run) | (run.steps % every === 0 ? Fire : 0);
};

const random = (every) => (seed) => {
  const dice = createRandom(seed);
  let buttons = 0;
  return (run) => {
    if (run.steps % every === 0) buttons = roll(dice, 0, 31);
    return buttons;
  };
};

/** Whether the planner, starting at a flag on a new plane's half tank, gets to `goal` without a crash. */
export function plannerGets(seed, section, goal) {
  const planner = createBot('planner', seed);
  const player = (run) => {
    if (run.steps === 0) run.fuel = FUEL.tank / 2;
    return planner(run);
  };
  const options = { stage: 'ridge', mode: 'arcade', seed, from: { section, score: 0, lives: 1 } };
  return !playOut(options, player, { until: goal }).run.over;
}

function plannerRow(target, starts, goalFrom) {
  const unhurt = starts.filter(([seed, section]) => plannerGets(seed, section, goalFrom(section))).length;
  return {
    player: 'planner',
    target,
    measured: `${unhurt} of ${starts.length}`,
    holds: unhurt === starts.length,
  };
}

function moreRows(seeds) {
  const flags = Array.from({ length: LANDING.section }, (_, section) => section);
  const everywhere = seeds.flatMap((seed) => flags.map((section) => [seed, section]));
  const inTurn = seeds.map((seed) => [seed, seed % LANDING.section]);
  const farOn = seeds.flatMap((seed) =>
    [0, 1, 2, 3, 4].map((region) => [seed, 5000 + 5 * region + (seed % 5)]),
  );
  return [
    plannerRow('from every flag to the next, unhurt', everywhere, (from) => (run) => run.section > from),
    plannerRow(
      'from a flag far into endless flight to the next, unhurt',
      farOn,
      (from) => (run) => run.section > from,
    ),
    plannerRow('from each flag in turn to the ending, unhurt', inTurn, () => (run) => run.cleared),
  ];
}

export const stage = {
  name: 'ridge',
  hurt: 'crash',
  pastOpening: (run) => run.section >= RANGE.sectionsPerRegion,
  moreRows,
  blind: {
    ceiling: hold(Up),
    'ceiling, slow': hold(Up | Left),
    'ceiling, fast': hold(Up | Right),
    'ceiling, dropping crates': dropping(hold(Up), 150),
    down: hold(Down),
    slow: hold(Left),
    fast: hold(Right),
    'holding Fire': hold(Fire),
    'mashing Fire': dropping(hold(0), 8),
    'quick weave': weave(15, 15),
    'slow weave': weave(60, 60),
    'rising weave': weave(32, 28),
    'rising weave, dropping crates': dropping(weave(45, 35), 90),
    'random, quick': random(6),
    'random, slow': random(30),
  },
};
