import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ghostOf, inkAt, paint, sprite, stamp } from '../../src/art/bitmap.ts';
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

test('a stamp covers just the pixels that its source has, at any width, offset and edge', () => {
  const offset = fc.tuple(fc.integer({ min: -40, max: 40 }), fc.integer({ min: -3, max: 3 }));
  const property = fc.property(bitmaps, bitmaps, offset, (target, source, [left, top]) => {
    const expected = paint(
      target.width,
      target.height,
      (x, y) => inkAt(source, x - left, y - top) ?? inkAt(target, x, y),
    );
    stamp(target, source, left, top);
    expect(target.inks.join()).toBe(expected.inks.join());
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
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
