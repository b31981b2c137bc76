import { expect, test } from 'vitest';
import { chordPitch, pitchOf, readBar } from '../../src/sound/notation.ts';
import { hertz } from '../../src/sound/synth.ts';

test('note names follow concert pitch', () => {
  expect(['C4', 'F#5', 'Bb2', 'B3'].map(pitchOf)).toEqual([60, 78, 46, 59]);
  expect(hertz(pitchOf('A5'))).toBe(880);
});

test('a chord stands on its first root from the lowest note up', () => {
  const spell = (chord) =>
    ['1', '3', '5', '8', '10'].map((degree) => chordPitch(chord, degree, pitchOf('F3')));
  expect(spell('F')).toEqual(['F3', 'A3', 'C4', 'F4', 'A4'].map(pitchOf));
  expect(spell('Em')).toEqual(['E4', 'G4', 'B4', 'E5', 'G5'].map(pitchOf));
});

test('the words of a bar share it, and a hold may cross a bar line', () => {
  expect(readBar('C4 . . E4 | - | - G4', 0)).toEqual([
    { name: 'C4', start: 0, end: 0.25 },
    { name: 'E4', start: 0.75, end: 2.5 },
  ]);
  expect(readBar('C4 . . E4 | - | - G4', 2)).toEqual([{ name: 'G4', start: 0.5, end: 1 }]);
});

test('a held rest stays silent, and a short line repeats', () => {
  expect(readBar('k . - - | s', 4)).toEqual([{ name: 'k', start: 0, end: 0.25 }]);
});

test('a slip in the notation is named', () => {
  expect(() => pitchOf('H4')).toThrow('"H4" is not a note');
  expect(() => pitchOf('C')).toThrow('"C" is not a note');
  expect(() => chordPitch('C7', '1', 40)).toThrow('"C7" is not a chord');
  expect(() => chordPitch('C', '4', 40)).toThrow('"4" is not a degree');
  expect(() => readBar('- C4', 0)).toThrow('cannot open with a hold');
});
