/**
 * A point, a segment or a disc against a polygon. A shape that misses the outline lies wholly on one side
 * of it, so any one of its points then settles the matter.
 */

import { segmentNear, segmentWithin } from './circles.ts';
import { cross } from './exact.ts';
import { segmentsMeet } from './lines.ts';
import { columnAt, type Edge, EdgeSearch, type Outline } from './outline.ts';
import type { Circle, Point, Polygon, Segment } from './shapes.ts';

const search = new EdgeSearch();

/**
 * The half-open crossing rule: an edge counts if top ≤ y < bottom and the point lies strictly to its right,
 * and an odd count is inside. Polygons that share an edge never both claim a point of it.
 */
export function insidePolygon(p: Point, polygon: Polygon): boolean {
  return encloses(polygon.outline, p.x, p.y);
}

export function locatePoint(p: Point, { outline }: Polygon): 'inside' | 'boundary' | 'outside' {
  if (segmentMeetsOutline(p.x, p.y, p.x, p.y, outline)) return 'boundary';
  return encloses(outline, p.x, p.y) ? 'inside' : 'outside';
}

/** Whether they share a point, also when the segment lies wholly inside. */
export function segmentHitsPolygon(s: Segment, { outline }: Polygon): boolean {
  return encloses(outline, s.x1, s.y1) || segmentMeetsOutline(s.x1, s.y1, s.x2, s.y2, outline);
}

/** Whether they share a point, also when either holds the other. */
export function circleHitsPolygon(c: Circle, polygon: Polygon): boolean {
  return sweptCircleHitsPolygon(c, c, polygon);
}

/** Whether they touch at some instant while the centre moves evenly to `to`. */
export function sweptCircleHitsPolygon(c: Circle, to: Point, { outline }: Polygon): boolean {
  if (encloses(outline, c.x, c.y)) return true;
  const left = Math.min(c.x, to.x) - c.radius;
  const top = Math.min(c.y, to.y) - c.radius;
  const right = Math.max(c.x, to.x) + c.radius;
  const bottom = Math.max(c.y, to.y) + c.radius;
  for (let edge = search.first(outline, left, top, right, bottom); edge; edge = search.next()) {
    if (discMeetsEdge(c, to, edge)) return true;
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
  for (let edge = search.first(outline, left, top, right, bottom); edge; edge = search.next()) {
    if (segmentsMeet(x1, y1, x2, y2, edge)) return true;
  }
  return false;
}

/**
 * The half-open rule asks about a point nudged a hair to the left, and far less than a hair down. That point
 * is on no edge, so a ray in any direction gives the same answer. This one goes up, within one column.
 */
export function encloses(outline: Outline, x: number, y: number): boolean {
  let inside = false;
  for (const edge of columnAt(outline, x)) {
    if (edge.top <= y && edge.left < x && x <= edge.right && passesAbove(edge, x, y)) inside = !inside;
  }
  return inside;
}

function passesAbove({ x1, y1, x2, y2 }: Edge, x: number, y: number): boolean {
  const dx = x2 - x1;
  const dy = y2 - y1;
  // On the edge itself, the nudge to the left picks the side; on a level edge, the nudge down.
  const side = cross(dx, dy, x - x1, y - y1) || dy || dx;
  return side > 0 === dx > 0;
}
