/** What the bots play for: one for near misses, and one for safety. */

import { FINE, missAt, SCORE, type Terms } from '../../game/comets/index.ts';
import { divide } from '../../game/integers.ts';
import type { Limits } from '../limits.ts';
import { type Goal, isFriend, strikeRange } from './forecast.ts';
import type { Target } from './sight.ts';

/** Rough prices, on the scale of a near miss's points. A split is dear, since no forecast shows its pieces. */
const PRICE = {
  friend: 1500,
  multiplier: 150,
  split: 3000,
  hull: 400,
  chip: 30,
  risk: 2400,
  hit: 4000,
} as const;

const ATTENTION = { usual: 4, expert: 6 } as const;

/** For each gap in the usual ring, the mean worth of aiming there and landing up to `spread` pixels to either side. */
function expectedWorths(spread: number): number[] {
  const worthAt = (pixels: number): number => (pixels < 0 ? -PRICE.hit : (missAt(pixels)?.worth ?? 0));
  return Array.from({ length: SCORE.gaps.near + 1 }, (_, aim) => {
    let sum = 0;
    for (let off = -spread; off <= spread; off++) sum += worthAt(aim + off);
    return divide(sum, 2 * spread + 1);
  });
}

/** The pixels from a target at `range` to the shield, if a pass `early` steps sooner would still be inside the ring. */
function gapInRing(target: Target, range: number, early: number, { ring }: Terms): number | undefined {
  const pixels = divide(range - strikeRange(target), FINE) + 1;
  return pixels + divide(early * target.ringSpeed, FINE) <= ring ? pixels : undefined;
}

/** The cost of leaving a pass until fewer than `comfort` steps before the strike. */
function risk(target: Target, range: number, comfort: number): number {
  const short = target.speed > 0 ? comfort - divide(range - strikeRange(target), target.ringSpeed) : 0;
  return short > 0 ? divide(PRICE.risk * short * short, comfort * comfort) : 0;
}

const splitCost = ({ kind }: Target, { hot }: Terms): number =>
  kind === 'splitter' && !hot ? PRICE.split : 0;

/** The surer its thumb, the later it dares to leave each kill. It makes no allowance for its eyes. */
export function daring({ error }: Limits): Goal {
  // A late reversal is late twice over: going out, and coming back. A comet flies about a pixel a step.
  const spread = 2 * error;
  const worths = expectedWorths(spread);
  return {
    attention: error > 1 ? ATTENTION.usual : ATTENTION.expert,
    pass(target, range, time, last, terms) {
      const { kind } = target;
      if (isFriend(target)) return -PRICE.friend;
      const pixels = gapInRing(target, range, spread, terms);
      const worth = pixels === undefined ? 0 : (worths[pixels] ?? 0);
      // What stands still comes no nearer for being left.
      if (target.speed === 0) return PRICE.hull - time;
      if (kind === 'hull') return PRICE.hull - time + (last ? worth : -risk(target, range, 2 * spread + 4));
      if (!last || kind === 'shot' || kind === 'offer')
        return PRICE.chip - risk(target, range, 2 * spread + 4);
      if (pixels !== undefined) return PRICE.multiplier + worth;
      return -2 * terms.fall * PRICE.multiplier - splitCost(target, terms);
    },
    pending: (target) =>
      isFriend(target) || target.speed === 0 || ['hull', 'shot', 'offer'].includes(target.kind)
        ? 0
        : PRICE.multiplier + SCORE.close[0],
  };
}

export function safe({ error }: Limits): Goal {
  return {
    attention: ATTENTION.usual,
    pass(target, range, time, _last, terms) {
      if (isFriend(target)) return -PRICE.friend;
      const splits = gapInRing(target, range, 2 * error, terms) === undefined;
      return PRICE.hull - time - risk(target, range, 10) - (splits ? splitCost(target, terms) : 0);
    },
    pending: () => 0,
  };
}
