/** Circle and circle: the squared distance against the squared sum of the radii, drawn as a right triangle. */

import { type Bitmap, magnified } from '../../../art/bitmap.ts';
import { COMET_ART } from '../../../art/comets/comets.ts';
import { saucer, shield } from '../../../art/comets/ufo.ts';
import { ring } from '../../../art/draw.ts';
import { type Circle, circle, circlesOverlap, point } from '../../../collision/index.ts';
import { KINDS, UFO } from '../../../game/comets/index.ts';
import { t } from '../../../words/index.ts';
import { dot, type Figure, lens, put, stroke } from '../figure.ts';
import type { Page, Reading } from '../page.ts';
import { space } from '../scenery.ts';

const ZOOM = 2;
const shown = lens(ZOOM);

const SHIELD = circle(40, 33, UFO.radius);
const { radius } = KINDS.plain;
/** How near the centres are when the discs touch. */
const REACH = SHIELD.radius + radius;

interface CirclesReading extends Reading {
  readonly comet: Circle;
}

function captionFor(hit: boolean, spare: number): string {
  if (!hit) return t('lab.circles.apart');
  if (spare === 0) return t('lab.circles.touching');
  return t('lab.circles.within');
}

export const CIRCLES: Page<CirclesReading> = {
  title: 'lab.circles.title',
  zoom: ZOOM,
  start: point(76, 18),
  room: { x: 3, y: 3, width: 108, height: 57 },
  createFigure,

  read({ to }) {
    const comet = circle(to.x, to.y, radius);
    const hit = circlesOverlap(comet, SHIELD);
    const [dx, dy] = [Math.abs(to.x - SHIELD.x), Math.abs(to.y - SHIELD.y)];
    const [distance2, reach2] = [dx * dx + dy * dy, REACH * REACH];
    return {
      comet,
      hit,
      rows: [
        [t('lab.circles.distance'), `${dx}² + ${dy}² = ${distance2}`],
        [t('lab.circles.radii'), `(${SHIELD.radius} + ${radius})² = ${reach2}`],
        [t('lab.circles.compare'), `${distance2} ${hit ? '≤' : '>'} ${reach2}`, hit],
      ],
      caption: captionFor(hit, reach2 - distance2),
    };
  },
};

function createFigure(): Figure<CirclesReading> {
  const [bubbles, ufo, rock] = [shield(SHIELD.radius), saucer(), COMET_ART.plain.frames()].map((frames) =>
    frames.map((frame) => magnified(frame, ZOOM)),
  ) as [Bitmap[], Bitmap[], Bitmap[]];
  const centre = shown(SHIELD);
  const backdrop = space();
  ring(backdrop, centre, REACH * ZOOM, 'p', 3);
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
