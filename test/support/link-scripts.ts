/** Buttons and helpers that the tests of links share. */

import fc from 'fast-check';
import { createRun, step } from '../../src/game/index.ts';
import { decodeRuns, Refusal } from '../../src/replay/index.ts';

export const ARCADE = { stage: 'ridge', mode: 'arcade', seed: 7 };
export const ALL_MASKS = Array.from({ length: 32 }, (_, mask) => mask);

/** One mask for each step, from pairs of a mask and the steps that it is held for. */
export const held = (holds) =>
  new Uint8Array(Buffer.concat(holds.map(([mask, steps]) => Buffer.alloc(steps, mask))));

export const holds = (masks, longest, maxLength) =>
  fc.array(fc.tuple(fc.constantFrom(...masks), fc.noBias(fc.integer({ min: 1, max: longest }))), {
    maxLength,
    size: 'max',
  });

export const BUTTONS = held(fc.sample(holds(ALL_MASKS, 20, 60), { seed: 3, numRuns: 1 })[0]);

export function play(options, buttons) {
  const run = createRun(options);
  for (const mask of buttons) step(run, mask);
  return run;
}

/** Why `text` is refused, if it is. Any other error is thrown. */
export function reasonFor(text) {
  try {
    decodeRuns(text);
  } catch (error) {
    if (!(error instanceof Refusal && error instanceof RangeError)) throw error;
    return error.reason;
  }
}
