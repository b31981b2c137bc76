/** The storm's rain, lightning and wind. */

import { type Bitmap, createBitmap, inkAt, paint, sprite, stamp } from '../bitmap.ts';
import { line } from '../draw.ts';
import { speckle } from '../noise.ts';

/** Rain repeats after this many pixels, both ways. */
export const RAIN_REPEAT = 64;

export function rain(size: number): Bitmap {
  const bitmap = createBitmap(size + RAIN_REPEAT, size + RAIN_REPEAT);
  for (let top = -RAIN_REPEAT; top < bitmap.height; top += RAIN_REPEAT) {
    for (let left = 0; left <= bitmap.width + RAIN_REPEAT; left += RAIN_REPEAT) {
      for (let drop = 0; drop < 9; drop++) {
        const [x, y] = [left - Math.floor(speckle(drop, 5) * RAIN_REPEAT), top + drop * 7];
        line(bitmap, { x, y }, { x: x - 3, y: y + 5 }, drop % 3 ? 'c' : 'd');
      }
    }
  }
  return bitmap;
}

/** Bolts of distant lightning. They are thin, so that the screen never flashes. */
export function bolts(): Bitmap[] {
  return [0, 1, 2].map((bolt) => {
    const bitmap = createBitmap(41, 84);
    let from = { x: 20, y: 0 };
    for (let joint = 1; joint <= 9; joint++) {
      const to = { x: 20 + Math.round((speckle(joint, bolt) - 0.5) * 18), y: joint * 9 };
      line(bitmap, from, to, 'U');
      if (joint % 3 === 0) line(bitmap, from, { x: 2 * from.x - to.x + 6, y: to.y + 3 }, 'd');
      from = to;
    }
    return bitmap;
  });
}

// biome-ignore format: a picture
const UPDRAUGHT = sprite([
  '....H....',
  '...GHG...',
  '..GG.GG..',
  '.GF...FG.',
  'F...G...F',
  '...F.F...',
  '..F...F..',
]);

/** The pixels from one of a gust's arrows to the next. */
export const ARROWS = { across: 22, down: 40 } as const;

/** A field of arrows, for wind that lifts or wind that drops. */
export function gust(width: number, height: number, lifts: boolean): Bitmap {
  const bitmap = createBitmap(width, height);
  const last = UPDRAUGHT.height - 1;
  const arrow = paint(UPDRAUGHT.width, UPDRAUGHT.height, (x, y) => inkAt(UPDRAUGHT, x, lifts ? y : last - y));
  for (let i = 0; i * ARROWS.across < width; i++) {
    for (let y = (i % 2) * (ARROWS.down / 2); y < height; y += ARROWS.down) {
      stamp(bitmap, arrow, i * ARROWS.across + 6, y);
    }
  }
  return bitmap;
}
