import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { createStore } from '../../src/handheld/store.ts';
import { SAVE_FORMAT } from '../../src/progress/format.ts';
import { withEntry, withMedals } from '../../src/progress/records.ts';
import { EMPTY_SAVE } from '../../src/progress/save.ts';
import { withEnded, withWaiting } from '../../src/progress/waiting.ts';
import { entry, heavySave, waitingRun } from '../support/saves.ts';
import { fakeStorage } from '../support/storage.ts';

function openTab(open) {
  const troubles = [];
  const store = createStore(open, SAVE_FORMAT, (trouble) => troubles.push(trouble));
  return { store, troubles, win: (medal) => store.update((save) => withMedals(save, [medal])) };
}

const medalsIn = ({ items }) => JSON.parse(items['near-miss']).medals;

test('a change is written at once, and nothing else is', () => {
  const storage = fakeStorage();
  const tab = openTab(() => storage);
  tab.store.update((save) => save);
  expect(storage.items).toEqual({});
  tab.win('a');
  expect(medalsIn(storage)).toEqual(['a']);
});

test('two tabs never erase each other’s achievements', () => {
  const storage = fakeStorage();
  const [first, second] = [openTab(() => storage), openTab(() => storage)];
  first.win('a');
  second.win('b');
  first.win('c');
  expect(medalsIn(storage)).toEqual(['a', 'b', 'c']);
});

test('a tab puts back what another overwrote in the same instant', () => {
  const storage = fakeStorage();
  const tab = openTab(() => storage);
  tab.win('a');
  storage.items['near-miss'] = JSON.stringify(withMedals(EMPTY_SAVE, ['b']));
  tab.store.refresh();
  expect(medalsIn(storage)).toEqual(['b', 'a']);
});

test('a damaged save is set aside unchanged, beside any earlier one, and reported once', () => {
  const storage = fakeStorage({ 'near-miss': '{"vers', 'near-miss-damaged': 'older' });
  const tab = openTab(() => storage);
  tab.win('a');
  expect(storage.items).toMatchObject({ 'near-miss-damaged': 'older', 'near-miss-damaged-2': '{"vers' });
  expect([medalsIn(storage), tab.troubles, openTab(() => storage).troubles]).toEqual([
    ['a'],
    ['damaged'],
    [],
  ]);
});

test('a damaged save stays where it is when there is no room for its copy', () => {
  const storage = fakeStorage({ 'near-miss': '{"vers' }, 16);
  const tab = openTab(() => storage);
  tab.win('a');
  expect([storage.items, tab.troubles]).toEqual([{ 'near-miss': '{"vers' }, ['unwritable']]);
});

test('a newer save is never overwritten, even one that arrives later', () => {
  const storage = fakeStorage();
  const tab = openTab(() => storage);
  storage.items['near-miss'] = '{"version":99}';
  tab.win('a');
  expect([storage.items, tab.troubles, tab.store.get().medals]).toEqual([
    { 'near-miss': '{"version":99}' },
    ['newer'],
    ['a'],
  ]);
});

test('with storage blocked, changes last as long as the page', () => {
  const tab = openTab(() => {
    throw new DOMException('Blocked', 'SecurityError');
  });
  tab.win('a');
  tab.win('b');
  expect([tab.store.get().medals, tab.troubles]).toEqual([['a', 'b'], ['unwritable']]);
});

test('what a full storage refused is written once there is room', () => {
  const storage = fakeStorage({}, 0);
  const tab = openTab(() => storage);
  tab.win('a');
  expect(tab.store.blocked()).toBe('unwritable');
  storage.quota = 1000;
  tab.store.update((save) => save);
  expect([medalsIn(storage), tab.store.blocked()]).toEqual([['a'], undefined]);
});

test('a damaged save of more than half the quota is set aside, and saving goes on', () => {
  const damaged = 'x'.repeat(3_000_000);
  const storage = fakeStorage({ 'near-miss': damaged });
  const tab = openTab(() => storage);
  tab.win('a');
  expect([medalsIn(storage), tab.troubles]).toEqual([['a'], ['damaged']]);
  expect(storage.items['near-miss-damaged'] === damaged).toBe(true);
});

test.each([
  ['as soon as it is noticed', (store) => store.refresh()],
  ['by an update that changes nothing', (store) => store.update((save) => save)],
])('the good copy of a save that another tab damaged is written back %s', (_when, notice) => {
  const storage = fakeStorage();
  const tab = openTab(() => storage);
  tab.win('a');
  storage.items['near-miss'] = '{"vers';
  notice(tab.store);
  expect([medalsIn(storage), storage.items['near-miss-damaged'], tab.troubles]).toEqual([
    ['a'],
    '{"vers',
    ['repaired'],
  ]);
});

function enter({ store }, score, replay = 'r'.repeat(1000)) {
  store.update((save) => withEntry(save, 'ridge', 'arcade', entry(score, { replay })));
}

test('in a full storage the lowest places lose their replays, no score or medal goes, and it is said once', () => {
  const storage = fakeStorage({}, 3500);
  const tab = openTab(() => storage);
  tab.win('a');
  for (const score of [50, 10, 40, 20, 30]) enter(tab, score);
  const kept = JSON.parse(storage.items['near-miss']).records.ridge.arcade;
  expect(kept.map(({ score }) => score)).toEqual([50, 40, 30, 20, 10]);
  expect(kept.map(({ replay }) => replay !== undefined)).toEqual([true, true, false, false, false]);
  expect([medalsIn(storage), tab.troubles, tab.store.blocked()]).toEqual([
    ['a'],
    ['replaysDropped'],
    undefined,
  ]);
});

test('replays are not given up when that would not help', () => {
  const storage = fakeStorage({}, 0);
  const tab = openTab(() => storage);
  enter(tab, 10);
  expect([tab.store.get().records.ridge.arcade[0].replay.length, tab.troubles]).toEqual([
    1000,
    ['unwritable'],
  ]);
});

test('a tab reads the save again only when another has written', () => {
  const storage = fakeStorage();
  let reads = 0;
  const read = (text) => {
    reads++;
    return SAVE_FORMAT.read(text);
  };
  const tab = {
    store: createStore(
      () => storage,
      { ...SAVE_FORMAT, read },
      () => {},
    ),
  };
  for (const score of [1, 2, 3]) enter(tab, score);
  expect(reads).toBe(0);
  openTab(() => storage).win('a');
  enter(tab, 4);
  expect(reads).toBe(1);
});

test('a waiting run that loses its recording is told of apart from the replays', () => {
  const storage = fakeStorage({}, 1500);
  const tab = openTab(() => storage);
  for (const score of [1, 2]) enter(tab, score);
  const recording = { mode: 'arcade', replay: 'r'.repeat(1000), chosenSeed: false, continued: false };
  tab.store.update((save) => withWaiting(save, waitingRun(7, { recording })));
  expect([tab.store.get().unfinished, tab.troubles]).toEqual([
    [waitingRun(7)],
    ['replaysDropped', 'recordingsDropped'],
  ]);
});

test('two tabs settle on the latest copy of a run, also in a full storage, and stop writing', () => {
  const turns = fc.array(
    fc.tuple(fc.nat(1), fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 900 })),
  );
  const settles = fc.property(turns, fc.constantFrom(1800, 1e6), (list, quota) => {
    const storage = fakeStorage({}, quota);
    const tabs = [openTab(() => storage), openTab(() => storage)];
    const hearEachOther = () => {
      for (const { store } of [...tabs, ...tabs]) store.refresh();
    };
    for (const [tab, score, length] of list) {
      enter(tabs[tab], score, 'r'.repeat(length));
      hearEachOther();
      const run = JSON.parse(storage.items['near-miss']).records.ridge.arcade.find(
        (kept) => kept.score === score,
      );
      if (quota > 1800) expect(run.replay).toHaveLength(length);
    }
    const setItem = vi.spyOn(storage, 'setItem');
    hearEachOther();
    expect(setItem).not.toHaveBeenCalled();
  });
  fc.assert(settles, { seed: 1 });
});

describe('a note', () => {
  const runAt = (score) => withWaiting(EMPTY_SAVE, waitingRun(7, { score }));
  const waitingIn = ({ store }) => store.get().unfinished.map(({ score }) => score);
  const settle = ({ store }) => store.update((save) => save);

  test('is stored by itself, with no look at the save however large that is', () => {
    const storage = fakeStorage({ 'near-miss': JSON.stringify(heavySave()) });
    const { store } = openTab(() => storage);
    const [getItem, setItem] = [vi.spyOn(storage, 'getItem'), vi.spyOn(storage, 'setItem')];
    store.note('a', runAt(1));
    expect(setItem.mock.calls).toEqual([['near-miss-run-a', JSON.stringify(runAt(1))]]);
    expect(getItem).not.toHaveBeenCalled();
  });

  test('from a tab that crashed is found by the next, whose first write takes it in', () => {
    const storage = fakeStorage();
    const crashed = openTab(() => storage);
    crashed.store.update((save) => ({ ...save, settings: { ...save.settings, music: 1 } }));
    for (const score of [1, 2]) crashed.store.note('a', runAt(score));
    const next = openTab(() => storage);
    expect([waitingIn(next), next.store.get().settings.music]).toEqual([[2], 1]);
    settle(next);
    expect([Object.keys(storage.items), waitingIn(openTab(() => storage))]).toEqual([['near-miss'], [2]]);
  });

  test('outlasts the writes of another tab, which never sets its run back', () => {
    const storage = fakeStorage();
    const [playing, idle] = [openTab(() => storage), openTab(() => storage)];
    for (const score of [1, 2, 3]) {
      playing.store.note('a', runAt(score));
      idle.win(`medal ${score}`);
      expect(waitingIn(openTab(() => storage))).toEqual([score]);
    }
  });

  test('never brings back a run that is over', () => {
    const storage = fakeStorage();
    const [ending, stale] = [openTab(() => storage), openTab(() => storage)];
    ending.store.update((save) => withEnded(save, waitingRun(7)));
    stale.store.note('a', runAt(5));
    expect(waitingIn(openTab(() => storage))).toEqual([]);
  });

  test('that cannot be read is left alone, and costs nothing else', () => {
    const storage = fakeStorage({ 'near-miss-run-a': '{"vers' });
    const tab = openTab(() => storage);
    tab.win('a');
    expect([storage.items['near-miss-run-a'], medalsIn(storage), tab.troubles]).toEqual([
      '{"vers',
      ['a'],
      [],
    ]);
  });

  test('is no good copy of a damaged save', () => {
    const storage = fakeStorage({ 'near-miss': '{"vers', 'near-miss-run-a': JSON.stringify(runAt(1)) });
    const tab = openTab(() => storage);
    expect([tab.troubles, waitingIn(tab)]).toEqual([['damaged'], [1]]);
  });

  test('that does not fit goes into the save, where replays make room for it', () => {
    const storage = fakeStorage();
    const tab = openTab(() => storage);
    enter(tab, 10);
    storage.quota = Object.entries(storage.items).flat().join('').length;
    tab.store.note('a', runAt(1));
    expect([waitingIn(openTab(() => storage)), tab.troubles]).toEqual([[1], ['replaysDropped']]);
  });

  test('stays stored when the whole save cannot be', () => {
    const storage = fakeStorage({}, 1000);
    const tab = openTab(() => storage);
    tab.store.note('a', runAt(1));
    tab.win('a'.repeat(1000));
    expect([waitingIn(openTab(() => storage)), tab.troubles]).toEqual([[1], ['unwritable']]);
  });

  test.each([
    ['is full', () => fakeStorage({}, 0)],
    ['holds a newer save', () => fakeStorage({ 'near-miss': '{"version":99}' })],
  ])(
    'where storage %s, tries no whole write each second, and lasts as long as the page',
    (_state, create) => {
      const storage = create();
      const tab = openTab(() => storage);
      tab.store.note('a', runAt(1));
      const setItem = vi.spyOn(storage, 'setItem');
      tab.store.note('b', { ...EMPTY_SAVE, medals: ['won'] });
      tab.store.note('a', runAt(2));
      expect(setItem).not.toHaveBeenCalledWith('near-miss', expect.anything());
      settle(tab);
      expect([waitingIn(tab), tab.store.get().medals]).toEqual([[2], ['won']]);
    },
  );
});
