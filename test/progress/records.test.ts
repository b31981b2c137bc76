import { expect, test } from 'vitest';
import { dailySeed } from '../../src/progress/daily.ts';
import { bestScore, dailyBest, mergeSaves, withEntry, withMedals } from '../../src/progress/records.ts';
import { EMPTY_SAVE } from '../../src/progress/save.ts';

const entry = (score, seed = score, date = '2027-03-04T10:00:00.000Z') => ({
  date,
  seed,
  score,
  speed: 100,
  rules: 1,
  continued: false,
});
const saveOf = (mode, ...entries) =>
  entries.reduce((save, one) => withEntry(save, 'ridge', mode, one), EMPTY_SAVE);
const scores = (save, mode = 'arcade') => save.records.ridge[mode].map(({ score }) => score);

test('Arcade keeps its five best, and Classic its one', () => {
  const entries = [30, 10, 70, 20, 60, 40, 50].map((score) => entry(score));
  expect(scores(saveOf('arcade', ...entries))).toEqual([70, 60, 50, 40, 30]);
  expect(scores(saveOf('classic', ...entries), 'classic')).toEqual([70]);
  expect(bestScore(saveOf('arcade', ...entries), 'comets', 'arcade')).toBe(0);
});

test('a run that is written again holds one place, with its highest score', () => {
  expect(scores(saveOf('arcade', entry(10, 1), entry(30, 1), entry(20, 1)))).toEqual([30]);
});

test('equalling a score does not take its place', () => {
  const save = saveOf('classic', entry(9, 2, '2027-03-05T00:00:00.000Z'), entry(9, 1));
  expect(save.records.ridge.classic[0].seed).toBe(1);
});

test('no score is no record', () => {
  expect(saveOf('arcade', entry(0))).toEqual(EMPTY_SAVE);
});

test('merging keeps the records and medals of both saves', () => {
  const merged = mergeSaves(
    withMedals(saveOf('arcade', entry(1)), ['a']),
    withMedals(saveOf('arcade', entry(2)), ['b']),
  );
  expect([scores(merged), merged.medals]).toEqual([
    [2, 1],
    ['a', 'b'],
  ]);
});

test('the daily seed changes at midnight UTC, and differs by stage', () => {
  const seed = dailySeed('ridge', '2027-03-04T00:00:00.000Z');
  expect(dailySeed('ridge', '2027-03-04T23:59:59.999Z')).toBe(seed);
  expect(dailySeed('ridge', '2027-03-05T00:00:00.000Z')).not.toBe(seed);
  expect(dailySeed('comets', '2027-03-04T00:00:00.000Z')).not.toBe(seed);
});

test('every version of the game agrees on a day’s seed', () => {
  expect(dailySeed('comets', '2027-03-04T00:00:00.000Z')).toMatchInlineSnapshot(`1523359403`);
});

test('the daily best starts again each day', () => {
  const [today, tomorrow] = ['2027-03-04T10:00:00.000Z', '2027-03-05T10:00:00.000Z'];
  const daily = (score, date) => entry(score, dailySeed('ridge', date), date);
  const save = saveOf('arcade', daily(500, today), entry(900));
  expect([dailyBest(save, 'ridge', today).score, dailyBest(save, 'ridge', tomorrow)]).toEqual([
    500,
    undefined,
  ]);
  expect(dailyBest(withEntry(save, 'ridge', 'arcade', daily(20, tomorrow)), 'ridge', tomorrow).score).toBe(
    20,
  );
});
