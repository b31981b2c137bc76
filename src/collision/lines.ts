/** Lines and segments. */

import { cross } from './exact.ts';
import type { Point, Segment } from './shapes.ts';

/** (b − a) × (p − a): 0 on the endless line through a and b, and positive to its right on screen. */
export function sideOfLine(a: Point, b: Point, p: Point): number {
  // `+ 0` turns −0 into 0.
  return cross(b.x - a.x, b.y - a.y, p.x - a.x, p.y - a.y) + 0;
}

/** Whether they share a point: a crossing, a touch, or an overlap along one line. */
export function segmentsIntersect(s: Segment, t: Segment): boolean {
  return segmentsMeet(s.x1, s.y1, s.x2, s.y2, t);
}

/** `segmentsIntersect` with the first segment as bare numbers, so that a caller need not allocate one. */
export function segmentsMeet(x1: number, y1: number, x2: number, y2: number, t: Segment): boolean {
  return (
    spansOverlap(x1, x2, t.x1, t.x2) &&
    spansOverlap(y1, y2, t.y1, t.y2) &&
    straddles(x2 - x1, y2 - y1, t.x1 - x1, t.y1 - y1, t.x2 - x1, t.y2 - y1) &&
    straddles(t.x2 - t.x1, t.y2 - t.y1, x1 - t.x1, y1 - t.y1, x2 - t.x1, y2 - t.y1)
  );
}

function spansOverlap(a1: number, a2: number, b1: number, b2: number): boolean {
  return Math.min(a1, a2) <= Math.max(b1, b2) && Math.min(b1, b2) <= Math.max(a1, a2);
}

/** Whether the line through the origin along d passes between a and b, or through either. */
function straddles(dx: number, dy: number, ax: number, ay: number, bx: number, by: number): boolean {
  // The product may round, but its sign is always right.
  return cross(dx, dy, ax, ay) * cross(dx, dy, bx, by) <= 0;
}
