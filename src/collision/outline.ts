/**
 * A polygon's index. Its box is cut into columns of equal width, and each column lists the edges that reach
 * into it, so a query looks only at the edges above and below itself.
 */

import type { Point, Segment } from './shapes.ts';

interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export interface Edge extends Segment, Box {
  /** The place in `points` of the corner where it starts. */
  readonly index: number;
}

export interface Outline extends Box {
  /** Any one point of the outline. */
  readonly anchor: Point;
  /** A column is 2 ** shift wide. */
  readonly shift: number;
  readonly columns: readonly (readonly Edge[])[];
}

/** Each edge is listed in about this many columns beyond its first, on average, at most. */
const SPREAD = 4;

function edgeBetween({ x: x1, y: y1 }: Point, { x: x2, y: y2 }: Point, index: number): Edge {
  const [left, right] = [Math.min(x1, x2), Math.max(x1, x2)];
  return { x1, y1, x2, y2, left, top: Math.min(y1, y2), right, bottom: Math.max(y1, y2), index };
}

export function outlineOf(corners: readonly Point[]): Outline {
  const anchor = corners[0] as Point;
  const edges = corners.map((corner, i) => edgeBetween(corner, corners[i + 1] ?? anchor, i));
  let [left, top, right, bottom, breadth] = [anchor.x, anchor.y, anchor.x, anchor.y, 0];
  for (const edge of edges) {
    left = Math.min(left, edge.left);
    top = Math.min(top, edge.top);
    right = Math.max(right, edge.right);
    bottom = Math.max(bottom, edge.bottom);
    breadth += edge.right - edge.left;
  }

  // Longer edges get wider columns, which keeps the lists' total length proportional to the corners.
  const shift = 32 - Math.clz32(breadth / (SPREAD * edges.length));
  const columns = Array.from({ length: ((right - left) >> shift) + 1 }, (): Edge[] => []);
  for (const edge of edges) {
    const last = (edge.right - left) >> shift;
    for (let i = (edge.left - left) >> shift; i <= last; i++) (columns[i] as Edge[]).push(edge);
  }
  return Object.freeze({ left, top, right, bottom, anchor, shift, columns });
}

const NO_EDGES: readonly Edge[] = [];

/** Every edge that the upright line at x meets, and a few near it. */
export function columnAt({ left, right, shift, columns }: Outline, x: number): readonly Edge[] {
  return x < left || x > right ? NO_EDGES : (columns[(x - left) >> shift] as Edge[]);
}

/**
 * Finds the edges whose boxes touch a box, each once. A generator or a callback would allocate on every
 * query; a search is made once and used again:
 *
 *     for (let edge = search.first(outline, left, top, right, bottom); edge; edge = search.next())
 */
export class EdgeSearch {
  private columns: Outline['columns'] = [];
  private left = 0;
  private top = 0;
  private right = 0;
  private bottom = 0;
  private origin = 0;
  private shift = 0;
  private firstColumn = 0;
  private lastColumn = 0;
  private column = 0;
  private place = 0;

  first(outline: Outline, left: number, top: number, right: number, bottom: number): Edge | undefined {
    if (!touches(outline, left, top, right, bottom)) return undefined;
    this.columns = outline.columns;
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
    this.origin = outline.left;
    this.shift = outline.shift;
    this.firstColumn = Math.max(left - outline.left, 0) >> outline.shift;
    this.lastColumn = (Math.min(right, outline.right) - outline.left) >> outline.shift;
    this.column = this.firstColumn;
    this.place = 0;
    return this.next();
  }

  next(): Edge | undefined {
    for (; this.column <= this.lastColumn; this.column++, this.place = 0) {
      const edges = this.columns[this.column] as Edge[];
      while (this.place < edges.length) {
        const edge = edges[this.place++] as Edge;
        if (!touches(edge, this.left, this.top, this.right, this.bottom)) continue;
        if (this.column === Math.max(this.firstColumn, (edge.left - this.origin) >> this.shift)) return edge;
      }
    }
    return undefined;
  }
}

function touches(box: Box, left: number, top: number, right: number, bottom: number): boolean {
  return box.top <= bottom && top <= box.bottom && box.left <= right && left <= box.right;
}
