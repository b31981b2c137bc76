import { expect, test } from 'vitest';
import {
  createAttempt,
  isNewBest,
  planToContinue,
  planToPractise,
  planToRetry,
  withEnd,
  withScore,
  withSection,
} from '../../src/progress/attempt.ts';
import { EMPTY_SAVE } from '../../src/progress/save.ts';

const [NOW, LATER] = ['2027-03-04T10:00:00.000Z', '2027-03-09T11:00:00.000Z'];
const ARCADE = { stage: 'comets', mode: 'arcade' };

function attemptAt(plan, state, save = EMPTY_SAVE, date = NOW) {
  const attempt = createAttempt(plan, save, date, 77);
  Object.assign(attempt.run, state);
  return attempt;
}

/** The save of a run that was closed a little way into its fifth wave. */
function closedMidRun() {
  const attempt = attemptAt(ARCADE, { section: 4, score: 900, lives: 2 });
  attempt.speed = 75;
  const save = withSection(EMPTY_SAVE, attempt);
  Object.assign(attempt.run, { score: 1000, lives: 1 });
  return withScore(save, attempt);
}

test('a run to continue is only the few numbers from the start of its section', () => {
  expect(closedMidRun().unfinished).toEqual([
    {
      stage: 'comets',
      date: NOW,
      seed: 77,
      section: 4,
      score: 900,
      lives: 2,
      speed: 75,
    },
  ]);
});

test('a continued run starts from those numbers', () => {
  const save = closedMidRun();
  const { run } = attemptAt(planToContinue(save.unfinished[0]), {}, save);
  expect(run).toMatchObject({ seed: 77, section: 4, score: 900, lives: 2 });
});

test('a continued run takes over its own record, and is marked as continued and still slowed', () => {
  const save = closedMidRun();
  const attempt = attemptAt(planToContinue(save.unfinished[0]), { score: 5000 }, save, LATER);
  expect(withEnd(save, attempt).records.comets.arcade).toEqual([
    { date: NOW, seed: 77, score: 5000, speed: 75, rules: 1, continued: true },
  ]);
});

test('a run that has ended cannot be continued, nor retried from its checkpoint', () => {
  const save = closedMidRun();
  const attempt = attemptAt(planToContinue(save.unfinished[0]), { over: true }, save);
  expect(withEnd(save, attempt).unfinished).toEqual([]);
  expect(planToRetry(attempt)).toEqual(ARCADE);
});

test('opening and leaving another run keeps the one to continue', () => {
  const save = closedMidRun();
  const other = attemptAt(ARCADE, {}, save, LATER);
  expect(withEnd(withSection(save, other), other).unfinished).toEqual(save.unfinished);
});

test('a later run is offered first, and losing it brings back the one before', () => {
  const save = closedMidRun();
  const later = attemptAt({ stage: 'ridge', mode: 'arcade' }, { section: 2 }, save, LATER);
  const both = withSection(save, later);
  expect(both.unfinished.map(({ stage }) => stage)).toEqual(['ridge', 'comets']);
  expect(withEnd(both, later).unfinished).toEqual(save.unfinished);
});

test('only the three latest unfinished runs are kept', () => {
  const closeAt = (save, section) =>
    withSection(save, attemptAt({ ...ARCADE, seed: section }, { section }, save));
  expect([0, 1, 2, 3, 4].reduce(closeAt, EMPTY_SAVE).unfinished.map(({ section }) => section)).toEqual([
    4, 3, 2,
  ]);
});

test('a continued run is no new best until it passes what it had scored before it closed', () => {
  const save = closedMidRun();
  const bests = [950, 1001].map((score) =>
    isNewBest(attemptAt(planToContinue(save.unfinished[0]), { score }, save)),
  );
  expect(bests).toEqual([false, true]);
});

test('reaching a section opens it for practice, and practice leaves the save alone', () => {
  const save = closedMidRun();
  const practice = attemptAt(planToPractise('comets', 4), { section: 9, score: 99_999 }, save, LATER);
  expect(save.records.comets.reached).toBe(4);
  expect(withEnd(withSection(save, practice), practice)).toEqual(save);
  expect(isNewBest(practice)).toBe(false);
});

test('a new best must beat the old one', () => {
  const bests = [1000, 1001].map((score) => isNewBest(attemptAt(ARCADE, { score }, closedMidRun(), LATER)));
  expect(bests).toEqual([false, true]);
});

test('a retry keeps a seed that was asked for, and no other', () => {
  expect(planToRetry(attemptAt({ ...ARCADE, seed: 5 }, {})).seed).toBe(5);
  expect(planToRetry(attemptAt(ARCADE, {})).seed).toBeUndefined();
});
