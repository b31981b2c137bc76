/** Ridge as the balance table sees it, with the players that never look at the screen. */

import { Button } from '../../src/game/buttons.ts';
import { createRandom, roll } from '../../src/game/random.ts';
import { RANGE } from '../../src/game/ridge/tuning.ts';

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

export const stage = {
  name: 'ridge',
  hurt: 'crash',
  pastOpening: (run) => run.section >= RANGE.sectionsPerRegion,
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
