/** A small sample of the balance table. `npm run balance` measures all of it. */

import { expect, test } from 'vitest';
import { createBot } from '../../../src/bots/index.ts';
import { NEWCOMER } from '../../../src/bots/limits.ts';
import { playOut } from '../../support/play.ts';
import { plannerGets, stage } from '../../support/ridge-players.ts';

const options = { stage: 'ridge', mode: 'arcade', seed: 1 };

test('an idle player loses within 30 s', () => {
  expect(playOut(options, () => 0).seconds).toBeLessThan(30);
});

test('over two sections human scores three times what careful does', () => {
  const [human, careful] = ['human', 'careful'].map(
    (name) => playOut(options, createBot(name, 1), { until: (run) => run.section === 2 }).run,
  );
  expect(careful.score).toBeLessThan(human.score / 3);
});

test.each(['ceiling, slow', 'rising weave', 'random, quick'])(
  'the blind "%s" loses within 60 s, with few points',
  (name) => {
    const { run, seconds } = playOut(options, stage.blind[name](1));
    expect(seconds).toBeLessThanOrEqual(60);
    expect(run.score).toBeLessThan(1000);
  },
);

test('the first region forgives a newcomer', () => {
  const { run } = playOut(options, createBot('human', 1, NEWCOMER), { until: stage.pastOpening });
  expect(run).toMatchObject({ section: 5, over: false });
});

test('the planner gets through the first region unhurt', () => {
  const { run } = playOut(options, createBot('planner', 1), { until: stage.pastOpening });
  expect(run).toMatchObject({ section: 5, crashes: 0, scrapes: 0 });
});

test.each([14, 24, 5009])('the planner gets from flag %i to the next', (section) => {
  expect(plannerGets(2, section, (run) => run.section > section)).toBe(true);
});
