/** Keeps just enough of a run to play its last moments again: two copies of the state, and the buttons since. */

import { type Run, step } from './index.ts';
import { STEPS_PER_SECOND } from './run.ts';

export const REPLAY_STEPS = 2 * STEPS_PER_SECOND;

export interface Clip {
  readonly start: Run;
  readonly buttons: number[];
}

/** At most two clips, oldest first, of at most `REPLAY_STEPS` each. */
export type Tape = Clip[];

/** Call before each step, with the buttons that it is about to get. */
export function record(tape: Tape, run: Run, buttons: number): void {
  const clip = tape.at(-1);
  if (clip && clip.buttons.length < REPLAY_STEPS) clip.buttons.push(buttons);
  else if (tape.push({ start: structuredClone(run), buttons: [buttons] }) > 2) tape.shift();
}

/** A fresh copy of the run as it was `REPLAY_STEPS` ago, and the buttons that take it from there to now. */
export function rewind(tape: Tape): Clip | undefined {
  if (!tape[0]) return undefined;
  const start = structuredClone(tape[0].start);
  const buttons = tape.flatMap((clip) => clip.buttons);
  for (const held of buttons.splice(0, buttons.length - REPLAY_STEPS)) step(start, held);
  return { start, buttons };
}
