/** The Classic comet: eight discs that fade from the head to black. */

import { type Bitmap, createBitmap, inkAt, paint, sprite, stamp } from '../bitmap.ts';
import { disc, dither } from '../draw.ts';

const GREYS = ['k', '1', '2', '3', '4', '5', '6', '7'] as const;

const FACE = [
  '...qq........',
  '.qqq....66...',
  '.qq....6556..',
  'qq......66q..',
  'q............',
  '...66........',
  '..6556......6',
  '..6566q.....6',
  '...6qq...6.66',
  '........65666',
  '.........6665',
  '.......66665.',
  '....666655...',
];

/** From the tail's end to the head. The darkest are dithered, so that they fade into any sky. */
export function classicDiscs(radius: number): Bitmap[] {
  return GREYS.map((ink, i) => {
    const solid = createBitmap(2 * radius + 1, 2 * radius + 1);
    disc(solid, { x: radius, y: radius }, radius, ink);
    if (i === GREYS.length - 1) stamp(solid, sprite(FACE), radius - 6, radius - 6);
    return paint(solid.width, solid.height, (x, y) =>
      dither(x, y, (i + 1) / 4) ? inkAt(solid, x, y) : undefined,
    );
  });
}
