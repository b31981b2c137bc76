/**
 * Cuts a polygon into columns that each hold few edges. It starts from even bands no wider than the
 * average edge, so a shift finds the band. Only a crowded band is cut again, at corners, and searched.
 */

import type { Edge } from './edges.ts';
import { bitsFor } from './exact.ts';

/** A smaller polygon is cut as finely as if it had this many edges, which costs little. */
const FEWEST_EDGES = 48;
/** A column may end once this many edges have started in it. */
const CROWD = 6;

/** Its fields are `declare`d, because a field that starts as `undefined` is slower to read ever after. */
export class Columns {
  declare protected readonly left: number;
  /** A band is 2 ** bandBits wide. */
  declare protected readonly bandBits: number;
  /** Each band's first column, and then the number of columns. */
  declare private readonly firsts: Int32Array;
  /** Each column's left side. */
  declare private readonly sides: Int32Array;
  /** No band is cut, so each is one column. */
  declare protected readonly even: boolean;

  /** An edge costs a link for each side that it crosses. Both rules below keep those in proportion. */
  constructor(edges: readonly Edge[], left: number, right: number) {
    // Longer edges get wider bands.
    const breadth = edges.reduce((sum, edge) => sum + edge.right - edge.left, 0);
    this.bandBits = bitsFor(breadth / 2 / Math.max(edges.length, FEWEST_EDGES));
    this.left = left;

    const width = 1 << this.bandBits;
    const starts = new Int32Array(edges.map((edge) => edge.left)).sort();
    const ends = new Int32Array(edges.map((edge) => edge.right)).sort();
    const firsts: number[] = [];
    const sides: number[] = [];
    let [started, ended] = [0, 0];
    for (let band = left; band <= right; band += width) {
      firsts.push(sides.length);
      sides.push(band);
      for (let held = 0; (starts[started] ?? Infinity) < band + width; started++, held++) {
        const x = starts[started] as number;
        while ((ends[ended] as number) < x) ended++;
        // A cut must close a column in which at least as many edges started as now cross the cut.
        if (x === starts[started - 1] || held < Math.max(CROWD, started - ended)) continue;
        sides.push(x);
        held = 0;
      }
    }
    this.firsts = new Int32Array([...firsts, sides.length]);
    this.even = sides.length === firsts.length;
    this.sides = new Int32Array(sides);
  }

  bandAt(x: number): number {
    return (x - this.left) >> this.bandBits;
  }

  /** The x where a band begins. */
  sideOf(band: number): number {
    return this.left + (band << this.bandBits);
  }

  /** The column of the band that holds x, or else the nearest one to it, by binary search. */
  columnAt(x: number, band = this.bandAt(x)): number {
    if (this.even) return band;
    let first = this.firsts[band] as number;
    for (let last = (this.firsts[band + 1] as number) - 1; first < last; ) {
      const middle = (first + last + 1) >> 1;
      if (x < (this.sides[middle] as number)) last = middle - 1;
      else first = middle;
    }
    return first;
  }
}
