/** The app's icon: the UFO in its shield, with its laser about to catch a comet at the last moment. */

import { type Bitmap, paint, plot, stamp } from './bitmap.ts';
import { COMET_ART } from './comets/comets.ts';
import { saucer, shield } from './comets/ufo.ts';
import { dither, shade } from './draw.ts';
import type { Ink } from './palette.ts';

/** All places are in game pixels from the icon's middle. */
const COMET = { x: 18, y: -18 } as const;
const STARS = [
  [-17, -19],
  [-7, -22],
  [-27, -26],
  [-25, -7],
  [19, 16],
  [8, 21],
  [26, 25],
  [-12, 27],
] as const;

const SHIELD_RADIUS = 16;

/** The beam rises one pixel in four, and its afterglow widens on the side away from the comet. */
function laserAt(x: number, y: number): Ink | undefined {
  const behind = (y + Math.round(x / 4)) * (x < 0 ? -1 : 1);
  if (Math.abs(behind) <= 1) return behind === 0 ? 'w' : 'L';
  const fade = behind / (Math.abs(x) / 3 + 1);
  if (behind < 0 || !dither(x, y, 1 - fade)) return undefined;
  return fade < 0.4 ? 'U' : 'd';
}

/** The comet's tail, which runs off the top right corner. */
function tailAt(x: number, y: number): Ink | undefined {
  const [dx, dy] = [x - COMET.x, y - COMET.y];
  const cooled = (dx - dy) / 14 + ((dx + dy) / 5) ** 2;
  return dx > dy && cooled < 4 ? shade(COMET_ART.plain.inks, cooled, x, y) : undefined;
}

/** A square of `size` game pixels. The UFO is in the middle, and the sky fills the rest. */
export function drawIcon(size: number): Bitmap {
  const middle = size >> 1;
  const icon = paint(size, size, (left, top) => {
    const [x, y] = [left - middle, top - middle];
    return laserAt(x, y) ?? tailAt(x, y) ?? shade(['d', 'c', 'b', 'a'], Math.hypot(x, y) / 12 - 1, x, y);
  });
  for (const [x, y] of STARS) plot(icon, middle + x, middle + y, 'H');

  function place(picture: Bitmap | undefined, x = 0, y = 0): void {
    if (picture) stamp(icon, picture, middle + x - (picture.width >> 1), middle + y - (picture.height >> 1));
  }
  const [, , fullShield] = shield(SHIELD_RADIUS);
  place(fullShield);
  place(saucer()[0]);
  place(COMET_ART.plain.frames()[0], COMET.x, COMET.y);
  return icon;
}
