/** A sample of the balance table, small enough to run with every test. `npm run balance` gives the whole. */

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

const SAMPLE = seeds(6);

let [human, careful] = [[], []];
beforeAll(() => {
  [human, careful] = ['human', 'careful'].map((name) => games(SAMPLE, (seed) => createBot(name, seed)));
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

test('human lasts 2 to 5 minutes', () => {
  expect(seconds(human)).toBeGreaterThanOrEqual(120);
  expect(seconds(human)).toBeLessThanOrEqual(300);
});

// Six runs cannot tell a third from a half. They can tell an ending that is out of reach, or one that is given away.
test('human reaches the ending in some runs, and not in all', () => {
  expect(new Set(human.map(({ run }) => run.cleared))).toEqual(new Set([true, false]));
});

test('careful outlives human, and scores at most a third as much', () => {
  expect(seconds(careful)).toBeGreaterThan(seconds(human));
  expect(score(careful)).toBeLessThanOrEqual(score(human) / 3);
});

test('danger comes well before the last waves: a newcomer is hit by wave 9, yet lives past the first boss', () => {
  const played = games(
    SAMPLE,
    (seed) => createBot('careful', seed, NEWCOMER),
    ({ section }) => section === 9,
  );
  expect(median(played.map(({ counts }) => counts['ufo-hit'] ?? 0))).toBeGreaterThanOrEqual(1);
  expect(median(played.map(({ run }) => run.section))).toBeGreaterThan(5);
});

test('planner reaches the ending unhurt', () => {
  const [{ run, counts }] = games(
    seeds(1),
    (seed) => createBot('planner', seed),
    ({ cleared }) => cleared,
  );
  expect([run.cleared, counts['ufo-hit']]).toEqual([true, undefined]);
});

test('the first three waves forgive a newcomer', () => {
  const played = games(seeds(3), (seed) => createBot('careful', seed, NEWCOMER), stage.pastOpening);
  expect(played.map(({ run }) => run.section)).toEqual([3, 3, 3]);
});
