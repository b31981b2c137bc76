import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { createAttempt } from '../../src/progress/attempt.ts';
import { scoreOf } from '../../src/progress/bests.ts';
import { calendarOf, dailyOptions, streakOf } from '../../src/progress/calendar.ts';
import { addDays, dailyOf, dailySeed, dayOf } from '../../src/progress/daily.ts';
import { withEnd } from '../../src/progress/filing.ts';
import { isLate } from '../../src/progress/records.ts';
import { EMPTY_SAVE, readSave } from '../../src/progress/save.ts';
import { fixture, withDaily } from '../support/saves.ts';

const TODAY = '2027-03-04';
const playedAgo = (...days) =>
  days.reduce((save, ago) => withDaily(save, 'ridge', addDays(TODAY, -ago), 10, { replay: 'r' }), EMPTY_SAVE);
const bestsOfDay = (save, day) =>
  calendarOf(save, 'ridge', day)
    .at(-1)
    .bests.map(({ kind, entry }) => `${kind} ${entry.score}`);

/** `save` after a run, begun at `moment`, of the daily that the title then offers. */
function playedAt(save, moment) {
  const now = new Date(moment).toISOString();
  const attempt = createAttempt({ options: dailyOptions('ridge', dayOf(now)) }, save, now, 0);
  attempt.run.over = true;
  return withEnd(save, attempt, 'over', now);
}

afterEach(() => vi.unstubAllEnvs());

test('every version of the game agrees on a day’s seed, which differs by day and by stage', () => {
  expect(dailySeed('comets', TODAY)).toBe(1523359403);
  expect([dailySeed('comets', '2027-03-05'), dailySeed('ridge', TODAY)]).not.toContain(1523359403);
});

test.each([
  ['2027-03-07', undefined],
  ['2027-03-05', { day: '2027-03-05', late: false }],
  ['2027-03-04', { day: '2027-03-04', late: false }],
  ['2027-03-03', { day: '2027-03-03', late: true }],
  ['2027-01-29', { day: '2027-01-29', late: true }],
  ['2027-01-28', undefined],
])('on 4 March, a run on the seed of %s is %o', (day, daily) => {
  expect(dailyOf('ridge', { playedOn: TODAY, seed: dailySeed('ridge', day) })).toEqual(daily);
});

test('a daily played on a clock set a year ahead hides no later one, and is no part of the streak', () => {
  const save = withDaily(withDaily(playedAgo(1), 'ridge', '2028-03-04', 9000), 'ridge', TODAY, 20);
  expect([bestsOfDay(save, TODAY), streakOf(save, TODAY)]).toEqual([['best 20'], 2]);
});

test('the calendar is the last five weeks, with each day’s best', () => {
  const save = [30, 50, 40].reduce(
    (sum, score) => withDaily(sum, 'ridge', '2027-02-28', score),
    playedAgo(35),
  );
  const days = calendarOf(save, 'ridge', TODAY);
  expect([days.length, days[0].day, days[34].day]).toEqual([35, '2027-01-29', TODAY]);
  expect(days.flatMap(({ day, bests }) => (bests.length > 0 ? [day, scoreOf(bests)] : []))).toEqual([
    '2027-02-28',
    50,
  ]);
  expect(calendarOf(save, 'comets', TODAY).flatMap(({ bests }) => bests)).toEqual([]);
});

test('neither a slowed nor a late run stands in for the best of a day', () => {
  const runs = [
    [29_560, { speed: 75, date: `${TODAY}T09:00:00.000Z` }],
    [160, {}],
    [50_000, { playedOn: '2027-03-05' }],
  ];
  const save = runs.reduce(
    (sum, [score, changes]) => withDaily(sum, 'ridge', TODAY, score, changes),
    EMPTY_SAVE,
  );
  expect(bestsOfDay(save, TODAY)).toEqual(['best 160', 'assisted 29560', 'late 50000']);
});

test.each([
  [[], 0],
  [[0], 1],
  [[1, 2], 2],
  [[-1, 0, 1], 3],
  [[0, 1, 2, 3, 4, 6], 5],
  [[2, 3], 0],
])('dailies played %o days ago are a streak of %i', (days, streak) => {
  expect(streakOf(playedAgo(...days), TODAY)).toBe(streak);
});

test('either stage keeps the streak', () => {
  expect(streakOf(withDaily(playedAgo(0, 2), 'comets', '2027-03-03', 5), TODAY)).toBe(3);
});

test('a late run neither mends a streak nor breaks one', () => {
  const late = (save) => withDaily(save, 'ridge', '2027-03-03', 500, { playedOn: TODAY });
  expect([playedAgo(0, 2), playedAgo(0, 1, 2)].map((save) => streakOf(late(save), TODAY))).toEqual([1, 3]);
});

test('a streak outlasts the calendar, though only five weeks keep their replays', () => {
  const save = playedAgo(...Array.from({ length: 50 }, (_, i) => 49 - i));
  const kept = save.records.ridge.daily.filter(({ replay }) => replay).map(({ day }) => day);
  expect(streakOf(save, TODAY)).toBe(50);
  expect(kept.sort()).toEqual(calendarOf(save, 'ridge', TODAY).map(({ day }) => day));
});

describe.each([
  ['Pacific/Pago_Pago', '2027-03-03'],
  ['America/Los_Angeles', '2027-03-04'],
  ['UTC', '2027-03-04'],
  ['Asia/Kolkata', '2027-03-04'],
  ['Pacific/Kiritimati', '2027-03-05'],
])('in %s', (zone, dayAtHalfPastTen) => {
  beforeEach(() => void vi.stubEnv('TZ', zone));

  /** A save of version 2 in which the dailies of 1, 3 and 4 March were played on time, at this time in UTC. */
  function oldSave(time) {
    const save = JSON.parse(fixture(2));
    const run = (day, on) => ({
      ...save.records.comets.daily[0],
      day: `2027-03-0${day}`,
      date: `2027-03-0${on}T${time}:00.000Z`,
      seed: dailySeed('comets', `2027-03-0${day}`),
    });
    save.records.comets.daily = [run(1, 1), run(2, 3), run(3, 3), run(4, 4)];
    return readSave(JSON.stringify(save));
  }

  test('the day is the player’s own', () => {
    expect(dayOf('2027-03-04T10:30:00.000Z')).toBe(dayAtHalfPastTen);
  });

  test.each([
    ['2027-03-01T15:00', '2027-03-02T17:00', 2],
    ['2027-03-01T00:01', '2027-03-02T23:59', 2],
    ['2027-03-01T23:59', '2027-03-03T00:01', 1],
  ])('dailies at %s and %s on the player’s clock are a streak of %i', (first, second, streak) => {
    expect(streakOf([first, second].reduce(playedAt, EMPTY_SAVE), second.slice(0, 10))).toBe(streak);
  });

  test.each(['00:01', '12:00', '23:59'])(
    'a save of runs at %s UTC keeps its late marks and its streak',
    (time) => {
      const save = oldSave(time);
      expect(save.records.comets.daily.map(isLate)).toEqual([false, true, false, false]);
      // The streak stood until 5 March was over in UTC, and a daily until then added to it.
      for (const now of ['2027-03-04T23:59:30Z', '2027-03-05T12:00:00Z', '2027-03-05T23:59:30Z']) {
        const today = dayOf(now);
        expect(streakOf(save, today)).toBe(2);
        expect(streakOf(playedAt(save, now), today)).toBe(today > '2027-03-04' ? 3 : 2);
      }
      expect(streakOf(save, '2027-03-07')).toBe(0);
    },
  );
});
