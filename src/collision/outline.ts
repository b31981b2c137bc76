/**
 * What every shape is to the library: a ring of edges, and a radius around it. A circle is one corner with a
 * radius, and a segment is an edge there and an edge back. A query starts from `edgesNear`, and follows
 * `next` while `goesOn`. A search between two shapes uses their trees.
 */

import { chainOf, type Edge, END, listOf, oddToLeft } from './edges.ts';
import { greater, lesser } from './exact.ts';
import { Grid } from './grid.ts';
import { type Branch, leafOf, treeOf } from './tree.ts';

/** Up to this many edges are quicker to walk than to index. */
const FEW_EDGES = 16;
/** A long sweep brings most edges near most others. Past this many on both sides, it needs the trees. */
export const MANY_EDGES = 48;
/** A column with more edges than this is worth a second grid. */
const BUSY_COLUMN = 16;

/** Its fields are `declare`d, because a field that starts as `undefined` is slower to read ever after. */
export class Outline {
  /** The bounds of the corners, without the radius. */
  declare readonly left: number;
  declare readonly top: number;
  declare readonly right: number;
  declare readonly bottom: number;
  declare readonly radius: number;
  declare readonly corners: number;
  /** The corners as x, y, x, y and so on. */
  declare readonly coordinates: readonly number[];
  /** The first corner, for when any one point will do. */
  declare readonly x: number;
  declare readonly y: number;
  /** Upright for ground and sideways for a cliff. A cave needs both, and `other` is then the sideways one. */
  declare private readonly grid: Grid | undefined;
  declare private readonly other: Grid | undefined;
  /** A shape may never need these, so they wait until they are asked for. */
  private chain: Edge | undefined;
  private branches: Branch<Edge> | undefined;

  /** A shape that will not last is not worth a grid until it has `MANY_EDGES`. */
  constructor(coordinates: readonly number[], radius = 0, lasting = true) {
    this.x = coordinates[0] as number;
    this.y = coordinates[1] as number;
    let { x: left, y: top, x: right, y: bottom } = this;
    for (let i = 2; i < coordinates.length; i += 2) {
      left = lesser(left, coordinates[i] as number);
      right = greater(right, coordinates[i] as number);
      top = lesser(top, coordinates[i + 1] as number);
      bottom = greater(bottom, coordinates[i + 1] as number);
    }
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
    this.radius = radius;
    this.corners = coordinates.length >> 1;
    this.coordinates = coordinates;
    const grids =
      this.corners > (lasting ? FEW_EDGES : MANY_EDGES) ? gridsOf(listOf(this.edges()), this) : undefined;
    this.grid = grids?.[0];
    this.other = grids?.[1];
  }

  /** The first edge, which leads to all the others in order. */
  edges(): Edge {
    this.chain ??= chainOf(this.coordinates);
    return this.chain;
  }

  /** The edges as a tree of boxes. */
  tree(): Branch<Edge> {
    this.branches ??= treeOf(listOf(this.edges()).map((edge) => leafOf(edge, edge)));
    return this.branches;
  }

  /** Whether (x, y) is inside the ring by the half-open rule. */
  encloses(x: number, y: number): boolean {
    if (this.misses(x, y, x, y)) return false;
    const grid = this.other === undefined ? this.grid : this.emptierGrid(x, y, x, y);
    return grid === undefined ? oddToLeft(this.edges(), x, y) : grid.encloses(x, y);
  }

  /** A chain with every edge that touches this box, and some others. */
  edgesNear(left: number, top: number, right: number, bottom: number): Edge {
    if (this.misses(left, top, right, bottom)) return END;
    const grid = this.other === undefined ? this.grid : this.emptierGrid(left, top, right, bottom);
    return grid === undefined ? this.edges() : grid.edgesNear(left, top, right, bottom);
  }

  private emptierGrid(left: number, top: number, right: number, bottom: number): Grid {
    const [upright, sideways] = [this.grid as Grid, this.other as Grid];
    return sideways.edgesBetween(top, bottom) < upright.edgesBetween(left, right) ? sideways : upright;
  }

  private misses(left: number, top: number, right: number, bottom: number): boolean {
    return bottom < this.top || top > this.bottom || right < this.left || left > this.right;
  }
}

function gridsOf(edges: readonly Edge[], outline: Outline): Grid[] {
  const upright = new Grid(edges, outline, false);
  if (upright.busiest <= BUSY_COLUMN) return [upright];
  const sideways = new Grid(edges, outline, true);
  return sideways.busiest <= BUSY_COLUMN ? [sideways] : [upright, sideways];
}
