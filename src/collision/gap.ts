/** How near two shapes are. Rings that do not touch are nearest at a corner of one. */

import { segmentNear } from './circles.ts';
import type { Edge } from './edges.ts';
import { overlap } from './overlap.ts';
import { checkedOutline, type Shape } from './prepare.ts';
import { checkedLimit, checkedShift, type Point } from './shapes.ts';
import { searchPairs, squaredGap } from './tree.ts';

/**
 * The least whole distance within which they lie, with `mover` shifted by `at`: 0 when they touch, and
 * `undefined` if it is over `limit`. A small limit is quicker.
 */
export function gap(mover: Shape, at: Point, obstacle: Shape, limit: number): number | undefined {
  const moving = checkedOutline('mover', mover);
  const shift = checkedShift('at', at, moving);
  const still = checkedOutline('obstacle', obstacle);
  const most = checkedLimit(limit);
  if (overlap(moving, shift, still)) return 0;
  const reach = moving.radius + still.radius;
  // The least distance between the rings so far, rounded up. A pair of edges costs its distance squared.
  let least = most + reach + 1;
  searchPairs(moving.tree(), still.tree(), {
    leastCost: (a, b) => squaredGap(a, shift.x, shift.y, b),
    budget: () => (least - 1) * (least - 1),
    visit(a, b) {
      least = nearer(least, a.x1 + shift.x, a.y1 + shift.y, b);
      least = nearer(least, b.x1 - shift.x, b.y1 - shift.y, a);
    },
  });
  return least - reach <= most ? least - reach : undefined;
}

/** The corner's distance from the edge, rounded up and found by bisection, if that is less than `least`. */
function nearer(least: number, x: number, y: number, edge: Edge): number {
  if (!segmentNear(edge, x, y, least - 1)) return least;
  let [tooShort, enough] = [0, least - 1];
  while (enough - tooShort > 1) {
    const middle = (tooShort + enough) >> 1;
    if (segmentNear(edge, x, y, middle)) enough = middle;
    else tooShort = middle;
  }
  return enough;
}
