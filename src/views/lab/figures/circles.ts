/** The UFO, a comet, and the right triangle between their centres. */

import type { Bitmap } from '../../../art/bitmap.ts';
import { magnified } from '../../../art/bitmap.ts';
import { COMET_ART } from '../../../art/comets/comets.ts';
import { saucer, shield } from '../../../art/comets/ufo.ts';
import { ring } from '../../../art/draw.ts';
import { dot, type Figure, lens, put, stroke } from '../figure.ts';
import { CIRCLES, type CirclesReading, REACH, SHIELD } from '../lessons/circles.ts';
import { space } from './scenery.ts';

const { zoom } = CIRCLES;
const shown = lens(CIRCLES);

export function circlesFigure(): Figure<CirclesReading> {
  const [bubbles, ufo, rock] = [shield(SHIELD.radius), saucer(), COMET_ART.plain.frames()].map((frames) =>
    frames.map((frame) => magnified(frame, zoom)),
  ) as [Bitmap[], Bitmap[], Bitmap[]];
  const centre = shown(SHIELD);
  const backdrop = space();
  ring(backdrop, centre, REACH * zoom, 'p', 3);
  return {
    backdrop,
    draw(pen, { comet, hit }) {
      const at = shown(comet);
      const corner = { x: at.x, y: centre.y };
      put(pen, hit ? bubbles.slice(3, 4) : bubbles.slice(2, 3), centre);
      put(pen, ufo, centre);
      put(pen, rock, at);
      stroke(pen.bitmap, centre, corner, 'G');
      stroke(pen.bitmap, corner, at, 'G');
      stroke(pen.bitmap, centre, at, 'w');
      dot(pen.bitmap, centre, 'w');
      dot(pen.bitmap, at, 'w');
      const [dx, dy] = [comet.x - SHIELD.x, comet.y - SHIELD.y];
      // Each leg's length stands outside the triangle.
      const across = { x: (centre.x + at.x) >> 1, y: centre.y + (dy > 0 ? -9 : 9) };
      const down = { x: at.x + (dx < 0 ? -11 : 11), y: (centre.y + at.y) >> 1 };
      if (dx !== 0) pen.write(`${Math.abs(dx)}`, across, 'G');
      if (dy !== 0) pen.write(`${Math.abs(dy)}`, down, 'G');
    },
  };
}
