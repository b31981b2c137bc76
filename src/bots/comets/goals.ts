/** What the bots play for: one for near misses, and one for safety. */

import { FINE, SCORE, worthOf } from '../../game/comets/index.ts';
import { divide } from '../../game/integers.ts';
import { type Goal, isFriend, strikeRange } from './forecast.ts';
import type { Target } from './sight.ts';

/** Rough prices, on the scale of a near miss's points. A split is dear, since no forecast shows its pieces. */
const PRICE = { friend: 1500, multiplier: 150, split: 4000, hull: 400, chip: 30, risk: 12 } as const;

function isNear({ radius }: Target, range: number): boolean {
  return range < (SCORE.ring + radius - 1) * FINE;
}

/** The cost of leaving a pass until fewer than `comfort` steps before the strike. */
function risk(target: Target, range: number, comfort: number): number {
  const short = target.speed > 0 ? comfort - divide(range - strikeRange(target), target.speed) : 0;
  return short > 0 ? PRICE.risk * short * short : 0;
}

export const DARING: Goal = {
  pass(target, range, time, last) {
    const { kind } = target;
    if (isFriend(target)) return -PRICE.friend;
    const near = isNear(target, range);
    const cost = risk(target, range, 14);
    if (kind === 'hull' || kind === 'mirror')
      return PRICE.hull + (near ? SCORE.nearBossHit : 0) - time - cost;
    if (!last || kind === 'shot') return PRICE.chip - cost;
    if (near) return PRICE.multiplier + worthOf({ kind, range }, true) - cost;
    return -SCORE.fall * PRICE.multiplier - (kind === 'splitter' ? PRICE.split : 0);
  },
  pending: (target) =>
    isFriend(target) || target.kind === 'hull' || target.kind === 'shot' ? 0 : PRICE.multiplier,
};

export const SAFE: Goal = {
  pass(target, range, time) {
    if (isFriend(target)) return -PRICE.friend;
    const splits = target.kind === 'splitter' && !isNear(target, range);
    return PRICE.hull - time - risk(target, range, 10) - (splits ? PRICE.split : 0);
  },
  pending: () => 0,
};
