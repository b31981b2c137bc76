/** Draws the shapes that the rules tested, over a dimmed screen. */

import { type Bitmap, paint } from '../art/bitmap.ts';
import { disc, fillRect, line, outline, ring } from '../art/draw.ts';
import type { Ink } from '../art/palette.ts';
import type { Point } from '../collision/index.ts';
import { SCREEN } from '../game/run.ts';
import type { Role, Shape } from '../game/shapes.ts';

const INK: Record<Role, Ink> = { player: 'D', weapon: 'H', hazard: 'R', bonus: 'p', zone: 'e' };

/** Black on three pixels in four: it dims what is behind with no transparency. */
export function veil(): Bitmap {
  return paint(SCREEN, SCREEN, (x, y) => ((x | y) & 1 ? 'k' : undefined));
}

function mark(bitmap: Bitmap, { x, y }: Point, reach: number, ink: Ink): void {
  fillRect(bitmap, x - reach, y, 2 * reach + 1, 1, ink);
  fillRect(bitmap, x, y - reach, 1, 2 * reach + 1, ink);
}

/** A shape is solid where it is, and dotted where its sweep began. A zone is dotted too, as it does no harm. */
function drawShape(bitmap: Bitmap, shape: Shape, shown: (world: Point) => Point): void {
  if (shape.kind === 'contact') {
    const at = shown(shape.point);
    ring(bitmap, at, 7, 'k');
    ring(bitmap, at, 6, 'w');
    disc(bitmap, at, 2, 'k');
    mark(bitmap, at, 1, 'w');
    return;
  }
  const ink = INK[shape.role];
  const every = shape.role === 'zone' ? 2 : 1;
  if (shape.kind === 'point') {
    disc(bitmap, shown(shape.point), 2, 'k');
    mark(bitmap, shown(shape.point), 1, ink);
  } else if (shape.kind === 'beam') {
    const mirrored = ({ x, y }: Point): Point =>
      shown({ x: 2 * shape.pivot.x - x, y: 2 * shape.pivot.y - y });
    line(bitmap, shown(shape.from), mirrored(shape.from), ink, 3);
    line(bitmap, shown(shape.to), mirrored(shape.to), ink);
  } else {
    const trace = (at: Point, dots: number): void =>
      shape.kind === 'circle'
        ? ring(bitmap, at, shape.circle.radius, ink, dots)
        : outline(bitmap, shape.polygon.points, at, ink, dots);
    const to = shown(shape.kind === 'circle' ? shape.circle : shape.at);
    if (shape.from) {
      trace(shown(shape.from), 3);
      line(bitmap, shown(shape.from), to, ink);
    }
    trace(to, every);
  }
}

export function drawXray(bitmap: Bitmap, shapes: readonly Shape[], camera: Point): void {
  const shown = ({ x, y }: Point): Point => ({ x: x - camera.x, y: y - camera.y });
  for (const shape of shapes) if (shape.kind !== 'contact') drawShape(bitmap, shape, shown);
  for (const shape of shapes) if (shape.kind === 'contact') drawShape(bitmap, shape, shown);
}
