/** The logo: slanted block letters, and a comet that only just misses them. */

import {
  type Bitmap,
  createBitmap,
  inkAt,
  outlined,
  paint,
  plot,
  recolour,
  sprite,
  stamp,
} from './bitmap.ts';
import { disc, shade } from './draw.ts';
import type { Ink } from './palette.ts';

const NEAR = [
  'www...www..wwwwwwww....wwwww....wwwwwww..',
  'wwww..www..wwwwwwww...wwwwwww...wwwwwwww.',
  'wwww..www..www.......wwww.wwww..www..wwww',
  'wwwww.www..www.......www...www..www...www',
  'wwwww.www..www.......www...www..www...www',
  'wwwwwwwww..wwwwwww...www...www..www..wwww',
  'wwwwwwwww..wwwwwww...wwwwwwwww..wwwwwwww.',
  'www.wwwww..www.......wwwwwwwww..wwwwwww..',
  'www.wwwww..www.......www...www..www.wwww.',
  'www..wwww..www.......www...www..www..wwww',
  'www..wwww..wwwwwwww..www...www..www...www',
  'www...www..wwwwwwww..www...www..www...www',
];

const MISS = [
  'www.....www..www....wwwwwww....wwwwwww',
  'wwww...wwww..www...wwwwwwww...wwwwwwww',
  'wwwww.wwwww..www..wwww.......wwww.....',
  'wwwwwwwwwww..www..www........www......',
  'wwwwwwwwwww..www..wwww.......wwww.....',
  'www.www.www..www...wwwwww.....wwwwww..',
  'www..w..www..www....wwwwww.....wwwwww.',
  'www.....www..www.......wwww.......wwww',
  'www.....www..www........www........www',
  'www.....www..www.......wwww.......wwww',
  'www.....www..www..wwwwwwww...wwwwwwww.',
  'www.....www..www..wwwwwww....wwwwwww..',
];

/** Twice the size, with each inner corner of a stair filled, and leaning to the right. */
function enlarged(small: Bitmap): Bitmap {
  const height = 2 * small.height;
  return paint(2 * small.width + height / 4, height, (slanted, y) => {
    const x = slanted - ((height - 1 - y) >> 2);
    const [column, row] = [x >> 1, y >> 1];
    const corner =
      inkAt(small, column + (x & 1 ? 1 : -1), row) && inkAt(small, column, row + (y & 1 ? 1 : -1));
    return inkAt(small, column, row) ?? corner;
  });
}

function word(rows: readonly string[], ramp: readonly Ink[], side: Ink): Bitmap {
  const mask = enlarged(sprite(rows));
  const face = paint(mask.width, mask.height, (x, y) => {
    if (!inkAt(mask, x, y)) return undefined;
    return inkAt(mask, x, y - 1) ? shade(ramp, ((ramp.length - 1) * y) / (mask.height - 3), x, y) : 'w';
  });
  const solid = createBitmap(mask.width + 2, mask.height + 3);
  for (const depth of [3, 2, 1]) stamp(solid, recolour(mask, { w: side }), Math.min(2, depth - 1), depth);
  stamp(solid, face, 0, 0);
  return outlined(solid, 'k');
}

/** A tail that widens along a shallow curve, and its head. */
function comet(width: number): Bitmap {
  const bitmap = createBitmap(width, 26);
  const headX = width - 7;
  const heightAt = (x: number): number => 21 - 14 * (x / headX) ** 8;
  for (let x = 0; x <= headX; x++) {
    const along = x / headX;
    const half = 0.5 + 3.5 * along ** 3;
    for (let y = Math.ceil(heightAt(x) - half); y <= heightAt(x) + half; y++) {
      const heat = along * 4.6 - (1.6 * Math.abs(y - heightAt(x))) / half;
      plot(bitmap, x, y, shade(['f', 'n', 'o', 'p', 'q'], heat, x, y));
    }
  }
  disc(bitmap, { x: headX, y: 7 }, 5, 'p');
  disc(bitmap, { x: headX, y: 7 }, 4, 'q');
  disc(bitmap, { x: headX + 1, y: 6 }, 2, 'w');
  return outlined(bitmap, 'k');
}

export function logo(): Bitmap {
  const bitmap = createBitmap(216, 42);
  stamp(bitmap, comet(212), 0, 13);
  stamp(bitmap, word(NEAR, ['H', 'L', 'U', 'e'], 'c'), 11, 0);
  stamp(bitmap, word(MISS, ['q', 'p', 'o', 'R'], 'm'), 108, 0);
  return bitmap;
}
