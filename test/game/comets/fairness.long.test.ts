/** The planner shows that waves have a way through. `npm run balance` has it play them all, on 100 seeds. */

import { expect, test } from 'vitest';
import { createBot } from '../../../src/bots/index.ts';
import { atWave, only, play, starts, won } from '../../support/comets-arena.ts';

/** Has the planner clear a wave unhurt, and returns the events. */
function clear(wave, seed, start) {
  const run = atWave(wave, seed, start);
  const events = play(run, won(wave), createBot('planner', seed));
  expect([won(wave)(run), only('ufo-hit', events)], JSON.stringify({ seed, ...start })).toEqual([true, []]);
  return events;
}

test.each([4, 9, 14, 15, 20, 99])('wave %i can be cleared unhurt', (wave) => {
  clear(wave, wave, starts(5)[wave % 10]);
});

test.each([7])('the pod of wave %i can be spared without a hit', (wave) => {
  for (const [i, start] of starts(1).entries())
    expect(only('pod-docked', clear(wave, 101 + i, start))).toHaveLength(1);
});
