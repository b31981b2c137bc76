/** Only the lit Twin can be hurt, and each hit passes the light across. Reverse to keep up the rally. */

import { between, divide } from '../../integers.ts';
import { roll } from '../../random.ts';
import { turnBetween } from '../bearing.ts';
import type { Boss } from '../state.ts';
import { LASER, TWINS, WAVES } from '../tuning.ts';
import { enter, type Fight, layShot, mirroredHull } from './fight.ts';

function bearings({ bearing, health }: Boss): [number, number] {
  const half = divide(between(...TWINS.apart, TWINS.health - health, TWINS.health), 2);
  return [bearing - half, bearing + half];
}

export const THE_TWINS: Fight = {
  name: 'THE TWINS',
  health: TWINS.health,
  // biome-ignore format: corners
  hull: mirroredHull([
    [0, -11], [7, -9], [15, -18], [18, -4], [14, 7], [9, 9], [7, 17], [0, 12],
  ]),
  bearings,

  settle: (_run, boss) => enter(boss, 'open', TWINS.reload),

  act(run, boss, events) {
    boss.bearing += TWINS.drift;
    if (boss.timer > 0) return;
    const last = boss.station;
    layShot(run, last, events);
    boss.station = boss.bearing + roll(boss.random, -TWINS.shotOffset, TWINS.shotOffset);
    // As in a wave, the laser has time to get from each shot to the next.
    const journey = divide(Math.abs(turnBetween(last, boss.station)) - WAVES.edge, LASER.speed);
    boss.timer = Math.max(TWINS.reload, journey + WAVES.spare);
  },

  flinch(_run, boss) {
    boss.lit = 1 - boss.lit;
  },
};
