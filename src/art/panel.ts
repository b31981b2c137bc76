/** The framed box behind menus and captions. */

import type { Bitmap } from './bitmap.ts';
import { fillRect } from './draw.ts';
import type { Ink } from './palette.ts';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function contains(box: Box, { x, y }: { readonly x: number; readonly y: number }): boolean {
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

export function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

/** Fills a box but for its four corner pixels. */
export function fillRounded(bitmap: Bitmap, { x, y, width, height }: Box, ink: Ink): void {
  fillRect(bitmap, x + 1, y, width - 2, height, ink);
  fillRect(bitmap, x, y + 1, width, height - 2, ink);
}

/** A black edge, a rim of one pixel, and a dark face. */
export function drawPanel(bitmap: Bitmap, box: Box, rim: Ink = 'd'): void {
  fillRounded(bitmap, box, 'k');
  fillRounded(bitmap, inset(box, 1), rim);
  fillRounded(bitmap, inset(box, 2), 'a');
}
