import { expect, test } from 'vitest';
import { calendarOf, streakOf } from '../../src/progress/calendar.ts';
import { addDays, dailyOf, dailySeed } from '../../src/progress/daily.ts';
import { dailyBest, isLate } from '../../src/progress/records.ts';
import { EMPTY_SAVE } from '../../src/progress/save.ts';
import { withDaily } from '../support/saves.ts';

const NOW = '2027-03-04T10:00:00.000Z';
const playedAgo = (...days) =>
  days.reduce((save, ago) => withDaily(save, 'ridge', addDays(NOW, -ago), 10, { replay: 'r' }), EMPTY_SAVE);

test('the daily seed changes at midnight UTC, and differs by stage', () => {
  const seed = dailySeed('ridge', '2027-03-04T00:00:00.000Z');
  expect(dailySeed('ridge', '2027-03-04T23:59:59.999Z')).toBe(seed);
  expect(dailySeed('ridge', '2027-03-05T00:00:00.000Z')).not.toBe(seed);
  expect(dailySeed('comets', '2027-03-04T00:00:00.000Z')).not.toBe(seed);
});

test('every version of the game agrees on a day’s seed', () => {
  expect(dailySeed('comets', '2027-03-04T00:00:00.000Z')).toBe(1523359403);
});

test.each([
  ['2027-03-04', { day: '2027-03-04', late: false }],
  ['2027-03-03', { day: '2027-03-03', late: true }],
  ['2027-01-29', { day: '2027-01-29', late: true }],
  ['2027-01-28', undefined],
  ['2027-03-05', undefined],
])('on 4 March, a run on the seed of %s is %o', (day, daily) => {
  expect(dailyOf('ridge', { date: NOW, seed: dailySeed('ridge', day) })).toEqual(daily);
});

test('a daily played on a clock set a year ahead hides no later one, and is no part of the streak', () => {
  const ahead = withDaily(playedAgo(1), 'ridge', '2028-03-04', 9000);
  const save = withDaily(ahead, 'ridge', '2027-03-04', 20);
  expect([dailyBest(save, 'ridge', NOW).score, streakOf(save, NOW)]).toEqual([20, 2]);
  expect(dailyBest(save, 'ridge', '2027-03-03').replay).toBe('r');
});

test('the calendar is the last five weeks, with each day’s best', () => {
  const save = [30, 50, 40].reduce(
    (sum, score) => withDaily(sum, 'ridge', '2027-02-28', score),
    playedAgo(35),
  );
  const days = calendarOf(save, 'ridge', NOW);
  expect([days.length, days[0].day, days[34].day]).toEqual([35, '2027-01-29', '2027-03-04']);
  expect(days.filter(({ best }) => best).map(({ day, best }) => [day, best.score])).toEqual([
    ['2027-02-28', 50],
  ]);
  expect(calendarOf(save, 'comets', NOW).some(({ best }) => best)).toBe(false);
});

test.each([
  [[], 0],
  [[0], 1],
  [[1, 2], 2],
  [[0, 1, 2, 3, 4, 6], 5],
  [[2, 3], 0],
])('dailies played %o days ago are a streak of %i', (days, streak) => {
  expect(streakOf(playedAgo(...days), NOW)).toBe(streak);
});

test('either stage keeps the streak', () => {
  expect(streakOf(withDaily(playedAgo(0, 2), 'comets', '2027-03-03', 5), NOW)).toBe(3);
});

test('a late run is marked, and neither mends a streak nor breaks one', () => {
  const late = (save) => withDaily(save, 'ridge', '2027-03-03', 500, { playedOn: '2027-03-04' });
  const [missed, kept] = [late(playedAgo(0, 2)), late(playedAgo(0, 1, 2))];
  expect([isLate(dailyBest(missed, 'ridge', '2027-03-03')), streakOf(missed, NOW)]).toEqual([true, 1]);
  expect([dailyBest(kept, 'ridge', '2027-03-03').score, streakOf(kept, NOW)]).toEqual([500, 3]);
});

test('a streak outlasts the calendar, though only five weeks keep their replays', () => {
  const save = playedAgo(...Array.from({ length: 50 }, (_, i) => 49 - i));
  const kept = save.records.ridge.daily.filter(({ replay }) => replay).map(({ day }) => day);
  expect(streakOf(save, NOW)).toBe(50);
  expect(kept.sort()).toEqual(calendarOf(save, 'ridge', NOW).map(({ day }) => day));
});
