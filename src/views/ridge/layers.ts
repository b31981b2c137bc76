/** The backdrop's layers, from back to front, and how each scrolls. */

import type { Bitmap } from '../../art/bitmap.ts';
import { dither } from '../../art/draw.ts';
import type { Scenery } from '../../art/ridge/scenery.ts';
import { clouds, farRange, REPEAT, sky } from '../../art/ridge/sky.ts';
import { wrap } from '../../game/integers.ts';
import { SCREEN } from '../../game/run.ts';
import { sceneryOf } from './terrain.ts';

export interface Layer {
  /** The screen's row where it begins. */
  readonly top: number;
  /** Pixels that it moves for each one of the rock. */
  readonly parallax: number;
  /** Painted when first asked for. */
  bitmap(): Bitmap;
}

function createLayers(scenery: Scenery): Layer[] {
  const layer = (top: number, parallax: number, make: () => Bitmap): Layer => {
    let made: Bitmap | undefined;
    return { top, parallax, bitmap: () => (made ??= make()) };
  };
  const [far, near] = scenery.ranges;
  return [
    layer(0, 0, () => sky(scenery, SCREEN)),
    layer(0, 1 / 20, () => clouds(scenery)),
    layer(far.top, 1 / 9, () => farRange(far, SCREEN)),
    layer(near.top, 1 / 4, () => farRange(near, SCREEN)),
  ];
}

const LAYERS: Layer[][] = [];

export function layersOf(region: number): readonly Layer[] {
  LAYERS[region] ??= createLayers(sceneryOf(region));
  return LAYERS[region];
}

/** The layer's column at the screen's left edge, when the rock has scrolled by `scroll`. */
export function offsetOf({ parallax }: Layer, scroll: number): number {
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
