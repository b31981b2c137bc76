/** The Mace charges the UFO. Reverse to saw at it: only pass after pass turns it back. */

import { pointAt } from '../bearing.ts';
import { closeIn } from '../comets.ts';
import { BOSS, MACE } from '../tuning.ts';
import { enter, type Fight, mirroredHull, roam } from './fight.ts';

export const THE_MACE: Fight = {
  name: 'THE MACE',
  health: MACE.health,
  // biome-ignore format: corners
  hull: mirroredHull([
    [0, -20], [5, -13], [14, -14], [13, -5], [20, 0], [13, 5], [14, 14], [5, 13], [0, 20],
  ]),
  bearings: (boss) => [boss.bearing],

  settle(_run, boss, events) {
    enter(boss, 'guard', MACE.signal);
    boss.passes = MACE.passes;
    events.push({ type: 'boss-signal', ...pointAt(boss.bearing, boss.range) });
  },

  act(run, boss) {
    if (boss.phase === 'open') closeIn(boss, BOSS.speed(run.section));
    else if (boss.timer === 0) enter(boss, 'open', 0);
  },

  flinch(_run, boss) {
    boss.passes -= 1;
    boss.knock = MACE.knock;
    if (boss.passes === 0) roam(boss);
  },
};
