/** The limits of a replay, and the reasons for refusing one. */

import { STEPS_PER_SECOND } from '../game/run.ts';

export const MAX_CHARACTERS = 100_000;
/** Two hours. */
export const MAX_STEPS = 2 * 60 * 60 * STEPS_PER_SECOND;

export type Reason = 'cut-short' | 'damaged' | 'newer' | 'too-long' | 'false-score';

/** The message is a line to show the player. `reason` is for programs. */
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
