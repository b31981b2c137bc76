/** The plane at the end of each step, and the strip that its sweep covers up to the first contact. */

import { inkAt, paint } from '../../../art/bitmap.ts';
import { line, outline, sight } from '../../../art/draw.ts';
import { REACH } from '../../../game/ridge/index.ts';
import { dot, type Figure, lens, put, stroke } from '../figure.ts';
import { FIGURE } from '../layout.ts';
import { plus } from '../lesson.ts';
import { HULL, ROCK, TUNNEL, type TunnelReading } from '../lessons/tunnel.ts';
import { landscape, planeFrames } from './scenery.ts';

const { zoom } = TUNNEL;
const shown = lens(TUNNEL);

export function tunnelFigure(): Figure<TunnelReading> {
  const frames = planeFrames(zoom);
  const ghost = frames
    .slice(0, 1)
    .map((frame) =>
      paint(frame.width, frame.height, (x, y) => ((x + y) & 1 ? inkAt(frame, x, y) : undefined)),
    );
  const corners = HULL.points.map(({ x, y }) => ({ x: x * zoom, y: y * zoom }));
  return {
    backdrop: landscape(ROCK, zoom),
    draw(pen, { speed, stops, stopped, contact }) {
      const { bitmap } = pen;
      const start = shown(stops[0]);
      const first = plus(start, { x: speed * zoom, y: 0 });
      const end = contact ? shown(contact.pixel).x : FIGURE.width;
      for (let dy = -REACH.y * zoom; dy <= REACH.y * zoom; dy += 2) {
        const every = Math.abs(dy) === REACH.y * zoom ? 1 : 2;
        line(
          bitmap,
          { x: start.x, y: start.y + dy },
          { x: end, y: start.y + dy },
          every === 1 ? 'G' : 'F',
          every,
        );
      }
      stops.forEach((stop, step) => {
        put(pen, ghost, shown(stop));
        outline(bitmap, corners, shown(stop), stopped && step === stops.length - 1 ? 'p' : '7');
      });
      put(pen, frames, first);

      const rule = start.y + (REACH.y + 4) * zoom;
      stroke(bitmap, { x: start.x, y: rule }, { x: first.x, y: rule }, 'w');
      for (const stop of stops) dot(bitmap, { x: shown(stop).x, y: rule }, 'w');
      pen.write(`${speed}`, { x: (start.x + first.x) >> 1, y: rule + 9 }, 'w');
      if (!contact) return;
      sight(bitmap, shown(contact.pixel), 'w');
      dot(bitmap, shown(contact.pixel), 'R');
    },
  };
}
