/** When and where a moving polygon first touches another. Unlike the yes-or-no tests, this allocates. */

import type { Edge } from './edges.ts';
import { cross, dot, type Fraction, fraction, isLess, shareOf } from './exact.ts';
import { holdsAnchor, someEdgesMeet } from './hulls.ts';
import { segmentsMeet } from './lines.ts';
import type { Point, Polygon, Segment } from './shapes.ts';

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

/** The earliest touch in the sweep of `sweptPolygonHits`, or `undefined` on a miss. Of a tie it gives one. */
export function firstContact(mover: Polygon, from: Point, to: Point, obstacle: Polygon): Contact | undefined {
  const contacts: Contact[] = [];
  someEdgesMeet(mover.outline, from, to, obstacle.outline, (moving, still) => {
    contacts.push(...edgeContacts(moving, from, to, still));
  });
  contacts.push(...heldAtStart(mover, from, obstacle));
  if (contacts.length === 0) return undefined;
  return contacts.reduce((first, contact) => (isLess(contact.time, first.time) ? contact : first));
}

/** Edges that start apart first meet at an end of one. Each far end is left to the edge that starts there. */
function edgeContacts(moving: Edge, from: Point, to: Point, still: Edge): Contact[] {
  const path = { x: to.x - from.x, y: to.y - from.y };
  const placed = {
    x1: moving.x1 + from.x,
    y1: moving.y1 + from.y,
    x2: moving.x2 + from.x,
    y2: moving.y2 + from.y,
  };
  const moverCorner = { x: placed.x1, y: placed.y1 };
  const obstacleCorner = { x: still.x1, y: still.y1 };
  const contacts: Contact[] = [];
  const add = (time: Fraction, mover: 'corner' | 'edge', obstacle: 'corner' | 'edge', pixel: Point): void => {
    contacts.push({
      time,
      mover: { kind: mover, index: moving.index },
      obstacle: { kind: obstacle, index: still.index },
      pixel,
    });
  };

  const strikes = arrival(moverCorner, path, still);
  if (strikes) add(strikes, 'corner', 'edge', travel(moverCorner, path, strikes));

  const isStruck = arrival(obstacleCorner, { x: -path.x, y: -path.y }, placed);
  if (isStruck) add(isStruck, 'edge', 'corner', obstacleCorner);

  const along = { x: moving.x2 - moving.x1, y: moving.y2 - moving.y1 };
  const crosses = arrival(moverCorner, along, still);
  if (crosses) add(fraction(0, 1), 'edge', 'edge', travel(moverCorner, along, crosses));
  return contacts;
}

function heldAtStart({ outline: mover }: Polygon, from: Point, { outline: obstacle }: Polygon): Contact[] {
  const time = fraction(0, 1);
  const [anchor, inside]: [Part, Part] = [{ kind: 'corner', index: 0 }, { kind: 'inside' }];
  if (holdsAnchor(obstacle, mover, from.x, from.y)) {
    const pixel = { x: mover.anchor.x + from.x, y: mover.anchor.y + from.y };
    return [{ time, mover: anchor, obstacle: inside, pixel }];
  }
  if (holdsAnchor(mover, obstacle, -from.x, -from.y)) {
    return [{ time, mover: inside, obstacle: anchor, pixel: obstacle.anchor }];
  }
  return [];
}

/** The share of `path` that a point covers from `start` before it is on the segment, if it ever is. */
function arrival(start: Point, path: Point, s: Segment): Fraction | undefined {
  if (!segmentsMeet(start.x, start.y, start.x + path.x, start.y + path.y, s)) return undefined;
  const [ax, ay, bx, by] = [s.x1 - start.x, s.y1 - start.y, s.x2 - start.x, s.y2 - start.y];
  const closing = cross(path.x, path.y, bx - ax, by - ay);
  if (closing !== 0) return fraction(Math.abs(cross(ax, ay, bx, by)), Math.abs(closing));
  // It moves along the segment's own line, so it meets the nearer end, unless it starts between them.
  const nearer = Math.min(dot(ax, ay, path.x, path.y), dot(bx, by, path.x, path.y));
  return nearer > 0 ? fraction(nearer, dot(path.x, path.y, path.x, path.y)) : fraction(0, 1);
}

function travel(start: Point, path: Point, share: Fraction): Point {
  return { x: start.x + shareOf(path.x, share), y: start.y + shareOf(path.y, share) };
}
