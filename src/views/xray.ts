/** Draws the shapes that the rules tested. */

import { type Bitmap, paint } from '../art/bitmap.ts';
import { disc, line, outline, ring, sight } from '../art/draw.ts';
import type { Ink } from '../art/palette.ts';
import type { Point } from '../collision/index.ts';
import { SCREEN } from '../game/run.ts';
import type { Role, Shape } from '../game/shapes.ts';

export const ROLE_INKS: Record<Role, Ink> = { player: 'D', weapon: 'H', hazard: 'R', bonus: 'p', zone: 'e' };

/** A shorter sweep than this, in pixels on screen, would only blur its shape. */
const SHORTEST_SWEEP = 3;

/** Graph paper, which takes the place of the sky. */
export function paper(): Bitmap {
  return paint(SCREEN, SCREEN, (x, y) => (x % 20 === 0 || y % 20 === 0 ? 'b' : 'a'));
}

/** Black on every other pixel: it dims the sprites with no transparency. */
export function veil(): Bitmap {
  return paint(SCREEN, SCREEN, (x, y) => ((x + y) & 1 ? 'k' : undefined));
}

/** A view of the world: the world pixel at the bitmap's top left, and bitmap pixels to a world pixel. */
export interface Lens extends Point {
  readonly zoom: number;
}

const through = ({ x, y, zoom }: Lens, world: Point): Point => ({
  x: (world.x - x) * zoom,
  y: (world.y - y) * zoom,
});

/** A shape is solid where it is, and dotted where its sweep began. A zone is dotted too, as it does no harm. */
function drawSwept(bitmap: Bitmap, shape: Extract<Shape, { kind: 'circle' | 'polygon' }>, lens: Lens): void {
  const ink = ROLE_INKS[shape.role];
  const trace = (at: Point, every: number): void =>
    shape.kind === 'circle'
      ? ring(bitmap, at, shape.circle.radius * lens.zoom, ink, every)
      : outline(bitmap, shape.polygon.points, at, ink, every, lens.zoom);
  const to = through(lens, shape.kind === 'circle' ? shape.circle : shape.at);
  const from = shape.from ? through(lens, shape.from) : to;
  if (Math.hypot(to.x - from.x, to.y - from.y) >= SHORTEST_SWEEP) trace(from, 3);
  if (shape.from) line(bitmap, from, to, ink);
  trace(to, shape.role === 'zone' ? 2 : 1);
}

function drawShape(bitmap: Bitmap, shape: Shape, lens: Lens): void {
  if (shape.kind === 'contact') {
    const at = through(lens, shape.point);
    sight(bitmap, at, 'w');
    disc(bitmap, at, lens.zoom >> 2, 'w');
  } else if (shape.kind === 'point') {
    disc(bitmap, through(lens, shape.point), 2, 'k');
    disc(bitmap, through(lens, shape.point), 1, ROLE_INKS[shape.role]);
  } else if (shape.kind === 'beam') {
    const { pivot, role } = shape;
    const across = (aim: Point, every: number): void => {
      const mirrored = { x: 2 * pivot.x - aim.x, y: 2 * pivot.y - aim.y };
      line(bitmap, through(lens, aim), through(lens, mirrored), ROLE_INKS[role], every);
    };
    across(shape.from, 3);
    across(shape.to, 1);
  } else drawSwept(bitmap, shape, lens);
}

/** The contact, if there is one, goes on top. */
export function drawXray(bitmap: Bitmap, shapes: readonly Shape[], lens: Lens): void {
  for (const shape of shapes) if (shape.kind !== 'contact') drawShape(bitmap, shape, lens);
  for (const shape of shapes) if (shape.kind === 'contact') drawShape(bitmap, shape, lens);
}
