/**
 * A large polygon's index: a grid of up to 32 rows, and of as many bands as its length needs. A cell is rough
 * if an edge reaches into it. Any other cell is wholly inside or outside, and answers a query by itself.
 *
 * For the rough ones, the edges form one chain in the order of their left ends. Each of a band's columns
 * leads into that chain at its own place, by way of the edges that reach in from further left. So a query
 * meets each nearby edge once, and allocates nothing.
 *
 * A sideways grid is the same with x and y swapped, so its left is the polygon's top. Its chains hold the true
 * edges.
 */

import { Columns } from './columns.ts';
import { Edge, END, oddAbove, oddToLeft } from './edges.ts';
import { bitsFor } from './exact.ts';
import type { Box } from './tree.ts';

/** The bits of one integer. */
const ROWS = 32;

/** Its fields are `declare`d, because a field that starts as `undefined` is slower to read ever after. */
export class Grid extends Columns {
  /** The most edges in any one column. */
  declare readonly busiest: number;
  declare private readonly sideways: boolean;
  declare private readonly top: number;
  declare private readonly right: number;
  declare private readonly bottom: number;
  /** A row is 2 ** heightBits high. */
  declare private readonly heightBits: number;
  /** For each band, a bit for each row: whether the cell is rough, and if not, whether it is inside. */
  declare private readonly rough: Int32Array;
  declare private readonly solid: Int32Array;
  declare private readonly chains: Edge[];
  /** For each column, the edges that start in or before it, and those that end before it. */
  declare private readonly started: Int32Array;
  declare private readonly ended: Int32Array;

  constructor(trueEdges: readonly Edge[], box: Box, sideways: boolean) {
    const edges = sideways ? trueEdges.map((e) => new Edge(e.y1, e.x1, e.y2, e.x2, e.index, END)) : trueEdges;
    super(edges, sideways ? box.top : box.left, sideways ? box.bottom : box.right);
    this.sideways = sideways;
    this.top = sideways ? box.left : box.top;
    this.right = sideways ? box.bottom : box.right;
    this.bottom = sideways ? box.right : box.bottom;
    this.heightBits = bitsFor((this.bottom - this.top) / ROWS);

    const bands = this.bandAt(this.right) + 1;
    this.rough = new Int32Array(bands);
    this.solid = new Int32Array(bands);
    for (const edge of edges) this.mark(edge);

    const columns = this.columnAt(this.right) + 1;
    this.started = new Int32Array(columns);
    this.ended = new Int32Array(columns + 1);
    this.chains = this.chain(edges, trueEdges);
    this.busiest = 0;
    for (let column = 0; column < columns; column++) {
      (this.ended[column + 1] as number) += this.ended[column] as number;
      const held = (this.started[column] as number) - (this.ended[column] as number);
      this.busiest = Math.max(this.busiest, held);
    }
  }

  /**
   * Whether (x, y), which lies within the bounds, is inside by the half-open rule. The arithmetic is written out,
   * to keep the whole test small enough for an engine to inline.
   */
  encloses(x: number, y: number): boolean {
    const along = this.sideways === true ? y : x;
    const band = (along - this.left) >> this.bandBits;
    const row = 1 << ((x + y - along - this.top) >> this.heightBits);
    if (((this.rough[band] as number) & row) === 0) return ((this.solid[band] as number) & row) !== 0;
    const chain = this.chains[this.even === true ? band : this.columnAt(along, band)] as Edge;
    return this.sideways === true ? oddToLeft(chain, x, y) : oddAbove(chain, x, y);
  }

  /** A chain with every edge that touches this box, which must touch the bounds, and some others. */
  edgesNear(x1: number, y1: number, x2: number, y2: number): Edge {
    const left = this.sideways === true ? y1 : x1;
    const right = this.sideways === true ? y2 : x2;
    const rows = this.rows(Math.max(x1 + y1 - left, this.top), Math.min(x2 + y2 - right, this.bottom));
    const last = this.bandAt(Math.min(right, this.right));
    for (let band = this.bandAt(Math.max(left, this.left)); band <= last; band++) {
      if ((this.rough[band] as number) & rows) return this.chains[this.columnAt(left, band)] as Edge;
    }
    return END;
  }

  /** How many edges lie in the columns from `left` to `right`, as this grid sees them. */
  edgesBetween(left: number, right: number): number {
    const started = this.started[this.columnAt(Math.min(right, this.right))] as number;
    return started - (this.ended[this.columnAt(Math.max(left, this.left))] as number);
  }

  /** Returns where the chain starts for each column, and counts the edges that start and end there. */
  private chain(edges: readonly Edge[], trueEdges: readonly Edge[]): Edge[] {
    const sorted = [...edges].sort((a, b) => a.left - b.left);
    const chains: Edge[] = new Array(this.started.length).fill(END);
    for (let column = chains.length - 1, chain = END, unlinked = sorted.length; column >= 0; column--) {
      this.started[column] = unlinked;
      for (; unlinked > 0 && this.columnAt((sorted[unlinked - 1] as Edge).left) === column; unlinked--) {
        chain = copyOf(trueEdges[(sorted[unlinked - 1] as Edge).index] as Edge, chain);
      }
      chains[column] = chain;
    }
    for (const edge of edges) {
      const [first, last] = [this.columnAt(edge.left), this.columnAt(edge.right)];
      for (let column = last; column > first; column--)
        chains[column] = copyOf(trueEdges[edge.index] as Edge, chains[column] as Edge);
      (this.ended[last + 1] as number)++;
    }
    return chains;
  }

  /** Marks the cells that an edge passes through, and swaps inside and outside below it. */
  private mark(edge: Edge): void {
    const first = this.bandAt(edge.left);
    const [leftEnd, rightEnd] = edge.x1 === edge.left ? [edge.y1, edge.y2] : [edge.y2, edge.y1];
    let y = rightEnd;
    for (let band = this.bandAt(edge.right); band > first; band--) {
      const crossing = heightAt(edge, this.sideOf(band));
      this.roughen(band, crossing, y);
      (this.solid[band] as number) ^= this.rows(crossing, this.bottom);
      y = crossing;
    }
    this.roughen(first, leftEnd, y);
  }

  private roughen(band: number, from: number, to: number): void {
    (this.rough[band] as number) |= this.rows(Math.min(from, to), Math.max(from, to));
  }

  /** The bits of the rows from one height down to another. */
  private rows(top: number, bottom: number): number {
    return (-1 << ((top - this.top) >> this.heightBits)) ^ (-2 << ((bottom - this.top) >> this.heightBits));
  }
}

function copyOf({ x1, y1, x2, y2, index }: Edge, next: Edge): Edge {
  return new Edge(x1, y1, x2, y2, index, next);
}

/**
 * The y of an edge that is not upright, at x, rounded down. The quotient is a whole number or at least 2⁻²³
 * from one, and a double errs by far less.
 */
function heightAt({ x1, y1, x2, y2 }: Edge, x: number): number {
  return y1 + Math.floor(((x - x1) * (y2 - y1)) / (x2 - x1));
}
