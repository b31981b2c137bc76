/** A shape's edges, each with its box and a link to the next one that a query should look at. */

import { cross, greater, lesser } from './exact.ts';

/**
 * A class, because an engine that sees one literal's objects last makes all later ones in its slow, old heap, and
 * a turned polygon's edges do not last. Its fields are `declare`d, so that none starts as a slow `undefined`.
 */
export class Edge {
  /** The least `left` and `top` from here to the end of the chain. */
  declare readonly restLeft: number;
  declare readonly restTop: number;
  declare readonly left: number;
  declare readonly top: number;
  declare readonly right: number;
  declare readonly bottom: number;
  declare readonly next: Edge;
  declare readonly x1: number;
  declare readonly y1: number;
  declare readonly x2: number;
  declare readonly y2: number;
  /** The place in `points` of the corner where it starts. */
  declare readonly index: number;

  constructor(x1: number, y1: number, x2: number, y2: number, index: number, next: Edge) {
    this.left = lesser(x1, x2);
    this.top = lesser(y1, y2);
    this.right = greater(x1, x2);
    this.bottom = greater(y1, y2);
    this.restLeft = lesser(this.left, next.restLeft);
    this.restTop = lesser(this.top, next.restTop);
    this.next = next;
    this.x1 = x1;
    this.y1 = y1;
    this.x2 = x2;
    this.y2 = y2;
    this.index = index;
  }
}

const FAR = 1 << 26;

/** Ends every chain. It lies further than any query reaches, so its own `next` is never followed. */
export const END = new Edge(FAR, FAR, FAR, FAR, 0, { restLeft: FAR, restTop: FAR } as Edge);

/** The edges in the order of their corners, which come as x, y, x, y and so on. One corner gives one edge. */
export function chainOf(coordinates: readonly number[]): Edge {
  let chain = END;
  let x2 = coordinates[0] as number;
  let y2 = coordinates[1] as number;
  for (let i = coordinates.length - 2; i >= 0; i -= 2) {
    chain = new Edge(coordinates[i] as number, coordinates[i + 1] as number, x2, y2, i >> 1, chain);
    x2 = chain.x1;
    y2 = chain.y1;
  }
  return chain;
}

export function listOf(chain: Edge): Edge[] {
  const edges = [];
  for (let edge = chain; edge !== END; edge = edge.next) edges.push(edge);
  return edges;
}

/** Whether this edge or a later one may touch a box that ends at `right` and `bottom`. */
export function goesOn(edge: Edge, right: number, bottom: number): boolean {
  return edge.restLeft <= right && edge.restTop <= bottom;
}

/** Whether its box touches this one. */
export function reaches(edge: Edge, left: number, top: number, right: number, bottom: number): boolean {
  return edge.top <= bottom && edge.bottom >= top && edge.right >= left && edge.left <= right;
}

/** The crossing number of a ray, by the half-open rule, for a chain that holds every edge at height y. */
export function oddToLeft(chain: Edge, x: number, y: number): boolean {
  let odd = false;
  for (let edge = chain; edge.restTop <= y; edge = edge.next) {
    if (edge.top > y || edge.bottom <= y) continue;
    const dy = edge.y2 - edge.y1;
    if (cross(edge.x2 - edge.x1, dy, x - edge.x1, y - edge.y1) * dy < 0) odd = !odd;
  }
  return odd;
}

/**
 * The same count for a column's chain. The rule asks about a point nudged a hair to the left, and far less than a
 * hair down. That point is on no edge, so a ray in any direction gives the same answer. This one goes up.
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
