/** The backdrop's layers, from back to front, and how each scrolls. */

import { baked } from '../../art/baked.ts';
import { type Bitmap, finished } from '../../art/bitmap.ts';
import { dither } from '../../art/draw.ts';
import { clouds, farRange, hazeRow, REPEAT, sky } from '../../art/ridge/sky.ts';
import { wrap } from '../../game/integers.ts';
import { SCREEN } from '../../game/run.ts';
import { sceneryOf } from './terrain.ts';

export interface ParallaxLayer {
  /** The screen's row where it begins. */
  readonly top: number;
  /** Pixels that it moves for each one of the rock. */
  readonly parallax: number;
  /** Painted when first asked for. */
  bitmap(): Bitmap;
}

export const layersOf = baked((region: number): readonly ParallaxLayer[] => {
  const scenery = sceneryOf(region);
  const [far, near] = scenery.ranges;
  return [
    { top: 0, parallax: 0, bitmap: baked(() => sky(scenery, SCREEN)) },
    { top: 0, parallax: 1 / 20, bitmap: baked(() => finished(clouds(scenery))) },
    { top: far.top, parallax: 1 / 9, bitmap: baked(() => finished(farRange(far, hazeRow(near)))) },
    { top: near.top, parallax: 1 / 4, bitmap: baked(() => finished(farRange(near, SCREEN))) },
  ];
});

/** The layer's column at the screen's left edge, when the rock has scrolled by `scroll`. */
export function offsetOf({ parallax }: ParallaxLayer, scroll: number): number {
  return wrap(Math.floor(scroll * parallax), REPEAT);
}

/** Paints a region's whole backdrop on a dithered `share` of a screen-sized bitmap. */
export function paintBackdrop(target: Bitmap, region: number, scroll: number, share = 1): void {
  for (const layer of layersOf(region)) {
    const [{ inks, width, height }, offset] = [layer.bitmap(), offsetOf(layer, scroll)];
    for (let row = 0; row < height; row++) {
      const y = layer.top + row;
      // The dither repeats every four columns.
      for (let first = 0; first < 4; first++) {
        if (!dither(first, y, share)) continue;
        for (let x = first; x < SCREEN; x += 4) {
          const ink = inks[row * width + ((x + offset) % width)];
          if (ink) target.inks[y * SCREEN + x] = ink;
        }
      }
    }
  }
}
