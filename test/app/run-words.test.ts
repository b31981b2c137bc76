import { expect, test } from 'vitest';
import {
  breakdownOf,
  marksOf,
  parLineOf,
  sentences,
  standingOf,
  verdictOf,
} from '../../src/app/run-words.ts';
import { createRun, TRIALS } from '../../src/game/index.ts';
import { createAttempt, withEnd } from '../../src/progress/attempt.ts';
import { dailySeed } from '../../src/progress/daily.ts';
import { EMPTY_SAVE } from '../../src/progress/save.ts';
import { entry, saveOfRuns } from '../support/saves.ts';

const NOW = '2027-03-05T10:00:00.000Z';

function standing(save, score, speed = 100) {
  const attempt = { ...createAttempt({ stage: 'ridge', mode: 'arcade' }, save, NOW, 1), speed };
  attempt.run.score = score;
  return standingOf(attempt, withEnd(save, attempt));
}

test('a score stands against the best of its own list', () => {
  const save = saveOfRuns('arcade', entry(5000), entry(9000, { speed: 50 }), entry(70_000, { rules: 1 }));
  expect([6000, 5000, 1000].map((score) => standing(save, score))).toEqual([
    'New best, by 1,000!',
    'Level with your best',
    'No. 2 · 4,000 short of 5,000',
  ]);
  expect(standing(save, 6000, 75)).toBe('No. 2 assisted · 3,000 short of 9,000');
  expect(standing(EMPTY_SAVE, 10, 75)).toBe('New assisted best!');
});

test('a race says who won, and by how much', () => {
  const verdict = (who, score) => verdictOf({ race: { who, score: 2000 }, run: { score } });
  expect([verdict('other', 3200), verdict('best', 1999), verdict('ace', 2000)]).toEqual([
    'You beat the ghost by 1,200!',
    'Your best won by 1',
    'A dead heat with the ace bot',
  ]);
});

test('a finish names its medal and the points to the next', () => {
  const trial = { ...TRIALS[0], pars: { bronze: 100, silver: 200, gold: 300, ace: 400 } };
  expect([99, 200, 400].map((score) => parLineOf(trial, score))).toEqual([
    'Finished. 1 more for bronze',
    'Silver! 100 more for gold',
    'Ace! There is no higher medal',
  ]);
});

test('a daily is marked, and late on a later day', () => {
  const seed = dailySeed('ridge', '2027-03-04');
  expect([{ seed }, { seed, date: NOW }].map((run) => marksOf('ridge', entry(1, run)))).toEqual([
    ['daily'],
    ['late daily'],
  ]);
});

test('the breakdown adds up to the score, with the points that a checkpoint gave', () => {
  const run = createRun({
    stage: 'ridge',
    mode: 'arcade',
    seed: 1,
    from: { section: 2, score: 900, lives: 3 },
  });
  run.earned.skimming = 50;
  run.score += 50;
  expect(breakdownOf(run).filter(([, points]) => points > 0)).toEqual([
    ['Skimming', 50],
    ['Earlier', 900],
  ]);
});

test('sentences are joined with one stop between them', () => {
  expect(sentences('New best!', undefined, 'Dive.', 'Score 3', false, 'Retry')).toBe(
    'New best! Dive. Score 3. Retry',
  );
});
