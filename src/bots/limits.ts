/** What makes a bot play like a person: late and imprecise eyes, uneven timing and slow thumbs. */

import { divide } from '../game/integers.ts';
import { type Random, roll } from '../game/random.ts';
import { STEPS_PER_SECOND } from '../game/run.ts';

export interface Limits {
  /** Steps between a thing showing on screen and the bot knowing of it. */
  readonly delay: number;
  /** The most steps by which a press comes early or late. */
  readonly error: number;
  readonly changesPerSecond: number;
  /** The standard deviation of a misjudged bearing, in degrees, and of a misjudged height, in pixels. */
  readonly blur: { readonly bearing: number; readonly height: number };
}

/** 250 ms and ±50 ms. */
export const PRACTISED: Limits = {
  delay: 15,
  error: 3,
  changesPerSecond: 6,
  blur: { bearing: 2, height: 1 },
};
export const NEWCOMER: Limits = { ...PRACTISED, delay: 2 * PRACTISED.delay, error: 2 * PRACTISED.error };

/** Call once a step with what is on screen. It returns what was there `delay` steps ago. */
export function createEyes<Sight>({ delay }: Limits): (now: Sight) => Sight | undefined {
  const sights: Sight[] = [];
  return (now) => (sights.push(now) > delay ? sights.shift() : undefined);
}

/** The steps by which one press misses its moment. Draw it once for each press, and do not plan with it. */
export function timingError(random: Random, { error }: Limits): number {
  return roll(random, -error, error);
}

/** An error of judgement with a standard deviation of 1: the sum of three even draws, so nearly normal. */
export function misjudgement(random: Random): number {
  return (roll(random, -1000, 1000) + roll(random, -1000, 1000) + roll(random, -1000, 1000)) / 1000;
}

/** Call once a step with the buttons wanted. It returns those held, which change only so often. */
export function createThumbs({ changesPerSecond }: Limits): (wanted: number) => number {
  const gap = divide(STEPS_PER_SECOND, changesPerSecond);
  let held = 0;
  let wait = 0;
  return (wanted) => {
    wait -= 1;
    if (wanted !== held && wait <= 0) [held, wait] = [wanted, gap];
    return held;
  };
}
