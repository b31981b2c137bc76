import { expect, test } from 'vitest';
import { createBot } from '../../../src/bots/index.ts';
import { PRACTISED } from '../../../src/bots/limits.ts';
import { createClearance } from '../../../src/bots/ridge/clearance.ts';
import { chooseDirection } from '../../../src/bots/ridge/route.ts';
import { Button, hashRun, step } from '../../../src/game/index.ts';
import { FINE } from '../../../src/game/ridge/tuning.ts';
import { runAt, upTo } from '../../support/ridge-runs.ts';

function buttonsOf(name, run, steps, meddle = () => {}) {
  const bot = createBot(name, 1);
  return upTo(steps).map(() => {
    meddle(run);
    const buttons = bot(run);
    step(run, buttons);
    return buttons;
  });
}

test.each(['human', 'careful', 'planner'])('%s leaves the run as it is', (name) => {
  const [run, bot] = [runAt(21), createBot(name, 1)];
  for (let i = 0; i < 200; i++) {
    const before = hashRun(run);
    const buttons = bot(run);
    expect(hashRun(run)).toBe(before);
    step(run, buttons);
  }
});

test.each(['human', 'careful'])('%s changes its buttons at most 6 times a second', (name) => {
  const buttons = buttonsOf(name, runAt(12), 600);
  const changes = upTo(600).filter((i) => i > 0 && buttons[i] !== buttons[i - 1]);
  expect(changes.length).toBeGreaterThan(10);
  expect(Math.min(...changes.slice(1).map((at, i) => at - changes[i]))).toBeGreaterThanOrEqual(10);
});

test('human reacts to a surprise no sooner than 250 ms after it', () => {
  const usual = buttonsOf('human', runAt(1), 160);
  const startled = buttonsOf('human', runAt(1), 160, (run) => {
    if (run.steps === 100) run.flight.fineY -= 50 * FINE;
  });
  expect(startled.findIndex((buttons, i) => buttons !== usual[i])).toBeGreaterThanOrEqual(
    100 + PRACTISED.delay,
  );
});

test('the first press of human comes up to 50 ms early or late', () => {
  const firstPress = (seed) => {
    const [run, bot] = [runAt(1), createBot('human', seed)];
    while (bot(run) === 0) step(run, 0);
    return run.steps;
  };
  const times = upTo(60).map(firstPress);
  expect(Math.max(...times) - Math.min(...times)).toBe(2 * PRACTISED.error);
});

test('a pilot looks at no column beyond the edge of the screen', () => {
  const run = runAt(8);
  const { flight, plane, fuel } = run;
  const [clearance, columns, edge] = [createClearance(run), [], plane.x + 60];
  const watched = (x) => columns.push(x) && clearance(x);
  const outlook = { clearance: watched, edge, flight, age: 0, fuel, cans: [], boulders: [] };
  chooseDirection(
    outlook,
    { greed: 1, margin: 8, fear: 1, calm: 0, thrift: 0, looksFar: true },
    Button.Right,
    10,
    true,
  );
  expect(Math.max(...columns)).toBe(edge);
});
