/**
 * A two-ended beam that turns about a pivot. From one aim to the next it sweeps the triangle pivot, aimFrom,
 * aimTo, and that triangle's mirror image through the pivot. The triangles may be flat.
 */

import { segmentWithin } from './circles.ts';
import { cross } from './exact.ts';
import type { Outline } from './outline.ts';
import { segmentMeetsOutline } from './polygons.ts';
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
  const { x, y } = outline;
  const twiceX = 2 * pivot.x;
  const twiceY = 2 * pivot.y;
  return (
    outline.encloses(pivot.x, pivot.y) ||
    withinTriangle(pivot, aimFrom, aimTo, x, y) ||
    withinTriangle(pivot, aimFrom, aimTo, twiceX - x, twiceY - y) ||
    sidesMeetOutline(pivot, aimFrom.x, aimFrom.y, aimTo.x, aimTo.y, outline) ||
    sidesMeetOutline(
      pivot,
      twiceX - aimFrom.x,
      twiceY - aimFrom.y,
      twiceX - aimTo.x,
      twiceY - aimTo.y,
      outline,
    )
  );
}

function triangleHitsDisc(a: Point, b: Point, c: Point, x: number, y: number, radius: number): boolean {
  return (
    segmentWithin(a.x - x, a.y - y, b.x - x, b.y - y, radius) ||
    segmentWithin(b.x - x, b.y - y, c.x - x, c.y - y, radius) ||
    segmentWithin(c.x - x, c.y - y, a.x - x, a.y - y, radius) ||
    withinTriangle(a, b, c, x, y)
  );
}

function sidesMeetOutline(
  a: Point,
  bx: number,
  by: number,
  cx: number,
  cy: number,
  outline: Outline,
): boolean {
  return (
    segmentMeetsOutline(a.x, a.y, bx, by, outline) ||
    segmentMeetsOutline(bx, by, cx, cy, outline) ||
    segmentMeetsOutline(cx, cy, a.x, a.y, outline)
  );
}

/** Whether (x, y) is strictly on the same side of all three sides. A flat triangle holds nothing. */
function withinTriangle(a: Point, b: Point, c: Point, x: number, y: number): boolean {
  const ab = cross(a.x - x, a.y - y, b.x - x, b.y - y);
  const bc = cross(b.x - x, b.y - y, c.x - x, c.y - y);
  const ca = cross(c.x - x, c.y - y, a.x - x, a.y - y);
  return ab * bc > 0 && bc * ca > 0;
}
