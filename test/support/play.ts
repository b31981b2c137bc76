/** Plays whole runs without a screen. */

import { createRun, step } from '../../src/game/index.ts';
import { STEPS_PER_SECOND } from '../../src/game/run.ts';

/** Plays until the run is over, `until(run)` holds, or `seconds` have passed. */
export function playOut(options, player, { seconds = 900, until = (_run) => false } = {}) {
  const run = createRun(options);
  const counts = {};
  while (!run.over && !until(run) && run.steps < seconds * STEPS_PER_SECOND) {
    for (const { type } of step(run, player(run))) counts[type] = (counts[type] ?? 0) + 1;
  }
  return { run, counts, seconds: run.steps / STEPS_PER_SECOND };
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
