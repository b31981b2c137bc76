import { expect, test } from 'vitest';
import { createBitmap, sprite, stamp } from '../../src/art/bitmap.ts';
import { GLYPHS, LINE_HEIGHT, lettering, printable, textWidth, wrapText } from '../../src/art/font.ts';

test('no two characters look alike, but for the spaces', () => {
  const lit = ({ inks, width }) => `${width}:${[...inks.keys()].filter((i) => inks[i])}`;
  const inked = [...GLYPHS].filter(([character]) => character.trim()).map(([, glyph]) => lit(glyph));
  expect(new Set(inked).size).toBe(inked.length);
});

test('digits are all one width, so a score does not jitter', () => {
  expect(new Set([...'0123456789'].map(textWidth))).toEqual(new Set([5]));
});

test.each([
  ['es', 'áéíóúüñ¡¿«»ªº'],
  ['pt', 'áâãàçéêíóôõú“”‘’'],
  ['de', 'äöüßẞ„“‚‘–'],
  ['fr', 'àâæçéèêëîïôœùûüÿ’~@'],
])('the font writes the letters of %s, small and capital, and its numbers', (locale, letters) => {
  const text = `${letters}${letters.toUpperCase()}${(1234567.5).toLocaleString(locale)}`;
  expect(printable(text)).toBe(text);
});

test('every character, with its shadow, leaves a clear row above the next line', () => {
  const { inks, width, rise } = lettering([...GLYPHS.keys()].join(''), 'w');
  expect(Math.floor(inks.findLastIndex(Boolean) / width) - rise).toBe(LINE_HEIGHT - 2);
});

test.each([1, 2])('an accented capital is the plain one in its place, at scale %i', (scale) => {
  const [accented, plain] = ['ÉÑÜ', 'ENU'].map((text) => {
    const sheet = createBitmap(40, 40);
    stamp(sheet, lettering(text, 'w', scale), 0, 10);
    return [sheet.inks.slice(0, 400).some(Boolean), sheet.inks.slice(400)];
  });
  expect([accented, plain[0]]).toEqual([[true, plain[1]], false]);
});

test('a rim goes round each letter, also where two letters share it', () => {
  const rows = lettering('..', 'w', 1, true).inks.slice(6 * 5, 9 * 5);
  expect(rows).toEqual(sprite(['kkkk.', 'kwkwk', '.kkkk']).inks);
});

test('an accent that was typed after its letter joins it', () => {
  expect(lettering('Zoe\u0308', 'w')).toEqual(lettering('Zoë', 'w'));
});

test('a character that the font lacks shows as a question mark', () => {
  expect(printable('Ж🙂\na')).toBe('???a');
});

test('text wraps at spaces', () => {
  expect(wrapText('NEAR MISS NEAR MISS', textWidth('NEAR MISS'))).toEqual(['NEAR MISS', 'NEAR MISS']);
});

test.each(['\u00a0', '\u202f'])('a no-break space keeps a number on one line', (space) => {
  expect(wrapText(`a 12${space}345`, textWidth('a 12'))).toEqual(['a', `12${space}345`]);
});
