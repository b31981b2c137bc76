import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TRIALS } from '../../src/game/index.ts';
import { isRanked, rankRuns, standingOf } from '../../src/progress/ranking.ts';
import { decodeReplay, runId, verifyReplay } from '../../src/replay/index.ts';
import { storedReplays } from '../support/stored-replays.ts';

const run = (id, name, score, more) => ({ id, name, score, cleared: true, ...more });
const ranked = (...runs) =>
  rankRuns(runs)
    .map(({ id }) => id)
    .join(' ');

test('a finish ranks above a crash, also of the same name', () => {
  const crash = { cleared: false };
  expect(ranked(run('a', 'Ann', 900, crash), run('b', 'Bo', 800, crash), run('c', 'Bo', 10))).toBe('c a');
});

test('slowed runs rank apart and below, and a run that states no speed ranks as full', () => {
  const runs = [
    run('half', 'Ann', 900, { speed: 50 }),
    run('worse', 'Ann', 800, { speed: 75 }),
    run('full', 'Ann', 10, { speed: 100, cleared: false }),
    run('unstated', 'Bo', 20),
  ];
  expect(ranked(...runs)).toBe('unstated full half');
});

test('runs with no name each stay, but the same one stays once', () => {
  expect(ranked(run('a', undefined, 1), run('b', undefined, 2), run('a', undefined, 1, { speed: 100 }))).toBe(
    'b a',
  );
});

test('a run that has come with a name leaves no nameless row, even once it is beaten', () => {
  const [bare, named, better] = [run('a', undefined, 1), run('a', 'Ann', 1), run('b', 'Ann', 2)];
  expect(rankRuns([bare, named])).toEqual([named]);
  expect(ranked(...rankRuns([named, better]), bare)).toBe('b');
});

test('a name remembers 50 of its lesser runs', () => {
  const [best] = rankRuns(Array.from({ length: 60 }, (_, i) => run(`${i}`, 'Ann', i)));
  expect([best.id, best.beaten.length]).toEqual(['59', 50]);
});

test('boards merge to the same result in any order and any grouping', () => {
  const runs = fc.record({
    id: fc.constantFrom('a', 'b', 'c'),
    name: fc.constantFrom(undefined, 'Ann', 'ann', 'a'),
    score: fc.nat(2),
    speed: fc.constantFrom(undefined, 50, 75, 100),
    cleared: fc.boolean(),
  });
  function check(some, others) {
    expect(rankRuns([...rankRuns(others), ...rankRuns(some.toReversed())])).toEqual(
      rankRuns([...some, ...others]),
    );
  }
  fc.assert(fc.property(fc.array(runs), fc.array(runs), check), { seed: 1, numRuns: 500 });
});

test('lessons and runs that began part-way are not ranked', () => {
  const from = { section: 1, score: 0, lives: 3 };
  const starts = [
    { mode: 'arcade' },
    { mode: 'classic' },
    { mode: 'trial' },
    { mode: 'lesson' },
    { mode: 'arcade', from },
  ];
  expect(starts.map(isRanked)).toEqual([true, true, true, false, false]);
});

test("a trial's finish counts, and Arcade's ending does not", () => {
  const ace = { ...decodeReplay(TRIALS[0].ace), name: 'Ann', speed: 75 };
  expect(standingOf(ace, verifyReplay(ace))).toEqual({
    name: 'Ann',
    speed: 75,
    score: ace.score,
    cleared: true,
    id: runId(ace),
  });
  const arcade = decodeReplay(storedReplays('ridge')[0]);
  const ended = verifyReplay(arcade);
  expect([ended.cleared, standingOf(arcade, ended).cleared]).toEqual([true, false]);
});
