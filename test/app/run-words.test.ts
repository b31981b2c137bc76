import { expect, test } from 'vitest';
import { verdictOf } from '../../src/app/race-words.ts';
import {
  attemptMarksOf,
  earningsOf,
  parLineOf,
  placeOf,
  shownBest,
  standingLineOf,
} from '../../src/app/run-words.ts';
import { createRun, TRIALS } from '../../src/game/index.ts';
import { createAttempt } from '../../src/progress/attempt.ts';
import { bestsOn } from '../../src/progress/bests.ts';
import { dailyOptions } from '../../src/progress/calendar.ts';
import { withEnd } from '../../src/progress/filing.ts';
import { withTrial } from '../../src/progress/records.ts';
import { usualGhost } from '../../src/progress/rivals.ts';
import { EMPTY_SAVE } from '../../src/progress/save.ts';
import { trialOptions } from '../../src/progress/trials.ts';
import { sentences } from '../../src/words/index.ts';
import { entry, saveOfRuns, withDaily } from '../support/saves.ts';

const NOW = '2027-03-05T12:00:00.000Z';
const ARCADE = { stage: 'ridge', mode: 'arcade' };

function ended(save, options, score, speed = 100) {
  const attempt = { ...createAttempt({ options }, save, NOW, 1), speed };
  Object.assign(attempt.run, { score, over: true, cleared: true });
  return attempt;
}

function standing(save, score, speed = 100, options = ARCADE) {
  const attempt = ended(save, options, score, speed);
  return standingLineOf(attempt, withEnd(save, attempt, 'over', NOW));
}

test('a score stands against the best of its own kind', () => {
  const save = saveOfRuns('arcade', entry(5000), entry(9000, { speed: 50 }), entry(70_000, { rules: 1 }));
  expect([6000, 5000, 1000].map((score) => standing(save, score))).toEqual([
    'New best, by 1,000!',
    'Level with your best',
    'No. 2 · 4,000 short of your best',
  ]);
  expect(standing(save, 6000, 75)).toBe('No. 2 · 3,000 short of your assisted best');
  expect(standing(EMPTY_SAVE, 10, 75)).toBe('New assisted best!');
});

test('after 4,046, and 12,134 at 75% speed, the grid, the race and the results all mean 4,046 by best', () => {
  const [trial] = TRIALS;
  const options = trialOptions(trial);
  const slowed = entry(12_134, { seed: 0, speed: 75, replay: 'r', date: '2027-03-04T11:00:00.000Z' });
  const save = withTrial(EMPTY_SAVE, trial.id, entry(4046, { seed: 0, replay: 'r' }), slowed);
  const race = { rival: usualGhost(save, options) };
  expect(shownBest(bestsOn(save, options))).toBe('4,046');
  expect(verdictOf({ ...ended(save, options, 7341), race })).toBe('You beat your best by 3,295!');
  expect(standing(save, 7341, 100, options)).toBe('New best, by 3,295!');
  expect(shownBest(bestsOn(withTrial(EMPTY_SAVE, trial.id, slowed), options))).toBe('assisted best 12,134');
});

test('a daily has its date, and stands against its own day, not against all of Arcade', () => {
  const save = withDaily(saveOfRuns('arcade', entry(90_000)), 'ridge', '2027-03-03', 500);
  const day = dailyOptions('ridge', '2027-03-03');
  const late = ended(save, day, 100);
  expect([placeOf(late), attemptMarksOf(late)]).toEqual([expect.stringMatching(/daily.*\b3\b/), ['late']]);
  expect(standing(save, 100, 100, day)).toBe('New late best!');
  expect(standing(save, 100, 100, dailyOptions('ridge', '2027-03-06'))).toBe('New best!');
});

test('a finish names its par and the points to the next', () => {
  const trial = { ...TRIALS[0], pars: { bronze: 100, silver: 200, gold: 300, ace: 400 } };
  expect([99, 200, 400].map((score) => parLineOf(trial, score))).toEqual([
    'Finished. 1 more for bronze',
    'Silver! 100 more for gold',
    'Ace! There is no higher par',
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
  expect(earningsOf(run).filter(([, points]) => points > 0)).toEqual([
    ['Skimming', 50],
    ['Earlier', 900],
  ]);
});

test('sentences are joined with one stop between them', () => {
  expect(sentences('New best!', undefined, 'Dive.', 'Score 3', false, 'Retry')).toBe(
    'New best! Dive. Score 3. Retry',
  );
});
