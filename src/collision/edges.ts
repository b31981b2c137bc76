/** A polygon's edges, each with its box and a link to the next one that a query should look at. */

import { cross } from './exact.ts';
import type { Point, Segment } from './shapes.ts';

export interface Edge extends Segment {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly next: Edge;
  /** The place in `points` of the corner where it starts. */
  readonly index: number;
}

export function link({ x1, y1, x2, y2, index }: Segment & Pick<Edge, 'index'>, next: Edge): Edge {
  const left = Math.min(x1, x2);
  const top = Math.min(y1, y2);
  const right = Math.max(x1, x2);
  const bottom = Math.max(y1, y2);
  return { left, top, right, bottom, next, x1, y1, x2, y2, index };
}

/** Ends every chain. It lies further right than any query reaches, so its own `next` is never followed. */
export const END = link({ x1: 2 ** 26, y1: 0, x2: 2 ** 26, y2: 0, index: 0 }, {} as Edge);

export function edgesOf(corners: readonly Point[]): Edge[] {
  return corners.map((start, index) => {
    const end = corners[(index + 1) % corners.length] as Point;
    return link({ x1: start.x, y1: start.y, x2: end.x, y2: end.y, index }, END);
  });
}

/**
 * The y of an edge that is not upright, at x, rounded down. The quotient is a whole number or at least 2⁻²³
 * from one, and a double errs by far less.
 */
export function heightAt({ x1, y1, x2, y2 }: Edge, x: number): number {
  return y1 + Math.floor(((x - x1) * (y2 - y1)) / (x2 - x1));
}

/** Whether its box touches this one. The loop over a chain has checked the right side already. */
export function reaches(edge: Edge, left: number, top: number, bottom: number): boolean {
  return edge.top <= bottom && edge.bottom >= top && edge.right >= left;
}

/**
 * The half-open rule asks about a point nudged a hair to the left, and far less than a hair down. That point
 * is on no edge, so a ray in any direction gives the same answer. This one goes up, to stay in one column.
 */
export function oddAbove(chain: Edge, x: number, y: number): boolean {
  let odd = false;
  for (let edge = chain; edge.left < x; edge = edge.next) {
    if (edge.top > y || edge.right < x) continue;
    const dx = edge.x2 - edge.x1;
    const dy = edge.y2 - edge.y1;
    // On the edge itself, the nudge to the left picks the side; on a level edge, the nudge down.
    const side = cross(dx, dy, x - edge.x1, y - edge.y1) || dy || dx;
    if (side * dx > 0) odd = !odd;
  }
  return odd;
}
