import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EMPTY_SAVE, readSave, SAVE_VERSION } from '../../src/progress/save.ts';
import { decodeReplay, verifyReplay } from '../../src/replay/index.ts';
import { fixture } from '../support/saves.ts';

test.each([1, 2])('a save of version %i keeps every value that it had', (version) => {
  const { version: _, ...old } = JSON.parse(fixture(version));
  expect(readSave(fixture(version))).toMatchObject(old);
});

test('a save of version 3 opens as it is', () => {
  expect(readSave(fixture(3))).toMatchObject(JSON.parse(fixture(3)));
});

test.each([2, 3])('the replays in a save of version %i still play to their scores', (version) => {
  const { records, trials, unfinished } = readSave(fixture(version));
  const tables = Object.values(records).flatMap(({ arcade, classic, daily }) => [arcade, classic, daily]);
  const waiting = unfinished.map(({ score, recording }) => ({ score, ...recording }));
  const runs = [...tables, ...Object.values(trials), waiting].flat().filter(({ replay }) => replay);
  expect(runs.length).toBeGreaterThan(10);
  for (const { replay, score } of runs) expect(verifyReplay(decodeReplay(replay)).score).toBe(score);
});

test.each(Object.keys(EMPTY_SAVE.settings))(
  'a save from before the setting %s existed opens, with its default',
  (name) => {
    const save = readSave(fixture(3));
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
  ['a checkpoint whose score would overflow', fixture(1).replace('30100', `${2 ** 53 - 1}`)],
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
