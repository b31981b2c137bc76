/**
 * A point, a segment or a disc against a polygon. A shape that misses the outline lies wholly on one side
 * of it, so any one of its points then settles the matter.
 */

import { segmentNear, segmentWithin } from './circles.ts';
import { type Edge, goesOn, reaches } from './edges.ts';
import { segmentsMeet } from './lines.ts';
import type { Outline } from './outline.ts';
import { outlineOf, type Polygon } from './prepare.ts';
import type { Circle, Point, Segment } from './shapes.ts';

/**
 * The half-open crossing rule: an edge counts if top ≤ y < bottom and the point lies strictly to its right,
 * and an odd count is inside. Polygons that share an edge never both claim a point of it.
 */
export function insidePolygon(p: Point, polygon: Polygon): boolean {
  return outlineOf(polygon, 'polygon').encloses(p.x, p.y);
}

export function locatePoint(p: Point, polygon: Polygon): 'inside' | 'boundary' | 'outside' {
  const outline = outlineOf(polygon, 'polygon');
  if (edgeMetByDisc(p.x, p.y, p.x, p.y, 0, outline)) return 'boundary';
  return outline.encloses(p.x, p.y) ? 'inside' : 'outside';
}

/** Whether they share a point, also when the segment lies wholly inside. */
export function segmentHitsPolygon(s: Segment, polygon: Polygon): boolean {
  const outline = outlineOf(polygon, 'polygon');
  return outline.encloses(s.x1, s.y1) || edgeMetByDisc(s.x1, s.y1, s.x2, s.y2, 0, outline) !== undefined;
}

/** Whether they share a point, also when either holds the other. */
export function circleHitsPolygon(c: Circle, polygon: Polygon): boolean {
  return sweptCircleHitsPolygon(c, c, polygon);
}

/** Whether they touch at some instant while the centre moves evenly to `to`. */
export function sweptCircleHitsPolygon(c: Circle, to: Point, polygon: Polygon): boolean {
  const outline = outlineOf(polygon, 'polygon');
  return outline.encloses(c.x, c.y) || edgeMetByDisc(c.x, c.y, to.x, to.y, c.radius, outline) !== undefined;
}

/** Some edge that a disc touches while its centre moves from (x1, y1) to (x2, y2). A segment is such a path. */
export function edgeMetByDisc(
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  radius: number,
  outline: Outline,
): Edge | undefined {
  const left = Math.min(x1, x2) - radius;
  const top = Math.min(y1, y2) - radius;
  const right = Math.max(x1, x2) + radius;
  const bottom = Math.max(y1, y2) + radius;
  const nearby = outline.edgesNear(left, top, right, bottom);
  for (let edge = nearby; goesOn(edge, right, bottom); edge = edge.next) {
    if (reaches(edge, left, top, right, bottom) && discMeetsEdge(x1, y1, x2, y2, radius, edge)) return edge;
  }
  return undefined;
}

/**
 * Two segments that do not cross are nearest at an end of one. The edge's far end is left to the next edge,
 * which starts there.
 */
function discMeetsEdge(x1: number, y1: number, x2: number, y2: number, radius: number, edge: Edge): boolean {
  if (radius === 0) return segmentsMeet(x1, y1, x2, y2, edge);
  if (segmentNear(edge, x1, y1, radius)) return true;
  if (x1 === x2 && y1 === y2) return false;
  return (
    segmentNear(edge, x2, y2, radius) ||
    segmentWithin(x1 - edge.x1, y1 - edge.y1, x2 - edge.x1, y2 - edge.y1, radius) ||
    segmentsMeet(x1, y1, x2, y2, edge)
  );
}
