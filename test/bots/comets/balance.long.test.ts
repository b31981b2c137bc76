/** A sample of the balance table, small enough to run with every push. `npm run balance` gives the whole. */

import { beforeAll, expect, test } from 'vitest';
import { createBot } from '../../../src/bots/index.ts';
import { NEWCOMER } from '../../../src/bots/limits.ts';
import { seeds } from '../../support/comets-arena.ts';
import { stage } from '../../support/comets-players.ts';
import { median, playOut } from '../../support/play.ts';

function games(list, createPlayer, until = undefined) {
  return list.map((seed) =>
    playOut({ stage: 'comets', mode: 'arcade', seed }, createPlayer(seed), { until }),
  );
}

const seconds = (played) => median(played.map((game) => game.seconds));
const score = (played) => median(played.map(({ run }) => run.score));

const SAMPLE = [2];

let [human, careful] = [[], []];
beforeAll(() => {
  [human, careful] = ['human', 'careful'].map((name) =>
    games(
      SAMPLE,
      (seed) => createBot(name, seed),
      ({ cleared }) => cleared,
    ),
  );
}, 180_000);

test('idle loses within 30 s', () => {
  expect(seconds(games(seeds(15), stage.blind.idle))).toBeLessThanOrEqual(30);
});

test('no blind player lasts over 60 s or scores a tenth of human', () => {
  for (const [name, createPlayer] of Object.entries(stage.blind)) {
    const played = games(seeds(1), createPlayer);
    expect(seconds(played), name).toBeLessThanOrEqual(60);
    expect(score(played), name).toBeLessThan(score(human) / 10);
  }
});

test('human lasts 2 to 7 minutes, and careful scores at most a third as much', () => {
  expect(seconds(human)).toBeGreaterThanOrEqual(120);
  expect(seconds(human)).toBeLessThanOrEqual(420);
  expect(score(careful)).toBeLessThanOrEqual(score(human) / 3);
});

test('a newcomer who goes for near misses gets past the first boss', () => {
  for (const { run } of games(SAMPLE, (seed) => createBot('human', seed, NEWCOMER), stage.pastOpening)) {
    expect(run.section).toBe(5);
    expect(run.grades.near + run.grades.close).toBeGreaterThan(15);
  }
});
