/** Draws the laser: a white core, a blue edge, and an afterglow on the side that it has come from. */

import { type Bitmap, plot } from '../../art/bitmap.ts';
import { dither } from '../../art/draw.ts';
import type { Point } from '../../collision/index.ts';
import { UFO } from '../../game/comets/index.ts';

/** The afterglow at its widest, in radians. */
export const GLOW = 0.13;

/**
 * The beam leaves the shield at `pivot` along `aim` and its mirror image, and runs off the bitmap.
 * `glow` is the afterglow's width in radians, positive when the laser turns clockwise.
 */
export function drawLaser(bitmap: Bitmap, pivot: Point, aim: Point, glow: number): void {
  const [dx, dy] = [aim.x - pivot.x, aim.y - pivot.y];
  const steep = Math.abs(dy) > Math.abs(dx);
  const slope = steep ? dx / dy : dy / dx;
  const stretch = 1 + slope * slope;
  const behind = Math.sign(glow) * (steep ? 1 : -1);
  const ends = [1, -1];
  for (let along = Math.ceil((UFO.radius + 1) / Math.sqrt(stretch)); along <= bitmap.width / 2; along++) {
    const middle = Math.round(along * slope);
    const width = Math.abs(glow) * along * stretch;
    for (let off = -1; off <= width + 1; off++) {
      const across = middle + off * (behind || 1);
      const fade = (off - 1) / (width + 1);
      const ink = off === 0 ? 'w' : off <= 1 ? 'L' : fade < 0.25 ? 'U' : 'd';
      for (const end of ends) {
        const x = pivot.x + end * (steep ? across : along);
        const y = pivot.y + end * (steep ? along : across);
        if (off <= 1 || dither(x, y, 0.6 * (1 - fade))) plot(bitmap, x, y, ink);
      }
    }
  }
}
