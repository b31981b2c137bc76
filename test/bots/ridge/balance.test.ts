/** A small sample of the balance table. `npm run balance` measures all of it. */

import { expect, test } from 'vitest';
import { createBot } from '../../../src/bots/index.ts';
import { NEWCOMER } from '../../../src/bots/limits.ts';
import { createRun, step } from '../../../src/game/index.ts';
import { createTally, MEDALS, tallyStep } from '../../../src/progress/medals.ts';
import { playOut } from '../../support/play.ts';
import { plannerGets, stage } from '../../support/ridge-players.ts';

const options = { stage: 'ridge', mode: 'arcade', seed: 1 };

test('an idle player loses within 30 s', () => {
  expect(playOut(options, () => 0).seconds).toBeLessThan(30);
});

test('over the first region human outscores careful threefold, and any blind player over its whole run', () => {
  const [human, careful] = ['human', 'careful'].map(
    (name) => playOut(options, createBot(name, 1), { until: stage.pastOpening }).run,
  );
  expect(human.over).toBe(false);
  expect(careful.score).toBeLessThan(human.score / 3);
  for (const [name, create] of Object.entries(stage.blind)) {
    const { run, seconds } = playOut(options, create(1));
    expect(seconds, name).toBeLessThanOrEqual(60);
    expect(run.score, name).toBeLessThan(human.score / 3);
  }
});

test('the first region forgives a newcomer', () => {
  const { run } = playOut(options, createBot('careful', 1, NEWCOMER), { until: stage.pastOpening });
  expect(run).toMatchObject({ section: 5, over: false });
});

test('the planner reaches the ending without a crash, and wins every medal but the one for running dry', () => {
  const [run, planner, tally] = [createRun(options), createBot('planner', 1), createTally(true)];
  const won = new Set();
  while (!run.cleared && !run.over) {
    for (const { id } of tallyStep(tally, run, step(run, planner(run)))) won.add(id);
  }
  expect(run).toMatchObject({ cleared: true, crashes: 0 });
  expect(MEDALS.filter(({ stage, id }) => stage === 'ridge' && !won.has(id)).map(({ id }) => id)).toEqual([
    'on-fumes',
  ]);
});

test.each([9, 14, 19, 24])(
  'the planner gets from checkpoint %i, the last of its region, to the next',
  (section) => {
    expect(plannerGets(2, section, (run) => run.section > section)).toBe(true);
  },
);
