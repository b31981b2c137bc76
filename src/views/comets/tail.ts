/** Draws a comet's tail: a flame of dithered sparks that streams back along its path. */

import { type Bitmap, plot } from '../../art/bitmap.ts';
import { dither } from '../../art/draw.ts';
import { speckle } from '../../art/noise.ts';
import type { Ink } from '../../art/palette.ts';
import type { Point } from '../../collision/index.ts';

interface Tail {
  /** The head's centre, and the point on its path where the tail ends. */
  readonly head: Point;
  readonly end: Point;
  readonly radius: number;
  readonly inks: readonly Ink[];
}

/** `time` makes the flame stream. A gap round the head keeps its silhouette clear. */
export function drawTail(bitmap: Bitmap, { head, end, radius, inks }: Tail, time: number): void {
  const dx = end.x - head.x;
  const dy = end.y - head.y;
  const length = Math.sqrt(dx * dx + dy * dy);
  if (length <= radius) return;
  const unitX = dx / length;
  const unitY = dy / length;
  const clear = (radius + 2) * (radius + 2);
  const left = Math.min(0, dx) - radius;
  const right = Math.max(0, dx) + radius;
  // Each row is walked only where it crosses the tail's band.
  const slope = dy === 0 ? 0 : dx / dy;
  const half = dy === 0 ? right - left : radius / Math.abs(unitY) + 1;
  for (let y = Math.min(0, dy) - radius; y <= Math.max(0, dy) + radius; y++) {
    const last = Math.min(right, y * slope + half);
    for (let x = Math.max(left, Math.floor(y * slope - half)); x <= last; x++) {
      const across = x * unitY - y * unitX;
      if (Math.abs(across) > radius) continue;
      const along = x * unitX + y * unitY;
      if (along < 0 || x * x + y * y <= clear) continue;
      const streak = speckle(Math.round(across / 1.5), Math.floor((along - time / 2) / 5));
      const cold = along / length + 0.8 * (across / radius) ** 2 + 0.3 * streak - 0.15;
      if (cold >= 1) continue;
      const ink = inks[Math.floor(Math.max(0, cold) * inks.length)];
      if (ink && dither(head.x + x, head.y + y, 2.2 * (1 - cold))) plot(bitmap, head.x + x, head.y + y, ink);
    }
  }
}
