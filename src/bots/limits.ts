/** What makes a bot play like a person: late eyes, imprecise timing and slow thumbs. */

import { divide } from '../game/integers.ts';
import { type Random, roll } from '../game/random.ts';
import { STEPS_PER_SECOND } from '../game/run.ts';

export interface Limits {
  /** Steps between a thing showing on screen and the bot knowing of it. */
  readonly delay: number;
  /** The most steps by which a press comes early or late. */
  readonly error: number;
  readonly changesPerSecond: number;
}

/** 250 ms and ±50 ms. */
export const PRACTISED: Limits = { delay: 15, error: 3, changesPerSecond: 6 };
export const NEWCOMER: Limits = { ...PRACTISED, delay: 2 * PRACTISED.delay, error: 2 * PRACTISED.error };

/** Call once a step with what is on screen. It answers with what was there `delay` steps ago. */
export function createEyes<Sight>({ delay }: Limits): (now: Sight) => Sight | undefined {
  const sights: Sight[] = [];
  return (now) => (sights.push(now) > delay ? sights.shift() : undefined);
}

/** The steps by which one press misses its moment. Draw it once for each press, and do not plan with it. */
export function timingError(random: Random, { error }: Limits): number {
  return roll(random, -error, error);
}

/** Call once a step with the buttons wanted. It answers with those held, which change only so often. */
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
