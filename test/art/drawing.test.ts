import { expect, test } from 'vitest';
import { createBitmap, inkAt, outlined, sprite } from '../../src/art/bitmap.ts';
import { disc, fillRect, ring } from '../../src/art/draw.ts';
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
