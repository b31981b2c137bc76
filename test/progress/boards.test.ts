import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createStore } from '../../src/handheld/store.ts';
import { withBackup } from '../../src/progress/backup.ts';
import { bestsOn } from '../../src/progress/bests.ts';
import { boardOf, withoutRival } from '../../src/progress/boards.ts';
import { SAVE_FORMAT } from '../../src/progress/format.ts';
import { joinBoards, withSent } from '../../src/progress/joining.ts';
import { mergeSaves } from '../../src/progress/merge.ts';
import { ownRacer, racersOn, withChoice } from '../../src/progress/rivals.ts';
import { EMPTY_SAVE, readSave } from '../../src/progress/save.ts';
import { arrival, at, joined, linesOn, MADE, played, SEED, TRIAL } from '../support/boards.ts';
import { entry } from '../support/saves.ts';

const named = (save, name) => ({ ...save, settings: { ...save.settings, name } });
const range = (length) => Array.from({ length }, (_, i) => i);
const joiningsOf = (save, ...arrivals) => joinBoards(save, arrivals, at(0)).joinings.sort();
const forget = (save, options, name) => withoutRival(save, options, `full/name/${name}`, at(0));

function storeWithRoom(room) {
  const [items, notices] = [new Map(), []];
  const setItem = (key, text) => {
    if (text.length > room) throw new Error('full');
    items.set(key, text);
  };
  const storage = { length: 0, getItem: (key) => items.get(key) ?? null, setItem };
  const report = (notice) => notices.push(notice);
  return { store: createStore(() => storage, SAVE_FORMAT, report), items, notices };
}

describe('a board', () => {
  test("keeps each name's best, and each course's runs apart", () => {
    const runs = [20, 40, 30].map((score) => arrival(SEED, 'Ann', score));
    const save = joined(EMPTY_SAVE, ...runs, arrival(SEED, 'Bo', 35), arrival(TRIAL, 'Ann', 5));
    expect([linesOn(save, SEED), linesOn(save, TRIAL)]).toEqual(['Ann 40, Bo 35', 'Ann 5']);
  });

  test("ranks a finish above a crash, also the player's own", () => {
    const save = joined(EMPTY_SAVE, arrival(TRIAL, 'Ann', 90, { cleared: false }), arrival(TRIAL, 'Bo', 10));
    const crashed = played(save, TRIAL, 99, { cleared: false });
    expect(linesOn(crashed, TRIAL)).toBe('Bo 10, you 99, Ann 90');
    expect(crashed.trials).toEqual({});
    expect(linesOn(played(crashed, TRIAL, 5), TRIAL)).toBe('Bo 10, you 5, Ann 90');
  });

  test('ranks slowed runs apart, where they take the place of none at full speed', () => {
    const save = joined(EMPTY_SAVE, arrival(SEED, 'Ann', 90, { speed: 50 }), arrival(SEED, 'Ann', 10));
    expect(linesOn(played(save, SEED, 99, { speed: 75 }), SEED)).toBe('Ann 10, you, slowed 99, Ann 90');
  });

  test('is joined by no lesson, and by no run that began part-way', () => {
    const courses = [
      { stage: 'ridge', mode: 'lesson' },
      { ...SEED, from: { section: 1, score: 0, lives: 3 } },
    ];
    const arrivals = courses.map((options) => arrival(options, 'Ann', 10));
    expect(joinBoards(EMPTY_SAVE, arrivals, at(0))).toEqual({
      save: EMPTY_SAVE,
      joinings: ['unranked', 'unranked'],
    });
    const save = joined(EMPTY_SAVE, arrival(SEED, 'Ann', 10));
    expect(played(save, courses[1], 99).boards).toEqual(save.boards);
  });

  test("puts nothing from a link in the records, even under the player's name", () => {
    const before = named(played(EMPTY_SAVE, TRIAL, 10), 'Ann');
    const save = joined(before, ...[SEED, TRIAL, MADE].map((options) => arrival(options, 'Ann', 999_999)));
    expect({ ...save, boards: {} }).toEqual(before);
    for (const options of [SEED, TRIAL, MADE])
      expect(bestsOn(save, options)).toEqual(bestsOn(before, options));
    expect(linesOn(save, TRIAL)).toBe('Ann 999999, you 10');
  });

  test("shows the player's run once when a friend's board brings it back", () => {
    const save = named(played(EMPTY_SAVE, SEED, 20), 'Ann');
    const echoes = [arrival(SEED, 'Ann', 15), arrival(SEED, undefined, 20)];
    expect(linesOn(joined(save, ...echoes), SEED)).toBe('you 20');
    expect(joiningsOf(save, ...echoes)).toEqual(['known', 'known']);
  });

  test("keeps the player's best after the records have dropped it", () => {
    let save = joined(played(EMPTY_SAVE, SEED, 20), arrival(SEED, 'Ann', 10));
    for (const i of range(5)) save = played(save, { ...SEED, seed: 100 + i }, 100);
    expect(save.records.ridge.arcade.map(({ score }) => score)).not.toContain(20);
    expect(linesOn(save, SEED)).toBe('you 20, Ann 10');
  });

  test('begins when a run is sent that the records do not hold, so that the answer finds it', () => {
    const sent = ownRacer(entry(20, { replay: arrival(TRIAL, undefined, 20).rival.replay }), false);
    const save = withSent(EMPTY_SAVE, TRIAL, sent, at(0));
    expect(linesOn(joined(save, arrival(TRIAL, 'Ann', 10)), TRIAL)).toBe('Ann 10, you 20');
    expect(withSent(played(EMPTY_SAVE, TRIAL, 5), TRIAL, sent, at(0)).boards).toEqual({});
  });

  test("counts a backup's run as checked only if this game has met its link too", () => {
    const { options, rival } = arrival(SEED, 'Ann', 20);
    const link = { options, rival: { ...rival, checked: true } };
    const here = joined(EMPTY_SAVE, link);
    const restored = withBackup(EMPTY_SAVE, here);
    const saves = [restored, joined(restored, link), withBackup(here, here), mergeSaves(restored, here)];
    expect(saves.map((save) => racersOn(save, SEED)[0].checked)).toEqual([undefined, true, true, true]);
  });

  test('forgets a rival in spite of an older copy, until their link comes again', () => {
    const ann = arrival(SEED, 'Ann', 20);
    const backup = joined(EMPTY_SAVE, ann, arrival(SEED, 'Bo', 10));
    const save = mergeSaves(backup, forget(backup, SEED, 'Ann'));
    expect(linesOn(save, SEED)).toBe('Bo 10');
    expect(linesOn(mergeSaves(save, joined(save, ann)), SEED)).toBe('Ann 20, Bo 10');
  });
});

describe('a run is counted as', () => {
  const [low, high] = [arrival(SEED, 'Ann', 10), arrival(SEED, 'Ann', 20)];

  test('new the first time, and known after that, even if it was beaten', () => {
    expect(joiningsOf(EMPTY_SAVE, high, low, high)).toEqual(['known', 'new', 'new']);
    expect(joiningsOf(joined(EMPTY_SAVE, high, low), low, high)).toEqual(['known', 'known']);
  });

  test('known with no name, if it has come with one', () => {
    const bare = arrival(SEED, undefined, 10);
    expect(joiningsOf(EMPTY_SAVE, bare, low)).toEqual(['known', 'new']);
    expect(linesOn(joined(joined(EMPTY_SAVE, bare), low), SEED)).toBe('Ann 10');
  });
});

describe('merging', () => {
  const courses = fc.constantFrom(SEED, TRIAL, MADE, {
    ...MADE,
    course: { ...MADE.course, name: 'Renamed' },
  });
  const [scores, speeds] = [fc.integer({ min: 1, max: 4 }), fc.constantFrom(100, 50)];
  const arrivals = (...names) =>
    fc
      .tuple(courses, fc.constantFrom(...names), scores, speeds)
      .map(([options, name, score, speed]) => arrival(options, name, score, { speed }));

  test('links give the same boards in any order, one by one or pasted together', () => {
    function check(runs) {
      const singly = runs.reduceRight((save, run) => joined(save, run), EMPTY_SAVE);
      const rivalsOf = ({ boards }) => Object.entries(boards).map(([key, { rivals }]) => [key, rivals]);
      expect(rivalsOf(singly)).toEqual(rivalsOf(joined(EMPTY_SAVE, ...runs)));
    }
    fc.assert(fc.property(fc.array(arrivals('Ann', 'Bo', undefined)), check), { seed: 1, numRuns: 60 });
  });

  test('tabs and backups give the same boards in any order and grouping, whatever was done in each', () => {
    const moments = fc.nat(2).map(at);
    const choose = (save, options, place, now) => {
      const racer = racersOn(save, options)[place];
      return racer ? withChoice(save, options, racer, now) : save;
    };
    const deeds = fc.oneof(
      fc.tuple(arrivals('Ann', 'Bo'), moments).map(
        ([run, now]) =>
          (save) =>
            joinBoards(save, [run], now).save,
      ),
      fc.tuple(courses, scores, moments).map(
        ([on, score, now]) =>
          (save) =>
            played(save, on, score, { now }),
      ),
      fc.tuple(courses, fc.nat(1), moments).map((choice) => (save) => choose(save, ...choice)),
      courses.map((options) => (save) => forget(save, options, 'Ann')),
    );
    const saves = fc.array(deeds).map((done) => done.reduce((save, deed) => deed(save), EMPTY_SAVE));
    const stored = (save) => readSave(JSON.stringify(save));
    // Of two copies of one run on a made course, either may stay: they differ only in the course's name.
    const boardsOf = ({ boards }) =>
      Object.entries(boards).map(([key, { own, ...rest }]) => [
        key,
        rest,
        own.map(({ replay: _, ...run }) => run),
      ]);
    function check(a, b, c) {
      const all = mergeSaves(mergeSaves(a, b), c);
      expect(boardsOf(mergeSaves(stored(mergeSaves(c, b)), stored(a)))).toEqual(boardsOf(all));
      expect(mergeSaves(all, b).boards).toEqual(all.boards);
    }
    fc.assert(fc.property(saves, saves, saves, check), { seed: 1, numRuns: 60 });
  });
});

describe('limits', () => {
  test('a board holds the best 30 rivals, and 30 slowed ones', () => {
    const runs = [100, 50].flatMap((speed) => range(31).map((i) => arrival(SEED, `P${i}`, i, { speed })));
    const { save, joinings } = joinBoards(EMPTY_SAVE, runs, at(0));
    const best = range(30).map((i) => 30 - i);
    expect(boardOf(save, SEED).rivals.map(({ score }) => score)).toEqual([...best, ...best]);
    expect(joinings.filter((how) => how !== 'new')).toEqual(['noRoom', 'noRoom']);
  });

  test('the same 30 stay, in whatever order and grouping the runs of 40 names come', () => {
    const runs = range(80).map((i) => arrival(SEED, `P${i % 40}`, (i * 7) % 50));
    const expected = linesOn(joined(EMPTY_SAVE, ...runs), SEED);
    function check(order, cut) {
      const [a, b] = [order.slice(0, cut), order.slice(cut)].map((part) =>
        part.reduce((save, run) => joined(save, run), EMPTY_SAVE),
      );
      expect([linesOn(mergeSaves(a, b), SEED), linesOn(mergeSaves(b, a), SEED)]).toEqual([
        expected,
        expected,
      ]);
    }
    const orders = fc.shuffledSubarray(runs, { minLength: runs.length });
    fc.assert(fc.property(orders, fc.nat(runs.length), check), { seed: 1, numRuns: 10 });
  });

  describe('of more than 100 boards, the quietest goes with a notice, for', () => {
    const add = (save, seed, minute) =>
      joinBoards(save, [arrival({ ...SEED, seed }, 'Ann', 1)], at(minute)).save;
    const full = [...range(100), 0].reduce(add, EMPTY_SAVE);
    const sent = ownRacer(entry(20, { replay: arrival(TRIAL, undefined, 20).rival.replay }), false);

    test.each([
      ['a link', (save) => add(save, 100, 101)],
      ['a run that is sent', (save) => withSent(save, TRIAL, sent, at(101))],
      ['a bot that is chosen', (save) => withChoice(save, TRIAL, racersOn(save, TRIAL)[0], at(101))],
      ['a backup', (save) => withBackup(save, add(EMPTY_SAVE, 100, 101))],
    ])('%s', (_, change) => {
      const { store, notices } = storeWithRoom(Infinity);
      store.update(() => full);
      expect(notices).toEqual([]);
      store.update(change);
      expect(notices).toEqual(['boardsDropped']);
      expect(range(100).filter((seed) => !boardOf(store.get(), { ...SEED, seed }))).toEqual([1]);
    });
  });

  test("in full storage others' runs give way first, the quietest board's lowest first, with a notice", () => {
    const own = played(EMPTY_SAVE, SEED, 20);
    const rivals = (options) => ['Ann', 'Bo', 'Cy'].map((name, i) => arrival(options, name, 3 - i));
    const whole = joinBoards(joined(own, arrival(TRIAL, 'Di', 1)), rivals(SEED), at(1)).save;
    function storedIn(room) {
      const { store, items, notices } = storeWithRoom(room);
      store.update(() => whole);
      const save = readSave(items.get('near-miss'));
      expect([save.records, notices]).toEqual([own.records, ['rivalsDropped']]);
      return save;
    }
    const smaller = storedIn(JSON.stringify(whole).length - 1);
    expect([boardOf(smaller, TRIAL), linesOn(smaller, SEED)]).toEqual([
      undefined,
      'you 20, Ann 3, Bo 2, Cy 1',
    ]);
    expect(linesOn(storedIn(JSON.stringify(smaller).length - 1), SEED)).toBe('you 20, Ann 3, Bo 2');
  });
});
