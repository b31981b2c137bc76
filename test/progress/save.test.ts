import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EMPTY_SAVE, readSave, SAVE_VERSION } from '../../src/progress/save.ts';

const fixture = (version) => readFileSync(new URL(`fixtures/save-${version}.json`, import.meta.url), 'utf8');

test('a save of format 1 opens whole', () => {
  expect(readSave(fixture(1))).toEqual(JSON.parse(fixture(1)));
});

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
