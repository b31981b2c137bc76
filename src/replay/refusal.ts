/** The limits of a replay, and the reasons for refusing one. */

import { STEPS_PER_SECOND } from '../game/run.ts';

export const MAX_CHARACTERS = 100_000;
/** Two hours, for all of a link's runs together. */
export const MAX_STEPS = 2 * 60 * 60 * STEPS_PER_SECOND;
export const MOST_RUNS = 20;

export type Reason = 'cut-short' | 'damaged' | 'newer' | 'too-long' | 'false-score';

/** The message is the command's, in English. The game words the `reason` in the player's language. */
export class Refusal extends RangeError {
  readonly reason: Reason;

  constructor(reason: Reason, message: string) {
    super(message);
    this.reason = reason;
  }
}

export const cutShort = (): Refusal =>
  new Refusal('cut-short', 'The replay is cut short or damaged: its end is missing.');

export const damaged = (): Refusal => new Refusal('damaged', 'The replay is damaged: its text was altered.');

export const newer = (): Refusal =>
  new Refusal('newer', 'The replay is from a newer game. Update Near Miss to play it.');

export function checkCharacters(count: number): void {
  if (count <= MAX_CHARACTERS) return;
  throw new Refusal('too-long', 'The replay is too long: the limit is 100,000 characters.');
}

export function checkSteps(count: number): void {
  if (count > MAX_STEPS) throw new Refusal('too-long', 'The replay is too long: the limit is two hours.');
}

export function checkRuns(count: number): void {
  if (count > MOST_RUNS)
    throw new Refusal('too-long', `The replay is too long: the limit is ${MOST_RUNS} runs.`);
}
