/** What the Lab's figures draw with. Pictures are magnified; the lines of the geometry over them stay thin. */

import { type Bitmap, stamp } from '../../art/bitmap.ts';
import { disc, line, ring } from '../../art/draw.ts';
import type { Ink } from '../../art/palette.ts';
import type { Point } from '../../collision/index.ts';

/** Places are in the figure's own pixels. */
export interface Pen {
  readonly bitmap: Bitmap;
  /** Counts up a few times a second, for sprites' frames. */
  readonly tick: number;
  /** Text with its middle at a place, moved if it would stick out or hide the shape, and left out if earlier text is there. */
  write(text: string, at: Point, ink: Ink): void;
}

export interface Figure<Read> {
  readonly backdrop: Bitmap;
  draw(pen: Pen, reading: Read): void;
}

export function plus(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y };
}

export function whole({ x, y }: Point): Point {
  return { x: Math.round(x), y: Math.round(y) };
}

/** The function that finds the middle of a page's pixel in its figure. */
export function lens(zoom: number): (p: Point) => Point {
  return ({ x, y }) => whole({ x: x * zoom + (zoom >> 1), y: y * zoom + (zoom >> 1) });
}

/** Stamps the frame that is due, with its middle at a place. */
export function put({ bitmap, tick }: Pen, frames: readonly Bitmap[], { x, y }: Point): void {
  const frame = frames[tick % frames.length];
  if (frame) stamp(bitmap, frame, x - (frame.width >> 1), y - (frame.height >> 1));
}

/** A point that shows on any ground: filled, or hollow for one that does not count. */
export function dot(bitmap: Bitmap, at: Point, ink: Ink, filled = true): void {
  disc(bitmap, at, 3, 'k');
  (filled ? disc : ring)(bitmap, at, 2, ink);
}

/** A line with a black edge, so that it shows over a sprite. With `width` 3 it is bold. */
export function stroke(bitmap: Bitmap, from: Point, to: Point, ink: Ink, width: 1 | 3 = 1): void {
  const steep = Math.abs(to.y - from.y) > Math.abs(to.x - from.x);
  const edge = (width + 1) / 2;
  for (let off = -edge; off <= edge; off++) {
    const aside = steep ? { x: off, y: 0 } : { x: 0, y: off };
    line(bitmap, plus(from, aside), plus(to, aside), Math.abs(off) === edge ? 'k' : ink);
  }
}
