/** A sample of the balance table, small enough to run with every test. `npm run balance` gives the whole. */

import { beforeAll, expect, test } from 'vitest';
import { createBot } from '../../../src/bots/index.ts';
import { NEWCOMER } from '../../../src/bots/limits.ts';
import { seeds } from '../../support/comets-arena.ts';
import { stage } from '../../support/comets-players.ts';
import { median, playOut } from '../../support/play.ts';

function games(list, createPlayer, until = (run) => run.cleared) {
  return list.map((seed) =>
    playOut({ stage: 'comets', mode: 'arcade', seed }, createPlayer(seed), { until }),
  );
}

const seconds = (played) => median(played.map((game) => game.seconds));
const score = (played) => median(played.map(({ run }) => run.score));

let human = [];
beforeAll(() => {
  human = games([1, 2, 4], (seed) => createBot('human', seed));
}, 180_000);

test('idle loses within 30 s', () => {
  expect(seconds(games(seeds(15), stage.blind.idle))).toBeLessThanOrEqual(30);
});

test('no blind player lasts over 60 s or scores a tenth of human', () => {
  for (const [name, createPlayer] of Object.entries(stage.blind)) {
    const played = games(seeds(3), createPlayer);
    expect(seconds(played), name).toBeLessThanOrEqual(60);
    expect(score(played), name).toBeLessThan(score(human) / 10);
  }
});

test('human lasts 2 to 5 minutes, and reaches the ending in some runs but under half', () => {
  expect(seconds(human)).toBeGreaterThanOrEqual(120);
  expect(seconds(human)).toBeLessThanOrEqual(300);
  expect(human.filter(({ run }) => run.cleared)).toHaveLength(1);
});

test('careful scores at most a third of human', () => {
  expect(score(games([1], (seed) => createBot('careful', seed)))).toBeLessThanOrEqual(score(human) / 3);
});

test('planner reaches the ending unhurt', () => {
  const [{ run, counts }] = games([1], (seed) => createBot('planner', seed));
  expect([run.cleared, counts['ufo-hit']]).toEqual([true, undefined]);
});

test('the first three waves forgive a newcomer', () => {
  const played = games(seeds(3), (seed) => createBot('careful', seed, NEWCOMER), stage.pastOpening);
  expect(played.map(({ run }) => run.section)).toEqual([3, 3, 3]);
});
