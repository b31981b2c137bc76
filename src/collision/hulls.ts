/** One polygon against another, still or moving. A still one is a sweep that goes nowhere. */

import { type Edge, goesOn, reaches } from './edges.ts';
import { cross } from './exact.ts';
import { MANY_EDGES, type Outline } from './outline.ts';
import { outlineOf, type Polygon } from './prepare.ts';
import type { Point } from './shapes.ts';
import { type Branch, boxesMeet } from './tree.ts';

/** Whether they share a point with `mover` shifted by `at`, also when either holds the other. */
export function polygonsOverlap(mover: Polygon, at: Point, obstacle: Polygon): boolean {
  return sweptPolygonHits(mover, at, at, obstacle);
}

/** Whether they touch at some instant while `mover`'s shift moves evenly from `from` to `to`. */
export function sweptPolygonHits(mover: Polygon, from: Point, to: Point, obstacle: Polygon): boolean {
  return ringsMeet(outlineOf(mover, 'mover'), from, to, outlineOf(obstacle, 'obstacle'));
}

/** Rings whose edges never meet stay apart, or one within the other, so any one corner of each settles that. */
export function ringsMeet(moving: Outline, from: Point, to: Point, still: Outline): boolean {
  return (
    still.encloses(moving.x + from.x, moving.y + from.y) ||
    (moving.corners > MANY_EDGES && still.corners > MANY_EDGES
      ? branchesMeet(moving.tree(), from, to, still.tree())
      : anyEdgesMeet(moving, from, to, still)) ||
    moving.encloses(still.x - from.x, still.y - from.y)
  );
}

type Take = (moving: Edge, still: Edge) => boolean;

/** Whether two edges meet during the sweep. Given `take`, the search goes on until it takes such a pair. */
export function anyEdgesMeet(mover: Outline, from: Point, to: Point, ring: Outline, take?: Take): boolean {
  const left = mover.left + Math.min(from.x, to.x);
  const top = mover.top + Math.min(from.y, to.y);
  const right = mover.right + Math.max(from.x, to.x);
  const bottom = mover.bottom + Math.max(from.y, to.y);
  const nearby = ring.edgesNear(left, top, right, bottom);
  for (let edge = nearby; goesOn(edge, right, bottom); edge = edge.next) {
    if (reaches(edge, left, top, right, bottom) && meetsEdge(mover, from, to, edge, take)) return true;
  }
  return false;
}

/** The same for one edge of the still ring. Seen from the mover, it is that edge which sweeps. */
function meetsEdge(mover: Outline, from: Point, to: Point, still: Edge, take?: Take): boolean {
  const left = still.left - Math.max(from.x, to.x);
  const top = still.top - Math.max(from.y, to.y);
  const right = still.right - Math.min(from.x, to.x);
  const bottom = still.bottom - Math.min(from.y, to.y);
  for (let edge = mover.edgesNear(left, top, right, bottom); goesOn(edge, right, bottom); edge = edge.next) {
    if (!reaches(edge, left, top, right, bottom) || !edgesMeet(edge, from, to, still)) continue;
    if (!take || take(edge, still)) return true;
  }
  return false;
}

function branchesMeet(moving: Branch<Edge>, from: Point, to: Point, still: Branch<Edge>): boolean {
  if (!boxesMeet(moving, from.x, from.y, to.x - from.x, to.y - from.y, still)) return false;
  if (moving.item && still.item) return edgesMeet(moving.item, from, to, still.item);
  return moving.size > still.size
    ? branchesMeet(moving.first as Branch<Edge>, from, to, still) ||
        branchesMeet(moving.second as Branch<Edge>, from, to, still)
    : branchesMeet(moving, from, to, still.first as Branch<Edge>) ||
        branchesMeet(moving, from, to, still.second as Branch<Edge>);
}

/**
 * The separating axis test, for edges whose boxes touch during the sweep. The moving edge sweeps a
 * parallelogram, which misses the still edge only if a gap runs along one of the edges or along the path.
 */
function edgesMeet(moving: Edge, from: Point, to: Point, still: Edge): boolean {
  const movingX = moving.x2 - moving.x1;
  const movingY = moving.y2 - moving.y1;
  const stillX = still.x2 - still.x1;
  const stillY = still.y2 - still.y1;
  const pathX = to.x - from.x;
  const pathY = to.y - from.y;
  // From the still edge's middle to the parallelogram's, doubled to keep it whole.
  const apartX = moving.x1 + moving.x2 + from.x + to.x - still.x1 - still.x2;
  const apartY = moving.y1 + moving.y2 + from.y + to.y - still.y1 - still.y2;
  // How wide each of the three directions looks along another.
  const movingStill = Math.abs(cross(movingX, movingY, stillX, stillY));
  const movingPath = Math.abs(cross(movingX, movingY, pathX, pathY));
  const stillPath = Math.abs(cross(stillX, stillY, pathX, pathY));
  return (
    Math.abs(cross(stillX, stillY, apartX, apartY)) <= movingStill + stillPath &&
    Math.abs(cross(movingX, movingY, apartX, apartY)) <= movingStill + movingPath &&
    Math.abs(cross(pathX, pathY, apartX, apartY)) <= movingPath + stillPath
  );
}
