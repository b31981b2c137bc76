/** A small sample of the balance table. `npm run balance` measures all of it. */

import { expect, test } from 'vitest';
import { createBot } from '../../../src/bots/index.ts';
import { NEWCOMER } from '../../../src/bots/limits.ts';
import { createRun, step } from '../../../src/game/index.ts';
import { pieceOf } from '../../../src/game/ridge/terrain.ts';
import { createTally, MEDALS, tallyStep } from '../../../src/progress/medals.ts';
import { playOut } from '../../support/play.ts';
import { plannerGets, stage } from '../../support/ridge-players.ts';
import { place, runAt, upTo } from '../../support/ridge-runs.ts';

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

test('the medal for running dry is won by gliding to a can', () => {
  const [can] = pieceOf(1, 0).cans;
  const [run, tally] = [
    Object.assign(place(runAt(0), can.x - 40, can.y - 20), { fuel: 1 }),
    createTally(true),
  ];
  const won = upTo(45).flatMap(() => tallyStep(tally, run, step(run, 0)));
  expect(won.map(({ id }) => id)).toContain('on-fumes');
});

test('far into endless flight, where nothing gets harder any more, the planner still gets through every section', () => {
  const blocked = upTo(15, 1010).filter(
    (section) => !plannerGets(4, section, (run) => run.section > section),
  );
  expect(blocked).toEqual([]);
});

test.each([9, 14, 19, 24, 39])(
  'the planner gets from checkpoint %i, the last of its region, to the next',
  (section) => {
    expect(plannerGets(2, section, (run) => run.section > section)).toBe(true);
  },
);
