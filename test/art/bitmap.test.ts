import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  colourChanges,
  colourInto,
  createBitmap,
  finished,
  ghostOf,
  inkAt,
  paint,
  pixelTable,
  plot,
  sprite,
  stamp,
} from '../../src/art/bitmap.ts';
import { lettering, textWidth } from '../../src/art/font.ts';
import { speckle } from '../../src/art/noise.ts';
import { INKS } from '../../src/art/palette.ts';

/** A bitmap of any inks, with this share of its pixels clear. */
const bitmaps = fc
  .tuple(fc.nat(70), fc.nat(5), fc.nat(1000), fc.constantFrom(0, 0.4, 0.95))
  .map(([width, height, seed, clear]) =>
    paint(width, height, (x, y) =>
      speckle(x + seed, y) < clear ? undefined : INKS[Math.floor(32 * speckle(y, x + seed))],
    ),
  );

test('a stamp covers just the pixels that its source has, finished or not, at any width, offset and edge', () => {
  const offset = fc.tuple(fc.integer({ min: -40, max: 40 }), fc.integer({ min: -3, max: 3 }));
  const property = fc.property(
    bitmaps,
    bitmaps,
    offset,
    fc.boolean(),
    (target, source, [left, top], finish) => {
      const expected = paint(
        target.width,
        target.height,
        (x, y) => inkAt(source, x - left, y - top) ?? inkAt(target, x, y),
      );
      stamp(target, finish ? finished(source) : source, left, top);
      expect(target.inks.join()).toBe(expected.inks.join());
    },
  );
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test.each([-6, -2, 0, 3, 5])('an opaque bitmap as wide as its target is stamped whole at row %i', (top) => {
  const [target, source] = [paint(40, 5, () => 'k'), paint(40, 4, (x, y) => INKS[(x + 3 * y) % 32])];
  const expected = paint(40, 5, (x, y) => inkAt(source, x, y - top) ?? 'k');
  stamp(target, source, 0, top);
  expect([source.opaque, target.inks.join()]).toEqual([true, expected.inks.join()]);
});

test.each([-6, -2, 0, 3, 5])(
  'a sheet as wide as its target keeps its clear pixels clear at row %i',
  (top) => {
    const [target, source] = [paint(40, 5, () => 'k'), paint(40, 4, (x, y) => INKS[x * y])];
    const expected = paint(40, 5, (x, y) => inkAt(source, x, y - top) ?? 'k');
    stamp(target, source, 0, top);
    expect(target.inks.join()).toBe(expected.inks.join());
  },
);

test('colouring only the changes gives the same pixels as colouring all', () => {
  const table = pixelTable('colour');
  const dots = fc.array(fc.tuple(fc.nat(11), fc.nat(3), fc.constantFrom(...INKS)), { maxLength: 5 });
  const property = fc.property(fc.array(dots), (frames) => {
    const [shown, pixels, whole] = [createBitmap(12, 4), new Uint32Array(48), new Uint32Array(48)];
    for (const frame of frames) {
      const bitmap = createBitmap(12, 4);
      for (const dot of frame) plot(bitmap, ...dot);
      colourChanges(pixels, bitmap, shown, table);
      colourInto(whole, bitmap, table);
      expect(pixels.join()).toBe(whole.join());
    }
  });
  fc.assert(property, { seed: 1 });
});

test('a ghost keeps the edge of its sprite and half of the rest, in one ink', () => {
  const ghost = ghostOf(sprite(['RRRRR.', 'RwwwR.', 'RwwwR.', 'RRRRR.']), 'G');
  expect(ghost).toEqual(sprite(['GGGGG.', 'GG.GG.', 'G.G.G.', 'GGGGG.']));
});

test('lettering is as wide as its text and its shadow, at either scale', () => {
  expect([1, 2].map((scale) => lettering('Razor ×12', 'w', scale).width / scale - 1)).toEqual(
    Array(2).fill(textWidth('Razor ×12')),
  );
});
