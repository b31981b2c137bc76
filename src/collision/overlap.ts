/** Any two shapes that stand still: whether they touch, and where. The mover is shifted by `at`. */

import { pointWithin } from './circles.ts';
import type { Edge } from './edges.ts';
import { clamp, cross, dot } from './exact.ts';
import { anyEdgesMeet, ringsMeet } from './hulls.ts';
import { segmentsMeet } from './lines.ts';
import type { Outline } from './outline.ts';
import { edgeMetByDisc } from './polygons.ts';
import type { Point } from './shapes.ts';
import { fractionTime, nearestAt } from './time.ts';

/** Corner i is `points[i]`, and edge i runs from it to the next corner, both ends included. */
export type Part = { readonly kind: OnRing; readonly index: number } | { readonly kind: 'inside' };
type OnRing = 'corner' | 'edge';

export interface Meeting {
  /** What met what: a corner and an edge. At time 0 also two edges that cross, or a corner and the inside. */
  readonly mover: Part;
  readonly obstacle: Part;
  /** The whole point nearest to where they met, in the obstacle's coordinates. */
  readonly pixel: Point;
}

export function overlap(mover: Outline, at: Point, obstacle: Outline): boolean {
  if (mover.corners === 1) return discOverlaps(mover, at.x, at.y, obstacle);
  if (obstacle.corners === 1) return discOverlaps(obstacle, 0 - at.x, 0 - at.y, mover);
  return ringsMeet(mover, at, at, obstacle);
}

function discOverlaps(disc: Outline, shiftX: number, shiftY: number, other: Outline): boolean {
  const x = disc.x + shiftX;
  const y = disc.y + shiftY;
  const { radius } = disc;
  if (other.corners === 1) return pointWithin(x - other.x, y - other.y, radius + other.radius);
  return edgeMetByDisc(x, y, x, y, radius, other) !== undefined || other.encloses(x, y);
}

/** The whole point nearest to one that they share. They must overlap. */
export function sharedPixel(mover: Outline, at: Point, obstacle: Outline): Point {
  const reach = mover.radius + obstacle.radius;
  if (reach === 0) return meetingOf(mover, at, obstacle).pixel;
  if (obstacle.corners > 1) return pixelInDisc(mover.x + at.x, mover.y + at.y, reach, obstacle);
  if (mover.corners > 1) {
    const { x, y } = pixelInDisc(obstacle.x - at.x, obstacle.y - at.y, reach, mover);
    return { x: x + at.x, y: y + at.y };
  }
  const [dx, dy] = [mover.x + at.x - obstacle.x, mover.y + at.y - obstacle.y];
  return partWay(obstacle.x, obstacle.y, dx, dy, obstacle.radius, reach);
}

/** The disc's centre if the ring holds it, or else the nearest point of an edge that the disc touches. */
function pixelInDisc(x: number, y: number, radius: number, ring: Outline): Point {
  if (ring.encloses(x, y)) return { x, y };
  const { x1, y1, x2, y2 } = edgeMetByDisc(x, y, x, y, radius, ring) as Edge;
  const [dx, dy] = [x2 - x1, y2 - y1];
  const length2 = Math.max(dot(dx, dy, dx, dy), 1);
  return partWay(x1, y1, dx, dy, clamp(dot(x - x1, y - y1, dx, dy), 0, length2), length2);
}

/** Where two shapes with no radius touch. They must overlap. */
export function meetingOf(mover: Outline, at: Point, obstacle: Outline): Meeting {
  let meeting: Meeting | undefined;
  anyEdgesMeet(mover, at, at, obstacle, (moving, still) => {
    meeting = meetingOfEdges(moving, at, still);
    return meeting !== undefined;
  });
  if (meeting) return meeting;
  const [corner, inside]: [Part, Part] = [{ kind: 'corner', index: 0 }, { kind: 'inside' }];
  const pixel = { x: mover.x + at.x, y: mover.y + at.y };
  if (obstacle.encloses(pixel.x, pixel.y)) return { mover: corner, obstacle: inside, pixel };
  return { mover: inside, obstacle: corner, pixel: { x: obstacle.x, y: obstacle.y } };
}

/** The edges must touch. If they lie in line and share only far ends, that is left to the next edges. */
function meetingOfEdges(moving: Edge, at: Point, still: Edge): Meeting | undefined {
  const [x, y, dx, dy] = [moving.x1 + at.x, moving.y1 + at.y, moving.x2 - moving.x1, moving.y2 - moving.y1];
  if (segmentsMeet(x, y, x, y, still)) return met('corner', moving, 'edge', still, { x, y });
  const [corner, backX, backY] = [{ x: still.x1, y: still.y1 }, still.x1 - at.x, still.y1 - at.y];
  if (segmentsMeet(backX, backY, backX, backY, moving)) return met('edge', moving, 'corner', still, corner);
  const closing = Math.abs(cross(dx, dy, still.x2 - still.x1, still.y2 - still.y1));
  if (closing === 0) return undefined;
  const apart = Math.abs(cross(still.x1 - x, still.y1 - y, still.x2 - x, still.y2 - y));
  return met('edge', moving, 'edge', still, partWay(x, y, dx, dy, apart, closing));
}

export function met(mover: OnRing, moving: Edge, obstacle: OnRing, still: Edge, pixel: Point): Meeting {
  return {
    mover: { kind: mover, index: moving.index },
    obstacle: { kind: obstacle, index: still.index },
    pixel,
  };
}

/** The whole point nearest to part ÷ whole of the way from (x, y) along (dx, dy). */
function partWay(x: number, y: number, dx: number, dy: number, part: number, whole: number): Point {
  const share = fractionTime(part, whole);
  return { x: x + nearestAt(share, dx, 0, 1, 1), y: y + nearestAt(share, dy, 0, 1, 1) };
}
