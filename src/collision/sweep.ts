/**
 * The core of `firstContact`, `cast` and `slide`: one shape moves in a straight line, and this finds its first
 * touches. Rings that start apart first come within reach at a corner of one, against an edge or a corner of
 * the other. Each edge stands for the corner where it starts.
 */

import { segmentWithin } from './circles.ts';
import { type Edge, END } from './edges.ts';
import { signOfSum } from './exact.ts';
import type { Outline } from './outline.ts';
import { overlap } from './overlap.ts';
import type { Point } from './shapes.ts';
import { compareTimes, fractionTime, rootTime, type Time, WHOLE_SWEEP } from './time.ts';
import { type Box, boxesMeet, type Search, searchPairs } from './tree.ts';

/** A checked shape, shifted by (x, y). Of obstacles that tie, the lowest `order` is named. */
export interface Obstacle {
  outline: Outline;
  x: number;
  y: number;
  order: number;
}

/** The sides of the path, on screen, to which a touched face extends. */
export const Side = { None: 0, Left: 1, Right: 2, Both: 3 } as const;
/** What met: the mover's corner and the obstacle's edge, the reverse, or a corner of each. */
export const Kind = { CornerOnEdge: 0, EdgeOnCorner: 1, Corners: 2 } as const;

/** Its point leads from the obstacle's corner to the mover's, at the start of the sweep. */
export interface Touch<O extends Obstacle = Obstacle> extends Point {
  readonly time: Time;
  readonly kind: number;
  readonly sides: number;
  readonly moving: Edge;
  readonly still: Edge;
  readonly obstacle: O;
}

/** Up to this many pairs of edges are quicker to try in turn than to search. */
const FEW_PAIRS = 16;
const NEVER = WHOLE_SWEEP + 1;

/** A pair's cost is its time, in parts. A field is `declare`d if starting as `undefined` would slow its reads. */
export class Sweep<O extends Obstacle = Obstacle> implements Search<Edge, Edge> {
  declare readonly mover: Outline;
  declare readonly from: Point;
  declare readonly dx: number;
  declare readonly dy: number;
  /** The first obstacle that the mover touches before it moves. If there is one, `touches` means nothing. */
  stuckIn: O | undefined;
  /** All the touches at the earliest instant found so far. */
  touches: Touch<O>[] = [];
  /** The time of `touches`, in parts: nothing later matters. */
  private latest = WHOLE_SWEEP;
  /** The obstacle being searched, the mover's start as it sees it, and the sum of their radii. */
  private obstacle: O | undefined;
  private x = 0;
  private y = 0;
  private reach = 0;

  constructor(mover: Outline, from: Point, to: Point) {
    this.mover = mover;
    this.from = from;
    this.dx = (to.x - from.x) | 0;
    this.dy = (to.y - from.y) | 0;
  }

  /** Takes one more obstacle into account. */
  meet(obstacle: O): void {
    const { mover } = this;
    const { outline } = obstacle;
    this.x = (this.from.x - obstacle.x) | 0;
    this.y = (this.from.y - obstacle.y) | 0;
    this.reach = mover.radius + outline.radius;
    const entry = this.leastCost(mover, outline);
    if (entry > this.latest) return;
    if (entry === 0 && overlap(mover, { x: this.x, y: this.y }, outline)) {
      if (!this.stuckIn || obstacle.order < this.stuckIn.order) this.stuckIn = obstacle;
      this.latest = 0;
      return;
    }
    this.obstacle = obstacle;
    if (mover.corners * outline.corners > FEW_PAIRS) {
      searchPairs(mover.tree(), outline.tree(), this);
      return;
    }
    // Edges go first, because an edge that is met spares most corners their roots.
    for (let moving = mover.edges(); moving !== END; moving = moving.next) {
      for (let still = outline.edges(); still !== END; still = still.next) this.tryEdges(moving, still);
    }
    for (let moving = mover.edges(); moving !== END; moving = moving.next) {
      for (let still = outline.edges(); still !== END; still = still.next) this.tryCorners(moving, still);
    }
  }

  /** The cost of a box around whole obstacles, with their radii. */
  costOf(box: Box): number {
    return this.entry(this.mover, this.from.x | 0, this.from.y | 0, box, this.mover.radius);
  }

  leastCost(moving: Box, still: Box): number {
    return this.entry(moving, this.x, this.y, still, this.reach);
  }

  budget(): number {
    return this.latest;
  }

  /** The parts of the sweep that pass before box `a`, shifted by (x, y), comes within reach of `b`. */
  private entry(a: Box, x: number, y: number, b: Box, reach: number): number {
    const { dx, dy } = this;
    if (!boxesMeet(a, x, y, dx, dy, b, reach)) return NEVER;
    const apartX = Math.max(b.left - a.right - x, a.left + x - b.right) - reach;
    const apartY = Math.max(b.top - a.bottom - y, a.top + y - b.bottom) - reach;
    const partsX = apartX > 0 ? ((apartX * WHOLE_SWEEP) / Math.abs(dx)) | 0 : 0;
    const partsY = apartY > 0 ? ((apartY * WHOLE_SWEEP) / Math.abs(dy)) | 0 : 0;
    return Math.max(partsX, partsY);
  }

  visit(moving: Edge, still: Edge): void {
    this.tryEdges(moving, still);
    this.tryCorners(moving, still);
  }

  private tryEdges(moving: Edge, still: Edge): void {
    this.cornerOnEdge(Kind.CornerOnEdge, moving, still);
    if (this.mover.corners > 1) this.cornerOnEdge(Kind.EdgeOnCorner, moving, still);
  }

  private tryCorners(moving: Edge, still: Edge): void {
    const { dx, dy, reach } = this;
    const x = moving.x1 + this.x - still.x1;
    const y = moving.y1 + this.y - still.y1;
    const length2 = dx * dx + dy * dy;
    const offset = dx * y - dy * x;
    if (offset * offset > reach * reach * length2) return;
    // First the part of the path that still matters, with 2 to spare for rounding its end.
    const endX = x + (((dx * (this.latest + 1)) / WHOLE_SWEEP) | 0);
    const endY = y + (((dy * (this.latest + 1)) / WHOLE_SWEEP) | 0);
    if (!segmentWithin(x, y, endX, endY, reach + 2) || !segmentWithin(x, y, x + dx, y + dy, reach)) return;
    const time = rootTime(-(x * dx + y * dy), length2, reach, length2, offset);
    this.keep(time, Kind.Corners, reach > 0 ? Side.Both : Side.None, moving, still);
  }

  /** Products are written out, because an engine may allocate a box for a large number that passes through a call. */
  private cornerOnEdge(kind: number, moving: Edge, still: Edge): void {
    // The corner starts at (x, y) from the edge's start and moves by (dx, dy). The obstacle's takes the path backwards.
    const way = kind === Kind.CornerOnEdge ? 1 : -1;
    const edge = way > 0 ? still : moving;
    const x = (way * (moving.x1 + this.x - still.x1)) | 0;
    const y = (way * (moving.y1 + this.y - still.y1)) | 0;
    const dx = (way * this.dx) | 0;
    const dy = (way * this.dy) | 0;
    const ex = edge.x2 - edge.x1;
    const ey = edge.y2 - edge.y1;
    // The corner's height over the edge's line, and how much of it the move takes: both times the edge's length.
    const side = ex * y - ey * x;
    const turn = dx * ey - dy * ex;
    if (side * turn <= 0) return;
    const height = Math.abs(side);
    const fall = Math.abs(turn);
    // How far to the right of the path the edge's ends lie, times the path's length.
    const start = x * dy - y * dx;
    const end = start + turn;
    const { reach } = this;
    if (reach === 0) {
      if (height > fall || start * end > 0) return;
      const sides = (Math.min(start, end) < 0 ? Side.Left : 0) | (Math.max(start, end) > 0 ? Side.Right : 0);
      this.keep(fractionTime(height, fall), kind, sides, moving, still);
      return;
    }
    // A disc's centre meets the edge moved out by the reach. It must pass between those ends, start short of
    // that line, and end on or past it.
    const length2 = ex * ex + ey * ey;
    const reach2 = reach * reach;
    const rest = height - fall;
    if (rest > 0 && rest * rest > reach2 * length2) return;
    const moved = (dx * ex + dy * ey) * (side > 0 ? 1 : -1);
    if (signOfSum(start, length2, moved, reach2) * signOfSum(end, length2, moved, reach2) > 0) return;
    if (signOfSum(height, 1, -reach, length2) <= 0 || signOfSum(rest, 1, -reach, length2) > 0) return;
    this.keep(rootTime(height, fall, reach, length2, 0), kind, Side.Both, moving, still);
  }

  private keep(time: Time, kind: number, sides: number, moving: Edge, still: Edge): void {
    if (time.parts > this.latest) return;
    const order = this.touches.length > 0 ? compareTimes(time, (this.touches[0] as Touch).time) : -1;
    if (order > 0) return;
    const [x, y] = [moving.x1 + this.x - still.x1, moving.y1 + this.y - still.y1];
    const touch = { x, y, time, kind, sides, moving, still, obstacle: this.obstacle as O };
    if (order < 0) this.touches = [touch];
    else this.touches.push(touch);
    this.latest = time.parts | 0;
  }
}
