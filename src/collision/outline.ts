/**
 * A polygon's index: a grid of up to 32 rows, and of as many bands as its length needs. A cell is rough if
 * an edge reaches into it. Any other cell is wholly inside or outside, and answers a query by itself.
 *
 * For the rough ones, the edges form one chain in the order of their left ends. Each of a band's columns
 * leads into that chain at its own place, by way of the edges that reach in from further left. So a query
 * meets each nearby edge once, and allocates nothing:
 *
 *     for (let edge = outline.edgesNear(left, top, right, bottom); edge.left <= right; edge = edge.next)
 */

import { bitsFor, Columns } from './columns.ts';
import { type Edge, END, edgesOf, heightAt, link, oddAbove } from './edges.ts';
import type { Point } from './shapes.ts';

/** The bits of one integer. */
const ROWS = 32;

/** Its fields are `declare`d, because a field that starts as `undefined` is slower to read ever after. */
export class Outline {
  declare readonly left: number;
  declare readonly top: number;
  declare readonly right: number;
  declare readonly bottom: number;
  /** The first corner, for when any one point of the outline will do. */
  declare readonly anchor: Point;
  declare private readonly columns: Columns;
  /** A row is 2 ** heightBits high. */
  declare private readonly heightBits: number;
  /** For each band, a bit for each row: whether the cell is rough, and if not, whether it is inside. */
  declare private readonly rough: Int32Array;
  declare private readonly solid: Int32Array;
  declare private readonly chains: Edge[];

  constructor(corners: readonly Point[]) {
    this.anchor = corners[0] as Point;
    this.left = corners.reduce((least, { x }) => Math.min(least, x), this.anchor.x);
    this.top = corners.reduce((least, { y }) => Math.min(least, y), this.anchor.y);
    this.right = corners.reduce((most, { x }) => Math.max(most, x), this.anchor.x);
    this.bottom = corners.reduce((most, { y }) => Math.max(most, y), this.anchor.y);

    const edges = edgesOf(corners);
    this.columns = new Columns(edges, this.left, this.right);
    this.heightBits = bitsFor((this.bottom - this.top) / ROWS);

    const bands = this.columns.bandAt(this.right) + 1;
    this.rough = new Int32Array(bands);
    this.solid = new Int32Array(bands);
    this.chains = this.chain(edges, this.columns.at(this.right) + 1);
    for (const edge of edges) this.enter(edge);
  }

  /** Whether (x, y) is inside by the half-open rule. */
  encloses(x: number, y: number): boolean {
    if (this.misses(x, y, x, y)) return false;
    const band = this.columns.bandAt(x);
    const row = 1 << this.rowOf(y);
    if ((this.rough[band] as number) & row) return oddAbove(this.chainAt(x, band), x, y);
    return ((this.solid[band] as number) & row) !== 0;
  }

  /** A chain with every edge that touches this box, and some others. */
  edgesNear(left: number, top: number, right: number, bottom: number): Edge {
    if (this.misses(left, top, right, bottom)) return END;
    const rows = this.rows(Math.max(top, this.top), Math.min(bottom, this.bottom));
    const last = this.columns.bandAt(Math.min(right, this.right));
    for (let band = this.columns.bandAt(Math.max(left, this.left)); band <= last; band++) {
      if ((this.rough[band] as number) & rows) return this.chainAt(left, band);
    }
    return END;
  }

  private chainAt(x: number, band: number): Edge {
    return this.chains[this.columns.at(x, band)] as Edge;
  }

  /** Links the edges from right to left, and notes where the chain starts for each column. */
  private chain(edges: readonly Edge[], columns: number): Edge[] {
    const starts: Edge[] = [];
    let chain = END;
    for (const edge of [...edges].sort((a, b) => b.left - a.left)) {
      while (starts.length < columns - 1 - this.columns.at(edge.left)) starts.push(chain);
      chain = link(edge, chain);
    }
    starts.push(chain);
    return starts.reverse();
  }

  private enter(edge: Edge): void {
    const first = this.columns.bandAt(edge.left);
    const [leftEnd, rightEnd] = edge.x1 === edge.left ? [edge.y1, edge.y2] : [edge.y2, edge.y1];
    let y = rightEnd;
    for (let band = this.columns.bandAt(edge.right); band > first; band--) {
      const crossing = heightAt(edge, this.columns.sideOf(band));
      this.roughen(band, crossing, y);
      // It crosses this band's left side, so inside and outside swap below it.
      (this.solid[band] as number) ^= this.rows(crossing, this.bottom);
      y = crossing;
    }
    this.roughen(first, leftEnd, y);
    const own = this.columns.at(edge.left);
    for (let column = this.columns.at(edge.right); column > own; column--) {
      this.chains[column] = link(edge, this.chains[column] as Edge);
    }
  }

  /** Marks the cells of a band in which an edge goes from one height to another. */
  private roughen(band: number, from: number, to: number): void {
    (this.rough[band] as number) |= this.rows(Math.min(from, to), Math.max(from, to));
  }

  private misses(left: number, top: number, right: number, bottom: number): boolean {
    return bottom < this.top || top > this.bottom || right < this.left || left > this.right;
  }

  private rowOf(y: number): number {
    return (y - this.top) >> this.heightBits;
  }

  /** The bits of the rows from one height down to another. */
  private rows(top: number, bottom: number): number {
    return (-1 << this.rowOf(top)) ^ (-2 << this.rowOf(bottom));
  }
}
