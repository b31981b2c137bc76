/** Draws the shapes that the rules tested, and the key to their lines. */

import type Phaser from 'phaser';
import { baked } from '../art/baked.ts';
import { type Bitmap, paint } from '../art/bitmap.ts';
import { disc, line, outline, ring, type Stroke, sight } from '../art/draw.ts';
import type { Ink } from '../art/palette.ts';
import type { Point } from '../collision/index.ts';
import { SCREEN } from '../game/run.ts';
import type { Role, Shape } from '../game/shapes.ts';
import { t } from '../words/index.ts';
import { addLayer, type Layer } from './layers.ts';
import { DEPTH } from './look.ts';
import { addSheet } from './pictures.ts';
import { addText } from './text.ts';

export const ROLE_INKS: Record<Role, Ink> = { player: 'D', weapon: 'H', hazard: 'R', bonus: 'p', zone: 'e' };

/** Each role has a line of its own as well as an ink, as some palettes give two inks one shade. */
const ROLE_STROKES: Record<Role, string> = {
  player: '-',
  weapon: '------..',
  hazard: '+----',
  bonus: '--..',
  zone: '-..',
};

/** The outline where a sweep began has one pixel in this many. */
const FAINT = 5;

/** A shorter sweep than this, in pixels on screen, would only blur its shape. */
const SHORTEST_SWEEP = 3;

/** Graph paper, which takes the place of the sky. */
export const paper = baked(() => paint(SCREEN, SCREEN, (x, y) => (x % 20 === 0 || y % 20 === 0 ? 'b' : 'a')));

/** Black on every other pixel: it dims the sprites with no transparency. */
export const veil = baked(() => paint(SCREEN, SCREEN, (x, y) => ((x + y) & 1 ? 'k' : undefined)));

/** A view of the world: the world pixel at the bitmap's top left, and bitmap pixels to a world pixel. */
export interface Lens extends Point {
  readonly zoom: number;
}

const through = ({ x, y, zoom }: Lens, world: Point): Point => ({
  x: (world.x - x) * zoom,
  y: (world.y - y) * zoom,
});

/** A shape has its role's line where it is, and a faint one where its sweep began. */
function drawSwept(bitmap: Bitmap, shape: Extract<Shape, { kind: 'circle' | 'polygon' }>, lens: Lens): void {
  const ink = ROLE_INKS[shape.role];
  const trace = (at: Point, stroke: Stroke): void =>
    shape.kind === 'circle'
      ? ring(bitmap, at, shape.circle.radius * lens.zoom, ink, stroke)
      : outline(bitmap, shape.polygon.points, at, ink, stroke, lens.zoom);
  const to = through(lens, shape.kind === 'circle' ? shape.circle : shape.at);
  const from = shape.from ? through(lens, shape.from) : to;
  if (Math.hypot(to.x - from.x, to.y - from.y) >= SHORTEST_SWEEP) trace(from, FAINT);
  if (shape.from) line(bitmap, from, to, ink);
  trace(to, ROLE_STROKES[shape.role]);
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
    const across = (aim: Point, stroke: Stroke): void => {
      const mirrored = { x: 2 * pivot.x - aim.x, y: 2 * pivot.y - aim.y };
      line(bitmap, through(lens, aim), through(lens, mirrored), ROLE_INKS[role], stroke);
    };
    across(shape.from, FAINT);
    across(shape.to, ROLE_STROKES[role]);
  } else drawSwept(bitmap, shape, lens);
}

/** Each role's name over a sample of its line, in a row 224 px wide and 14 px high. */
export function addXrayKey(scene: Phaser.Scene, y: number): Layer {
  const layer = addLayer(scene);
  const { bitmap, image } = addSheet(layer, SCREEN, 3, DEPTH.text);
  image.setY(y + 11);
  for (const [i, role] of (Object.keys(ROLE_INKS) as Role[]).entries()) {
    const x = 32 + 42 * i;
    addText(layer, x, y, t(`xray.${role}`), { align: 'centre', ink: ROLE_INKS[role] });
    line(bitmap, { x: x - 15, y: 1 }, { x: x + 15, y: 1 }, ROLE_INKS[role], ROLE_STROKES[role]);
  }
  return layer;
}

/** The contact, if there is one, goes on top. */
export function drawXray(bitmap: Bitmap, shapes: readonly Shape[], lens: Lens): void {
  for (const shape of shapes) if (shape.kind !== 'contact') drawShape(bitmap, shape, lens);
  for (const shape of shapes) if (shape.kind === 'contact') drawShape(bitmap, shape, lens);
}
