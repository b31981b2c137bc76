import { describe, expect, test } from 'vitest';
import { TRIALS } from '../../src/game/index.ts';
import { withoutRival } from '../../src/progress/boards.ts';
import { suggest } from '../../src/progress/next.ts';
import {
  contestsOf,
  racersOn,
  rivalRacer,
  rowOf,
  usualGhost,
  withChoice,
} from '../../src/progress/rivals.ts';
import { EMPTY_SAVE, readSave } from '../../src/progress/save.ts';
import { arrival, at, joined, lineOf, played, SEED, TRIAL } from '../support/boards.ts';

const CONTEST = joined(
  EMPTY_SAVE,
  ...Object.entries({ Ann: 30, Bo: 20, Cy: 10 }).map(([name, score]) => arrival(SEED, name, score)),
  arrival(SEED, 'Slow', 15, { speed: 50 }),
);

const ghostOn = (save, options = SEED) => lineOf(usualGhost(save, options));

function choose(save, start, options = SEED) {
  const racer = racersOn(save, options).find((each) => lineOf(each).startsWith(start));
  return withChoice(save, options, racer, at(1));
}

describe('the usual ghost', () => {
  test('is the next rival above at full speed, and else the best of the player', () => {
    expect(usualGhost(EMPTY_SAVE, SEED)).toBeUndefined();
    expect(ghostOn(CONTEST)).toBe('Cy 10');
    const ghosts = [12, 20, 31].map((score) => ghostOn(played(CONTEST, SEED, score)));
    expect(ghosts).toEqual(['Bo 20', 'Ann 30', 'you 31']);
  });

  test('is none for a run that begins part-way', () => {
    const from = { section: 1, score: 0, lives: 3 };
    expect(usualGhost(choose(played(CONTEST, SEED, 5), 'Ann'), { ...SEED, from })).toBeUndefined();
  });

  test("is the row that was chosen, through tries, a reload and that rival's better run", () => {
    const save = readSave(JSON.stringify(played(choose(CONTEST, 'Ann'), SEED, 12, { now: at(2) })));
    expect(ghostOn(save)).toBe('Ann 30');
    expect(ghostOn(joined(save, arrival(SEED, 'Ann', 40)))).toBe('Ann 40');
    const others = ['Cy', 'you', 'Slow'].map((name) => ghostOn(choose(save, name)));
    expect(others).toEqual(['Cy 10', 'you 12', 'Slow 15']);
  });

  test('moves on once the chosen row is beaten or forgotten', () => {
    expect(ghostOn(played(choose(CONTEST, 'Bo'), SEED, 21, { now: at(2) }))).toBe('Ann 30');
    expect(ghostOn(withoutRival(choose(CONTEST, 'Bo'), SEED, 'full/name/Bo', at(2)))).toBe('Cy 10');
  });
});

describe('bots', () => {
  const { gold } = TRIALS[0].pars;
  const openOn = (save) =>
    racersOn(save, TRIAL).flatMap(({ who, replay }) => (who === 'bot' ? !!replay : []));

  test("are opened by the player's gold, and not by a rival's", () => {
    const save = joined(played(EMPTY_SAVE, TRIAL, gold - 1), arrival(TRIAL, 'Ann', gold));
    expect(openOn(save)).toEqual([false, false, false]);
    expect(openOn(played(save, TRIAL, gold, { now: at(1) }))).toEqual([true, true, true]);
  });

  test('are raced only by choice', () => {
    const save = played(EMPTY_SAVE, TRIAL, gold);
    expect(ghostOn(save, TRIAL)).toBe(`you ${gold}`);
    expect(usualGhost(choose(save, 'bot 3', TRIAL), TRIAL).replay).toBe(TRIALS[0].ace);
  });
});

test("a link's run is found in the row that has its buttons", () => {
  const racers = racersOn(played(CONTEST, SEED, 12), SEED);
  const rowFor = (name, score) => rowOf(racers, rivalRacer(arrival(SEED, name, score).rival));
  expect([rowFor('Bo', 20), rowFor(undefined, 30), rowFor('Me', 12)].map(lineOf)).toEqual([
    'Bo 20',
    'Ann 30',
    'you 12',
  ]);
  expect(rowFor('Ann', 5)).toBeUndefined();
});

test('the courses where someone is ahead come first, and one with only bots is no contest', () => {
  const other = { ...SEED, seed: 8 };
  const leading = played(joined(CONTEST, arrival(other, 'Ann', 1)), other, 2);
  const contests = contestsOf(choose(leading, 'bot 1', TRIAL));
  expect(contests.map(({ options, ahead }) => [options.seed, ahead?.name])).toEqual([
    [7, 'Cy'],
    [8, undefined],
  ]);
});

test("the title's Next suggests a rival who is ahead, until they are beaten", () => {
  const save = played({ ...CONTEST, lessons: ['ridge'] }, SEED, 25);
  const next = (from) => suggest(from, 'comets', '2027-03-04');
  expect(next(save)).toMatchObject({ kind: 'rival', options: SEED, rival: { name: 'Ann' } });
  expect(next(played(save, SEED, 31, { now: at(1) })).kind).not.toBe('rival');
});
