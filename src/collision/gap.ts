/** How near two shapes are. Rings that do not touch are nearest at a corner of one. */

import { segmentNear } from './circles.ts';
import type { Edge } from './edges.ts';
import { overlap } from './overlap.ts';
import { checkedOutline, type Shape } from './prepare.ts';
import { checkedShift, type Point, shown } from './shapes.ts';
import { type Box, type Search, searchPairs } from './tree.ts';

/** No two points in range lie further apart. */
const FURTHEST = 1 << 24;

/**
 * The least whole distance within which they lie, with `mover` shifted by `at`: 0 when they touch, and
 * `undefined` if it is over `limit`. A small limit is quicker.
 */
export function gap(mover: Shape, at: Point, obstacle: Shape, limit: number): number | undefined {
  const moving = checkedOutline('mover', mover);
  const shift = checkedShift('at', at, moving);
  const still = checkedOutline('obstacle', obstacle);
  if (!Number.isInteger(limit) || limit < 0) {
    throw new RangeError(`limit must be an integer of 0 or more, not ${shown(limit)}`);
  }
  if (overlap(moving, shift, still)) return 0;
  const reach = moving.radius + still.radius;
  const nearest = new Nearest(shift, Math.min(limit, FURTHEST) + reach + 1);
  searchPairs(moving.tree(), still.tree(), nearest);
  return nearest.distance - reach <= limit ? nearest.distance - reach : undefined;
}

/** Finds the distance between two rings, rounded up. A pair's cost is its distance squared. */
class Nearest implements Search<Edge, Edge> {
  /** The least so far. It starts just beyond the limit. */
  declare distance: number;
  declare private readonly at: Point;

  constructor(at: Point, beyond: number) {
    this.at = at;
    this.distance = beyond;
  }

  leastCost(moving: Box, still: Box): number {
    const { x, y } = this.at;
    const apartX = Math.max(still.left - moving.right - x, moving.left + x - still.right, 0);
    const apartY = Math.max(still.top - moving.bottom - y, moving.top + y - still.bottom, 0);
    return apartX * apartX + apartY * apartY;
  }

  budget(): number {
    return (this.distance - 1) * (this.distance - 1);
  }

  visit(moving: Edge, still: Edge): void {
    this.measure(moving.x1 + this.at.x, moving.y1 + this.at.y, still);
    this.measure(still.x1 - this.at.x, still.y1 - this.at.y, moving);
  }

  /** Bisects for the corner's distance from the edge, if that is the least yet. */
  private measure(x: number, y: number, edge: Edge): void {
    if (!segmentNear(edge, x, y, this.distance - 1)) return;
    let tooShort = 0;
    for (this.distance--; this.distance - tooShort > 1; ) {
      const middle = (tooShort + this.distance) >> 1;
      if (segmentNear(edge, x, y, middle)) this.distance = middle;
      else tooShort = middle;
    }
  }
}
