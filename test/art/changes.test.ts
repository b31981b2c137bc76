import fc from 'fast-check';
import { expect, test } from 'vitest';
import { colourChanges, colourInto, createBitmap, pixelTable, plot } from '../../src/art/bitmap.ts';

const table = pixelTable('colour');
const side = fc.integer({ min: 1, max: 9 });
const dots = fc.array(fc.tuple(fc.nat(8), fc.nat(8), fc.constantFrom('k', 'w', 'R')), { maxLength: 4 });

test('colouring only the changes gives the same pixels as colouring all, and gives the box round them', () => {
  const property = fc.property(side, side, fc.array(dots), (width, height, frames) => {
    const bitmap = createBitmap(width, height);
    const [shown, pixels] = [bitmap.inks.slice(), new Uint32Array(width * height)];
    for (const frame of frames) {
      bitmap.inks.fill(0);
      for (const [x, y, ink] of frame) plot(bitmap, x, y, ink);
      const whole = new Uint32Array(width * height);
      colourInto(whole, bitmap, table);
      const changed = [...whole.keys()].filter((i) => whole[i] !== pixels[i]);
      const [columns, rows] = [changed.map((i) => i % width), changed.map((i) => Math.floor(i / width))];
      expect(colourChanges(pixels, bitmap, shown, table)).toEqual({
        left: Math.min(width, ...columns),
        top: Math.min(height, ...rows),
        right: Math.max(-1, ...columns),
        bottom: Math.max(-1, ...rows),
      });
      expect(pixels).toEqual(whole);
    }
  });
  fc.assert(property, { seed: 1 });
});
