import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EMPTY_SAVE, readSave, SAVE_VERSION } from '../../src/progress/save.ts';
import { decodeReplay, verifyReplay } from '../../src/replay/index.ts';
import { fixture } from '../support/saves.ts';

test('a save of version 1 keeps everything, and gains only what version 2 adds', () => {
  const old = JSON.parse(fixture(1));
  old.records.comets.daily[0].day = '2026-12-22';
  const settings = { ...old.settings, ghosts: true };
  expect(readSave(fixture(1))).toEqual({ ...old, version: 2, settings, trials: {}, lessons: [] });
});

test('a save of version 2 opens whole', () => {
  expect(readSave(fixture(2))).toEqual(JSON.parse(fixture(2)));
});

test('the replays in a save of version 2 still play to their scores', () => {
  const { records, trials, unfinished } = readSave(fixture(2));
  const tables = Object.values(records).flatMap(({ arcade, classic, daily }) => [arcade, classic, daily]);
  const waiting = unfinished.map(({ score, recording }) => ({ score, ...recording }));
  const runs = [...tables, ...Object.values(trials), waiting].flat().filter(({ replay }) => replay);
  expect(runs).toHaveLength(11);
  for (const { replay, score } of runs) expect(verifyReplay(decodeReplay(replay)).score).toBe(score);
});

test.each(Object.keys(EMPTY_SAVE.settings))(
  'a save from before the setting %s existed opens, with its default',
  (name) => {
    const save = JSON.parse(fixture(2));
    const settings = { ...save.settings, [name]: EMPTY_SAVE.settings[name] };
    delete save.settings[name];
    expect(readSave(JSON.stringify(save))).toEqual({ ...save, settings });
  },
);

test('every format version has a fixture that opens', () => {
  for (let version = 1; version <= SAVE_VERSION; version++)
    expect(readSave(fixture(version)).version).toBe(SAVE_VERSION);
});

test('the empty save is valid', () => {
  expect(readSave(JSON.stringify(EMPTY_SAVE))).toEqual(EMPTY_SAVE);
});

test('a later version is newer, whatever else it holds', () => {
  expect(readSave(JSON.stringify({ version: SAVE_VERSION + 1, settings: 'unknown' }))).toBe('newer');
});

test.each([
  ['empty text', ''],
  ['null', 'null'],
  ['no version', '{}'],
  ['version 0', fixture(1).replace('"version": 1', '"version": 0')],
  ['version 1 with no records', '{"version":1}'],
  ['a version as text', fixture(1).replace('"version": 1', '"version": "1"')],
  ['an unknown palette', fixture(1).replace('"lcd"', '"sepia"')],
  ['a negative score', fixture(1).replace('128450', '-1')],
  ['a seed out of range', fixture(1).replace('4294967295', '4294967296')],
  ['markup for a date', fixture(1).replace('2026-12-20T18:30:00.000Z', '<b>')],
  ['a run to continue with no lives', fixture(1).replace('"lives": 2', '"lives": 0')],
])('%s is damage', (_name, text) => {
  expect(readSave(text)).toBe('damaged');
});

test('a save cut short anywhere is damage', () => {
  const text = fixture(1).trim();
  const cutShort = fc.property(
    fc.nat(text.length - 1),
    (length) => readSave(text.slice(0, length)) === 'damaged',
  );
  fc.assert(cutShort, { seed: 1 });
});
