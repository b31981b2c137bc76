import { expect, test } from 'vitest';
import { createBitmap, inkAt, outlined, sprite } from '../../src/art/bitmap.ts';
import { disc, fillRect, ring } from '../../src/art/draw.ts';
import { GLYPHS, printable, textWidth, wrapText } from '../../src/art/font.ts';
import { INKS } from '../../src/art/palette.ts';

test('the palette has at most 32 inks', () => {
  expect(INKS.length).toBeLessThanOrEqual(32);
});

test('a sprite with a ragged row or an unknown letter is refused by its row', () => {
  expect(() => sprite(['ww', 'w'])).toThrow('"w" is not 2 pixels wide');
  expect(() => sprite(['wZ'])).toThrow('"Z" in the row "wZ"');
});

test('an outline follows the silhouette', () => {
  expect(outlined(sprite(['w']), 'k')).toEqual(sprite(['.k.', 'kwk', '.k.']));
});

test('drawing clips at the edges, and never wraps into the next row', () => {
  const bitmap = createBitmap(3, 3);
  fillRect(bitmap, 2, -5, 9, 7, 'w');
  fillRect(bitmap, -9, 0, 4, 3, 'w');
  expect(bitmap).toEqual(sprite(['..w', '..w', '...']));
});

test.each([1, 6, 16, 48])('a ring of radius %i lies on the rim of its disc', (radius) => {
  const [filled, rim] = [disc, ring].map((draw) => {
    const bitmap = createBitmap(99, 99);
    draw(bitmap, { x: 49, y: 49 }, radius, 'w');
    return bitmap;
  });
  expect(rim.inks.every((ink, i) => !ink || filled.inks[i])).toBe(true);
  expect([inkAt(rim, 49 + radius, 49), inkAt(filled, 50 + radius, 49)]).toEqual(['w', undefined]);
});

test('no two characters look alike', () => {
  const lit = ({ inks, width }) => `${width}:${[...inks.keys()].filter((i) => inks[i])}`;
  expect(new Set([...GLYPHS.values()].map(lit)).size).toBe(GLYPHS.size);
});

test('digits are all one width, so a score does not jitter', () => {
  expect(new Set([...'0123456789'].map(textWidth))).toEqual(new Set([5]));
});

test('a character that the font lacks shows as a question mark', () => {
  expect(printable('é🙂\na')).toBe('???a');
});

test('text wraps at spaces', () => {
  expect(wrapText('NEAR MISS NEAR MISS', textWidth('NEAR MISS'))).toEqual(['NEAR MISS', 'NEAR MISS']);
});
