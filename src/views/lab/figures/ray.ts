/** The mountain and the point's ray. An edge that counts is bold, with a filled top end and a hollow bottom. */

import { sight } from '../../../art/draw.ts';
import { dot, type Figure, stroke } from '../figure.ts';
import { RAY, type RayReading, ROCK } from '../lessons/ray.ts';
import { landscape } from './scenery.ts';

/** Higher than this, the edges' numbers would meet the verdict or the summit, so they hang below the ray. */
const NUMBERS_BELOW_UNTIL = 44;

export function rayFigure(): Figure<RayReading> {
  return {
    backdrop: landscape(ROCK, RAY.zoom),
    draw({ bitmap, write }, { at, counted, corners }) {
      for (const { top, bottom } of counted) stroke(bitmap, top, bottom, 'q', 3);
      stroke(bitmap, { x: 0, y: at.y }, at, 'H');
      for (const end of [...corners, ...counted.map(({ bottom }) => bottom)]) dot(bitmap, end, 'q', false);
      for (const { top } of counted) dot(bitmap, top, 'q');
      const crossings = counted
        .map(
          ({ top, bottom }) => top.x + Math.round(((bottom.x - top.x) * (at.y - top.y)) / (bottom.y - top.y)),
        )
        .sort((a, b) => a - b);
      let free = 4;
      crossings.forEach((crossing, i) => {
        // Edges that meet at a peak cross the ray at one place, and each needs room for its number.
        const x = Math.max(free, crossing);
        free = x + 9;
        write(`${i + 1}`, { x, y: at.y + (at.y < NUMBERS_BELOW_UNTIL ? 12 : -12) }, 'q');
      });
      sight(bitmap, at, 'w');
      dot(bitmap, at, 'H');
    },
  };
}
