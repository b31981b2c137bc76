/** The bargains on offer after a boss, and the rules that they bend. One that docks holds for the rest of the run. */

import type { Bargain } from '../events.ts';
import { type Grade, MULTIPLIER } from '../grades.ts';
import { clamp, divide } from '../integers.ts';
import { LIVES } from '../run.ts';
import type { ArcadeCometsRun, Launch, Terms } from './state.ts';
import { COMET, FINE, LASER, SCORE } from './tuning.ts';

interface Offer {
  readonly terms: Partial<Terms>;
  /** Shields that it takes as it docks, but never the last. */
  readonly takes?: number;
  /** The percentage of the usual pay: for everything, or for some grades only. */
  readonly pay?: number | Partial<Record<Grade, number>>;
}

const USUAL: Terms = {
  ring: SCORE.gaps.near,
  laser: LASER.speed,
  shields: LIVES,
  mends: 0,
  top: MULTIPLIER.most,
  fall: SCORE.fall,
  rush: 100,
  ringSpeed: 1000 * FINE,
  hot: false,
};

/** No two set the same term. */
// biome-ignore format: a table
const BARGAINS: Readonly<Record<Bargain, Offer>> = {
  needle:    { terms: { ring: 14 }, pay: 200 },
  overdrive: { terms: { laser: 13 }, takes: 1 },
  glass:     { terms: { shields: 1 }, pay: 300 },
  rush:      { terms: { rush: 130 }, pay: 150 },
  drag:      { terms: { ringSpeed: 140 }, pay: 75 },
  repair:    { terms: { mends: 1, top: 6 } },
  furnace:   { terms: { hot: true, fall: 3 } },
  edge:      { terms: {}, pay: { razor: 300, close: 50, near: 50 } },
};

export const BARGAIN_IDS = Object.keys(BARGAINS) as Bargain[];

/** The two pods hang at these bearings and this range for so many steps, while the player reads their offers. */
const PODS = { bearings: [2250, 1350], range: 104, waits: [150, 180] } as const;

/** The rules as they stand with these bargains. */
export function termsOf(held: readonly Bargain[]): Terms {
  return Object.assign({}, USUAL, ...held.map((bargain) => BARGAINS[bargain].terms));
}

/** `points` after the multiplier and each bargain. */
export function multiplied(run: ArcadeCometsRun, points: number, grade?: Grade): number {
  return run.bargains.reduce((sum, bargain) => {
    const { pay = 100 } = BARGAINS[bargain];
    const percent = typeof pay === 'number' ? pay : grade && pay[grade];
    return divide(sum * (percent ?? 100), 100);
  }, points * run.multiplier);
}

/** A pod for each of the first two `offers` that are not held yet. They stand square, so each can be burnt alone. */
export function podsFor(run: ArcadeCometsRun, offers: readonly Bargain[]): Launch[] {
  const fresh = offers.filter((offer) => !run.bargains.includes(offer));
  const pod = { kind: 'pod', range: PODS.range * FINE, speed: COMET.podSpeed, curl: 0 } as const;
  return PODS.bearings.flatMap((bearing, i) => {
    const offer = fresh[i];
    return offer ? { ...pod, bearing, wait: PODS.waits[i] ?? 0, offer } : [];
  });
}

export function takeBargain(run: ArcadeCometsRun, bargain: Bargain): void {
  run.bargains.push(bargain);
  run.terms = termsOf(run.bargains);
  run.lives = clamp(run.lives - (BARGAINS[bargain].takes ?? 0), 1, run.terms.shields);
}
