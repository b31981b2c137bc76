/**
 * A point, a segment or a disc against a polygon. A shape that misses the outline lies wholly on one side
 * of it, so any one of its points then settles the matter.
 */

import { segmentNear, segmentWithin } from './circles.ts';
import { type Edge, reaches } from './edges.ts';
import { segmentsMeet } from './lines.ts';
import type { Outline } from './outline.ts';
import { type Circle, outlineOf, type Point, type Polygon, type Segment } from './shapes.ts';

/**
 * The half-open crossing rule: an edge counts if top ≤ y < bottom and the point lies strictly to its right,
 * and an odd count is inside. Polygons that share an edge never both claim a point of it.
 */
export function insidePolygon(p: Point, polygon: Polygon): boolean {
  return outlineOf(polygon).encloses(p.x, p.y);
}

export function locatePoint(p: Point, polygon: Polygon): 'inside' | 'boundary' | 'outside' {
  const outline = outlineOf(polygon);
  if (segmentMeetsOutline(p.x, p.y, p.x, p.y, outline)) return 'boundary';
  return outline.encloses(p.x, p.y) ? 'inside' : 'outside';
}

/** Whether they share a point, also when the segment lies wholly inside. */
export function segmentHitsPolygon(s: Segment, polygon: Polygon): boolean {
  const outline = outlineOf(polygon);
  return outline.encloses(s.x1, s.y1) || segmentMeetsOutline(s.x1, s.y1, s.x2, s.y2, outline);
}

/** Whether they share a point, also when either holds the other. */
export function circleHitsPolygon(c: Circle, polygon: Polygon): boolean {
  return sweptCircleHitsPolygon(c, c, polygon);
}

/** Whether they touch at some instant while the centre moves evenly to `to`. */
export function sweptCircleHitsPolygon(c: Circle, to: Point, polygon: Polygon): boolean {
  const outline = outlineOf(polygon);
  if (outline.encloses(c.x, c.y)) return true;
  const left = Math.min(c.x, to.x) - c.radius;
  const top = Math.min(c.y, to.y) - c.radius;
  const right = Math.max(c.x, to.x) + c.radius;
  const bottom = Math.max(c.y, to.y) + c.radius;
  for (let edge = outline.edgesNear(left, top, right, bottom); edge.left <= right; edge = edge.next) {
    if (reaches(edge, left, top, bottom) && discMeetsEdge(c, to, edge)) return true;
  }
  return false;
}

/**
 * Two segments that do not cross are nearest at an end of one. The edge's far end is left to the next edge,
 * which starts there.
 */
function discMeetsEdge(c: Circle, to: Point, edge: Edge): boolean {
  return (
    segmentNear(edge, c.x, c.y, c.radius) ||
    segmentNear(edge, to.x, to.y, c.radius) ||
    segmentWithin(c.x - edge.x1, c.y - edge.y1, to.x - edge.x1, to.y - edge.y1, c.radius) ||
    segmentsMeet(c.x, c.y, to.x, to.y, edge)
  );
}

export function segmentMeetsOutline(
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  outline: Outline,
): boolean {
  const left = Math.min(x1, x2);
  const top = Math.min(y1, y2);
  const right = Math.max(x1, x2);
  const bottom = Math.max(y1, y2);
  for (let edge = outline.edgesNear(left, top, right, bottom); edge.left <= right; edge = edge.next) {
    if (reaches(edge, left, top, bottom) && segmentsMeet(x1, y1, x2, y2, edge)) return true;
  }
  return false;
}
