/**
 * A two-ended beam that turns about a pivot. From one aim to the next it sweeps the triangle pivot, aimFrom,
 * aimTo, and that triangle's mirror image through the pivot. The triangles may be flat.
 */

import { segmentWithin } from './circles.ts';
import { cross } from './exact.ts';
import type { Outline } from './outline.ts';
import { edgeMetByDisc } from './polygons.ts';
import { outlineOf, type Polygon } from './prepare.ts';
import type { Circle, Point } from './shapes.ts';

/** Whether the disc touches either triangle. */
export function beamSweepsCircle(pivot: Point, aimFrom: Point, aimTo: Point, c: Circle): boolean {
  return (
    triangleHitsDisc(pivot, aimFrom, aimTo, c.x, c.y, c.radius) ||
    triangleHitsDisc(pivot, aimFrom, aimTo, 2 * pivot.x - c.x, 2 * pivot.y - c.y, c.radius)
  );
}

/** Whether the polygon touches either triangle. */
export function beamSweepsPolygon(pivot: Point, aimFrom: Point, aimTo: Point, polygon: Polygon): boolean {
  const outline = outlineOf(polygon, 'polygon');
  if (outline.encloses(pivot.x, pivot.y)) return true;
  return meetsRing(pivot, aimFrom, aimTo, 1, outline) || meetsRing(pivot, aimFrom, aimTo, -1, outline);
}

function triangleHitsDisc(a: Point, b: Point, c: Point, x: number, y: number, radius: number): boolean {
  return (
    segmentWithin(a.x - x, a.y - y, b.x - x, b.y - y, radius) ||
    segmentWithin(b.x - x, b.y - y, c.x - x, c.y - y, radius) ||
    segmentWithin(c.x - x, c.y - y, a.x - x, a.y - y, radius) ||
    withinTriangle(a, b, c, x, y)
  );
}

/** Whether the triangle holds the ring or crosses it. With a `way` of −1, it is mirrored through `a` first. */
function meetsRing(a: Point, b: Point, c: Point, way: number, ring: Outline): boolean {
  const bx = mirrored(b.x, a.x, way);
  const by = mirrored(b.y, a.y, way);
  const cx = mirrored(c.x, a.x, way);
  const cy = mirrored(c.y, a.y, way);
  return (
    withinTriangle(a, b, c, mirrored(ring.x, a.x, way), mirrored(ring.y, a.y, way)) ||
    edgeMetByDisc(a.x, a.y, bx, by, 0, ring) !== undefined ||
    edgeMetByDisc(bx, by, cx, cy, 0, ring) !== undefined ||
    edgeMetByDisc(cx, cy, a.x, a.y, 0, ring) !== undefined
  );
}

function mirrored(value: number, pivot: number, way: number): number {
  return way < 0 ? 2 * pivot - value : value;
}

/** Whether (x, y) is strictly on the same side of all three sides. A flat triangle holds nothing. */
function withinTriangle(a: Point, b: Point, c: Point, x: number, y: number): boolean {
  const ab = cross(a.x - x, a.y - y, b.x - x, b.y - y);
  const bc = cross(b.x - x, b.y - y, c.x - x, c.y - y);
  const ca = cross(c.x - x, c.y - y, a.x - x, a.y - y);
  return ab * bc > 0 && bc * ca > 0;
}
