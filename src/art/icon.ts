/** The app's icon: the UFO in its shield, with the laser just missing a comet. */

import { type Bitmap, paint } from './bitmap.ts';
import { disc, line, ring, shade } from './draw.ts';

/** A square of `size` game pixels. The UFO fits the middle 36, and the sky fills the rest. */
export function drawIcon(size: number): Bitmap {
  const middle = { x: size >> 1, y: size >> 1 };
  const icon = paint(size, size, (x, y) => shade(['a', 'b', 'c'], (x + y) / size, x, y));
  line(icon, { x: 0, y: size }, { x: size, y: 0 }, 'L');
  disc(icon, middle, 16, 'b');
  ring(icon, middle, 16, 'U');
  return icon;
}
