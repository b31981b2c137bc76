/** The plane up close, with its two tested points, its hull, and the rock that lies within that hull. */

import { recolour } from '../../../art/bitmap.ts';
import { fillRect, outline } from '../../../art/draw.ts';
import { locatePoint } from '../../../collision/index.ts';
import { REACH } from '../../../game/ridge/index.ts';
import { dot, type Figure, lens, put } from '../figure.ts';
import { plus } from '../lesson.ts';
import { HULL, type HullReading, POINTS_AND_HULL, ROCK } from '../lessons/hull.ts';
import { landscape, planeFrames } from './scenery.ts';

const { zoom } = POINTS_AND_HULL;
const shown = lens(POINTS_AND_HULL);

/** The paint is too bright for an outline to show on it. */
const DIMMED = {
  w: '3',
  q: '3',
  7: '3',
  6: '2',
  5: '2',
  R: 'n',
  n: 'm',
  g: 'n',
  H: 'F',
  L: 'F',
  U: 'E',
} as const;

export function hullFigure(): Figure<HullReading> {
  const frames = planeFrames(zoom).map((frame) => recolour(frame, DIMMED));
  const corners = HULL.points.map(shown);
  return {
    backdrop: landscape(ROCK, zoom),
    draw(pen, { plane, probes }) {
      put(pen, frames, shown(plane));
      outline(pen.bitmap, corners, { x: plane.x * zoom, y: plane.y * zoom }, 'H');
      for (let y = -REACH.y; y <= REACH.y; y++) {
        for (let x = -REACH.x; x <= REACH.x; x++) {
          const p = plus(plane, { x, y });
          if (locatePoint({ x, y }, HULL) === 'outside' || locatePoint(p, ROCK) === 'outside') continue;
          fillRect(pen.bitmap, p.x * zoom, p.y * zoom, zoom, zoom, pen.tick & 4 ? 'q' : 'p');
        }
      }
      probes.forEach(({ name, at, inside }, i) => {
        dot(pen.bitmap, shown(at), 'w', inside);
        pen.write(name, plus(shown(at), i === 0 ? { x: 20, y: 0 } : { x: -22, y: 10 }), inside ? 'p' : 'w');
      });
    },
  };
}
