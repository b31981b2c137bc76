import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createRun } from '../../../src/game/index.ts';
import { hold } from '../../support/ridge-runs.ts';

test('a stored script reaches the ending on its pinned score and events', () => {
  const run = createRun({ stage: 'ridge', mode: 'arcade', seed: 1 });
  const counts = {};
  // Each word is a button mask and the steps for which it is held.
  for (const word of readFileSync(new URL('fixtures/to-the-ending.txt', import.meta.url), 'utf8').split(
    ' ',
  )) {
    const [buttons, steps] = word.split('x').map(Number);
    for (const { type } of hold(run, buttons, steps)) counts[type] = (counts[type] ?? 0) + 1;
  }
  expect(run.cleared).toBe(true);
  expect({ score: run.score, earned: run.earned, fuel: run.fuel, counts }).toMatchInlineSnapshot(`
    {
      "counts": {
        "crate-delivered": 25,
        "crate-dropped": 25,
        "ending": 1,
        "gust": 7,
        "multiplier": 7,
        "refuel": 34,
        "region": 6,
        "rock-landed": 3,
        "rock-loose": 3,
        "section": 26,
        "skim": 9382,
        "touchdown": 1,
      },
      "earned": {
        "camps": 19600,
        "landing": 12420,
        "skimming": 66443,
        "tunnels": 9067,
      },
      "fuel": 1800,
      "score": 107530,
    }
  `);
});
