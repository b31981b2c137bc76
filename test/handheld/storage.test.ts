import { expect, test } from 'vitest';
import { createStore } from '../../src/handheld/storage.ts';
import { mergeSaves, withMedals } from '../../src/progress/records.ts';
import { EMPTY_SAVE, readSave } from '../../src/progress/save.ts';

function fakeStorage(items = {}) {
  const storage = {
    items,
    full: false,
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => delete items[key],
    setItem(key, text) {
      if (storage.full) throw new DOMException('Full', 'QuotaExceededError');
      items[key] = text;
    },
  };
  return storage;
}

function openTab(open) {
  const troubles = [];
  const store = createStore(open, { empty: EMPTY_SAVE, read: readSave, merge: mergeSaves }, (trouble) =>
    troubles.push(trouble),
  );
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
  const storage = Object.assign(fakeStorage({ 'near-miss': '{"vers' }), { full: true });
  const tab = openTab(() => storage);
  tab.win('a');
  expect([storage.items, tab.troubles]).toEqual([{ 'near-miss': '{"vers' }, ['unwritable']]);
});

test('a newer save is never overwritten, even one that arrives later', () => {
  const storage = fakeStorage();
  const tab = openTab(() => storage);
  storage.items['near-miss'] = '{"version":2}';
  tab.win('a');
  expect([storage.items, tab.troubles, tab.store.get().medals]).toEqual([
    { 'near-miss': '{"version":2}' },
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
  const storage = Object.assign(fakeStorage(), { full: true });
  const tab = openTab(() => storage);
  tab.win('a');
  expect(tab.store.blocked()).toBe('unwritable');
  storage.full = false;
  tab.store.update((save) => save);
  expect([medalsIn(storage), tab.store.blocked()]).toEqual([['a'], undefined]);
});
