/** Discs, still and moving. */

import { compareProducts } from './exact.ts';
import type { Circle, Point, Segment } from './shapes.ts';

/** Whether the squared distance is at most the squared sum of the radii. */
export function circlesOverlap(a: Circle, b: Circle): boolean {
  return pointWithin(a.x - b.x, a.y - b.y, a.radius + b.radius);
}

/** Whether the segment touches the disc, also from wholly inside it. */
export function segmentHitsCircle(s: Segment, c: Circle): boolean {
  return segmentNear(s, c.x, c.y, c.radius);
}

/** Whether they touch at some instant while each centre moves evenly to its `To` point. */
export function sweptCirclesHit(a: Circle, aTo: Point, b: Circle, bTo: Point): boolean {
  // Seen from b's centre, a's centre moves along one segment.
  return segmentWithin(a.x - b.x, a.y - b.y, aTo.x - bTo.x, aTo.y - bTo.y, a.radius + b.radius);
}

/** Whether the segment comes within `reach` of (x, y). */
export function segmentNear(s: Segment, x: number, y: number, reach: number): boolean {
  return segmentWithin(s.x1 - x, s.y1 - y, s.x2 - x, s.y2 - y, reach);
}

/**
 * Whether the segment from a to b comes within `reach` of the origin. Its products are written out, because
 * an engine may allocate a box for a large number that passes through a call.
 */
export function segmentWithin(ax: number, ay: number, bx: number, by: number, reach: number): boolean {
  const dx = bx - ax;
  const dy = by - ay;
  if (ax * dx + ay * dy >= 0) return pointWithin(ax, ay, reach);
  if (bx * dx + by * dy <= 0) return pointWithin(bx, by, reach);
  // The nearest point lies between the ends, at a distance of area ÷ length.
  const area = ax * dy - ay * dx;
  const length2 = dx * dx + dy * dy;
  const needed = area * area;
  const allowed = reach * reach * length2;
  if (needed !== allowed || Number.isSafeInteger(needed)) return needed <= allowed;
  return compareProducts(area, area, reach * reach, length2) <= 0;
}

export function pointWithin(x: number, y: number, reach: number): boolean {
  return x * x + y * y <= reach * reach;
}
