/** Whole-pixel lines, discs and dithers on a bitmap. A canvas would blur their edges. */

import { type Bitmap, plot } from './bitmap.ts';
import type { Ink } from './palette.ts';

interface Place {
  readonly x: number;
  readonly y: number;
}

export function fillRect(
  bitmap: Bitmap,
  x: number,
  y: number,
  width: number,
  height: number,
  ink: Ink,
): void {
  const left = Math.max(0, x);
  const right = Math.min(bitmap.width, x + width);
  if (left >= right) return;
  const { inks } = bitmap;
  const code = ink.charCodeAt(0);
  for (let row = Math.max(0, y); row < Math.min(bitmap.height, y + height); row++) {
    const start = row * bitmap.width;
    // Most are specks and pips, for which a call of `fill` costs more than the pixels.
    if (right - left > 16) inks.fill(code, start + left, start + right);
    else for (let i = start + left; i < start + right; i++) inks[i] = code;
  }
}

/**
 * How a line is broken. A number draws one pixel in that many. A text repeats along the line: `-` is a pixel,
 * `+` is a small cross, and `.` is a gap.
 */
export type Stroke = number | string;

/** Draws the pixel that is `i` along a line. */
function mark(bitmap: Bitmap, x: number, y: number, ink: Ink, stroke: Stroke, i: number): void {
  const sign = typeof stroke === 'string' ? stroke[i % stroke.length] : i % stroke === 0 ? '-' : '.';
  if (sign === '-') plot(bitmap, x, y, ink);
  if (sign !== '+') return;
  fillRect(bitmap, x - 1, y, 3, 1, ink);
  fillRect(bitmap, x, y - 1, 1, 3, ink);
}

/** A line with both its ends. Its stroke has already run for `begun` pixels. */
export function line(bitmap: Bitmap, from: Place, to: Place, ink: Ink, stroke: Stroke = 1, begun = 0): void {
  if (Math.max(from.x, to.x) < 0 || Math.min(from.x, to.x) >= bitmap.width) return;
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const length = Math.max(Math.abs(dx), Math.abs(dy), 1);
  for (let i = 0; i <= length; i++) {
    mark(
      bitmap,
      from.x + Math.round((dx * i) / length),
      from.y + Math.round((dy * i) / length),
      ink,
      stroke,
      begun + i,
    );
  }
}

/** The closed outline through `corners`, enlarged `zoom` times and shifted by `at`. */
export function outline(
  bitmap: Bitmap,
  corners: readonly Place[],
  at: Place,
  ink: Ink,
  stroke: Stroke = 1,
  zoom = 1,
): void {
  const shifted = ({ x, y }: Place): Place => ({ x: x * zoom + at.x, y: y * zoom + at.y });
  let from = shifted(corners.at(-1) ?? at);
  let begun = 0;
  for (const corner of corners) {
    const to = shifted(corner);
    line(bitmap, from, to, ink, stroke, begun);
    begun += Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
    from = to;
  }
}

/** Half the width of a drawn disc, `dy` rows from its centre. The extra `radius` rounds off the four tips. */
function halfWidth(radius: number, dy: number): number {
  return Math.floor(Math.sqrt(radius * radius + radius - dy * dy));
}

export function disc(bitmap: Bitmap, { x, y }: Place, radius: number, ink: Ink): void {
  for (let dy = -radius; dy <= radius; dy++) {
    const half = halfWidth(radius, dy);
    fillRect(bitmap, x - half, y + dy, 2 * half + 1, 1, ink);
  }
}

/** The outermost pixels of the `disc` of that radius. */
export function ring(bitmap: Bitmap, { x, y }: Place, radius: number, ink: Ink, stroke: Stroke = 1): void {
  for (let short = 0; short <= halfWidth(radius, short); short++) {
    const long = halfWidth(radius, short);
    for (const a of [short, -short]) {
      for (const b of [long, -long]) {
        mark(bitmap, x + a, y + b, ink, stroke, short);
        mark(bitmap, x + b, y + a, ink, stroke, short);
      }
    }
  }
}

/** Four ticks round a place, to draw the eye without covering it. */
export function sight(bitmap: Bitmap, { x, y }: Place, ink: Ink): void {
  for (const [dx, dy, width, height] of [
    [-8, 0, 4, 1],
    [5, 0, 4, 1],
    [0, -8, 1, 4],
    [0, 5, 1, 4],
  ] as const) {
    fillRect(bitmap, x + dx - 1, y + dy - 1, width + 2, height + 2, 'k');
    fillRect(bitmap, x + dx, y + dy, width, height, ink);
  }
}

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** Whether an ordered dither that covers `share` of an area (0 to 1) covers this pixel. */
export function dither(x: number, y: number, share: number): boolean {
  return (BAYER[(y & 3) * 4 + (x & 3)] ?? 0) + 0.5 < share * 16;
}

/** The ink `level` places along a ramp. A fraction dithers between the two nearest. */
export function shade(ramp: readonly Ink[], level: number, x: number, y: number): Ink {
  const index = Math.floor(level) + (dither(x, y, level - Math.floor(level)) ? 1 : 0);
  return ramp[Math.max(0, Math.min(ramp.length - 1, index))] ?? 'k';
}
