/**
 * A polygon's index: a grid of up to 32 rows, and of as many columns as its length needs. A cell is rough if
 * an edge's box reaches into it. Any other cell is wholly inside or outside, and answers a query by itself.
 *
 * For the rough ones, the edges form one chain in the order of their left ends. Each column leads into that
 * chain at its own place, by way of the edges that reach in from further left. So a query meets each nearby
 * edge once, and allocates nothing:
 *
 *     for (let edge = outline.edgesNear(left, top, right, bottom); edge.left <= right; edge = edge.next)
 */

import { type Edge, END, edgesOf, link, oddAbove } from './edges.ts';
import type { Point } from './shapes.ts';

/** The bits of one integer. */
const ROWS = 32;
/** A smaller polygon is cut as finely as if it had this many edges, which costs little. */
const FEWEST_EDGES = 48;

/** The least n for which 2ⁿ is more than `size`. */
function bitsFor(size: number): number {
  return 32 - Math.clz32(size);
}

export class Outline {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** The first corner, for when any one point of the outline will do. */
  readonly anchor: Point;
  /** A cell is 2 ** widthBits by 2 ** heightBits. */
  readonly #widthBits: number;
  readonly #heightBits: number;
  /** For each column, a bit for each row: whether the cell is rough, and if not, whether it is inside. */
  readonly #rough: Int32Array;
  readonly #solid: Int32Array;
  readonly #chains: Edge[];

  constructor(corners: readonly Point[]) {
    this.anchor = corners[0] as Point;
    this.left = corners.reduce((least, { x }) => Math.min(least, x), this.anchor.x);
    this.top = corners.reduce((least, { y }) => Math.min(least, y), this.anchor.y);
    this.right = corners.reduce((most, { x }) => Math.max(most, x), this.anchor.x);
    this.bottom = corners.reduce((most, { y }) => Math.max(most, y), this.anchor.y);

    // Longer edges get wider columns, which keeps the links to fewer than three for each edge.
    const edges = edgesOf(corners);
    const breadth = edges.reduce((sum, edge) => sum + edge.right - edge.left, 0);
    this.#widthBits = bitsFor(breadth / Math.max(edges.length, FEWEST_EDGES));
    this.#heightBits = bitsFor((this.bottom - this.top) / ROWS);

    const columns = this.#columnOf(this.right) + 1;
    this.#rough = new Int32Array(columns);
    this.#solid = new Int32Array(columns);
    this.#chains = this.#chain(edges, columns);
    for (const edge of edges) this.#enter(edge);
    Object.freeze(this);
  }

  /** Whether (x, y) is inside by the half-open rule. */
  encloses(x: number, y: number): boolean {
    if (this.#misses(x, y, x, y)) return false;
    const column = this.#columnOf(x);
    const row = 1 << this.#rowOf(y);
    if ((this.#rough[column] as number) & row) return oddAbove(this.#chains[column] as Edge, x, y);
    return ((this.#solid[column] as number) & row) !== 0;
  }

  /** A chain with every edge whose box touches this one, and some others. */
  edgesNear(left: number, top: number, right: number, bottom: number): Edge {
    if (this.#misses(left, top, right, bottom)) return END;
    const rows = this.#rows(Math.max(top, this.top), Math.min(bottom, this.bottom));
    const last = this.#columnOf(Math.min(right, this.right));
    for (let column = this.#columnOf(Math.max(left, this.left)); column <= last; column++) {
      if ((this.#rough[column] as number) & rows) return this.#chains[column] as Edge;
    }
    return END;
  }

  /** Links the edges from right to left, and notes where the chain starts for each column. */
  #chain(edges: readonly Edge[], columns: number): Edge[] {
    const starts: Edge[] = [];
    let chain = END;
    for (const edge of [...edges].sort((a, b) => b.left - a.left)) {
      while (starts.length < columns - 1 - this.#columnOf(edge.left)) starts.push(chain);
      chain = link(edge, chain);
    }
    starts.push(chain);
    return starts.reverse();
  }

  #enter(edge: Edge): void {
    const first = this.#columnOf(edge.left);
    const rows = this.#rows(edge.top, edge.bottom);
    (this.#rough[first] as number) |= rows;
    for (let column = this.#columnOf(edge.right); column > first; column--) {
      (this.#rough[column] as number) |= rows;
      // It crosses this column's left side, so inside and outside swap below it.
      (this.#solid[column] as number) ^= this.#rows(edge.bottom, this.bottom);
      this.#chains[column] = link(edge, this.#chains[column] as Edge);
    }
  }

  #misses(left: number, top: number, right: number, bottom: number): boolean {
    return bottom < this.top || top > this.bottom || right < this.left || left > this.right;
  }

  #columnOf(x: number): number {
    return (x - this.left) >> this.#widthBits;
  }

  #rowOf(y: number): number {
    return (y - this.top) >> this.#heightBits;
  }

  /** The bits of the rows from one height down to another. */
  #rows(top: number, bottom: number): number {
    return (-1 << this.#rowOf(top)) ^ (-2 << this.#rowOf(bottom));
  }
}
