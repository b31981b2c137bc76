/** When and where a moving polygon first touches another. Unlike the yes-or-no tests, this allocates. */

import type { Edge } from './edges.ts';
import { cross, dot, type Fraction, isLess, lowestTerms, shareOf } from './exact.ts';
import { holdsAnchor, someEdgesMeet } from './hulls.ts';
import { segmentsMeet } from './lines.ts';
import type { Outline } from './outline.ts';
import { outlineOf, type Point, type Polygon, type Segment } from './shapes.ts';

/** Corner i is `points[i]`, and edge i runs from it to the next corner, both ends included. */
export type Part = { readonly kind: 'corner' | 'edge'; readonly index: number } | { readonly kind: 'inside' };

export interface Contact {
  /** How much of the sweep had passed, from 0 to 1, in lowest terms. */
  readonly time: Fraction;
  /** What met what: a corner and an edge. At time 0 also two edges that cross, or a corner and the inside. */
  readonly mover: Part;
  readonly obstacle: Part;
  /** The whole point nearest to where they met, in the obstacle's coordinates. */
  readonly pixel: Point;
}

/** Two edges that meet, and whose starting corner it is that meets the other edge. */
interface Strike {
  readonly time: Fraction;
  readonly moving: Edge;
  readonly still: Edge;
  readonly corner: 'mover' | 'obstacle';
}

const AT_ONCE: Fraction = Object.freeze({ numerator: 0, denominator: 1 });
const NOWHERE: Point = { x: 0, y: 0 };

/** The earliest touch in the sweep of `sweptPolygonHits`, or `undefined` on a miss. Of a tie it gives one. */
export function firstContact(mover: Polygon, from: Point, to: Point, obstacle: Polygon): Contact | undefined {
  const [moving, still] = [outlineOf(mover), outlineOf(obstacle)];
  return (
    touchAtStart(moving, from, still) ??
    heldAtStart(moving, from, still) ??
    touchOnTheWay(moving, from, to, still)
  );
}

function touchAtStart(mover: Outline, from: Point, obstacle: Outline): Contact | undefined {
  let contact: Contact | undefined;
  someEdgesMeet(mover, from, from, obstacle, (moving, still) => {
    const strike = earlierStrike(undefined, moving, from, NOWHERE, still);
    contact = strike ? contactOf(strike, from, NOWHERE) : crossing(moving, from, still);
    return true;
  });
  return contact;
}

function heldAtStart(mover: Outline, from: Point, obstacle: Outline): Contact | undefined {
  const [anchor, inside]: [Part, Part] = [{ kind: 'corner', index: 0 }, { kind: 'inside' }];
  if (holdsAnchor(obstacle, mover, from.x, from.y)) {
    const pixel = { x: mover.anchor.x + from.x, y: mover.anchor.y + from.y };
    return { time: AT_ONCE, mover: anchor, obstacle: inside, pixel };
  }
  if (!holdsAnchor(mover, obstacle, -from.x, -from.y)) return undefined;
  return { time: AT_ONCE, mover: inside, obstacle: anchor, pixel: obstacle.anchor };
}

function touchOnTheWay(mover: Outline, from: Point, to: Point, obstacle: Outline): Contact | undefined {
  const path = { x: to.x - from.x, y: to.y - from.y };
  let first: Strike | undefined;
  someEdgesMeet(mover, from, to, obstacle, (moving, still) => {
    first = earlierStrike(first, moving, from, path, still);
    return false;
  });
  return first && contactOf(first, from, path);
}

/** Edges that start apart first meet at an end of one. Each far end is left to the edge that starts there. */
function earlierStrike(
  soFar: Strike | undefined,
  moving: Edge,
  from: Point,
  path: Point,
  still: Edge,
): Strike | undefined {
  let first = soFar;
  let time = arrival(moving.x1 + from.x, moving.y1 + from.y, path.x, path.y, still);
  if (time && (!first || isLess(time, first.time))) first = { time, moving, still, corner: 'mover' };
  // Seen from the mover, the obstacle's corner takes the path backwards.
  time = arrival(still.x1 - from.x, still.y1 - from.y, 0 - path.x, 0 - path.y, moving);
  if (time && (!first || isLess(time, first.time))) first = { time, moving, still, corner: 'obstacle' };
  return first;
}

function contactOf({ time, moving, still, corner }: Strike, from: Point, path: Point): Contact {
  const byMover = corner === 'mover';
  return {
    time: lowestTerms(time),
    mover: { kind: byMover ? 'corner' : 'edge', index: moving.index },
    obstacle: { kind: byMover ? 'edge' : 'corner', index: still.index },
    pixel: byMover
      ? travel(moving.x1 + from.x, moving.y1 + from.y, path, time)
      : { x: still.x1, y: still.y1 },
  };
}

/** The edges must meet with the mover at `from`. */
function crossing(moving: Edge, from: Point, still: Edge): Contact {
  const [x, y] = [moving.x1 + from.x, moving.y1 + from.y];
  const along = { x: moving.x2 - moving.x1, y: moving.y2 - moving.y1 };
  return {
    time: AT_ONCE,
    mover: { kind: 'edge', index: moving.index },
    obstacle: { kind: 'edge', index: still.index },
    pixel: travel(x, y, along, arrival(x, y, along.x, along.y, still) as Fraction),
  };
}

/** The share of the move (dx, dy) that a point covers from (x, y) before it is on the segment, if it ever is. */
function arrival(x: number, y: number, dx: number, dy: number, s: Segment): Fraction | undefined {
  if (!segmentsMeet(x, y, x + dx, y + dy, s)) return undefined;
  const [ax, ay, bx, by] = [s.x1 - x, s.y1 - y, s.x2 - x, s.y2 - y];
  const closing = cross(dx, dy, bx - ax, by - ay);
  if (closing !== 0) return { numerator: Math.abs(cross(ax, ay, bx, by)), denominator: Math.abs(closing) };
  // It moves along the segment's own line, so it meets the nearer end, unless it starts between them.
  const nearer = Math.min(dot(ax, ay, dx, dy), dot(bx, by, dx, dy));
  return nearer > 0 ? { numerator: nearer, denominator: dot(dx, dy, dx, dy) } : AT_ONCE;
}

function travel(x: number, y: number, path: Point, share: Fraction): Point {
  return { x: x + shareOf(path.x, share), y: y + shareOf(path.y, share) };
}
