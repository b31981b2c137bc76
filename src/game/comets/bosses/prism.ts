/** The Prism throws the laser back as a shot, and opens only when left alone. Reverse to keep off it. */

import { pick, roll } from '../../random.ts';
import { pointAt } from '../bearing.ts';
import { PRISM } from '../tuning.ts';
import { enter, type Fight, layShot, mirroredHull, roam } from './fight.ts';

export const THE_PRISM: Fight = {
  name: 'THE PRISM',
  health: PRISM.health,
  // biome-ignore format: corners
  hull: mirroredHull([[0, -23], [12, -13], [18, 0], [12, 13], [0, 23]]),
  bearings: (boss) => [boss.bearing],

  settle(run, boss, events) {
    enter(boss, 'guard', PRISM.guard);
    layShot(run, boss.bearing + pick(boss.random, [1, -1]) * roll(boss.random, ...PRISM.shotOffset), events);
  },

  act(_run, boss) {
    if (boss.timer > 0) return;
    if (boss.phase === 'guard') enter(boss, 'open', PRISM.open);
    else roam(boss);
  },

  flinch: (_run, boss) => roam(boss),

  parry(run, boss, events) {
    // It has only just landed, perhaps on the laser, which is no fault of the player's.
    if (boss.timer > PRISM.guard - PRISM.mercy) return;
    enter(boss, 'guard', PRISM.guard);
    events.push({ type: 'glance', ...pointAt(boss.bearing, boss.range) });
    layShot(run, boss.bearing + run.heading * PRISM.shotOffset[0], events);
  },
};
