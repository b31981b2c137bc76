/**
 * The way out for a mover that starts in touch. The shifts at which it touches a body are their Minkowski
 * difference, whose borders are lines and circles. So the shortest way out goes squarely through one border, or
 * through a crossing of two. Doubles estimate those places, measured from the mover's own, by +, −, × and ÷
 * alone. The exact test then decides among the whole points around them.
 */

import { type Body, type Crowd, crowdOf, type Member, touches } from './crowd.ts';
import type { Edge } from './edges.ts';
import { cross, dot, rootOf, roundToward } from './exact.ts';
import type { Outline } from './outline.ts';
import { checkedOutline, type Shape } from './prepare.ts';
import { checkedLimit, checkedShift, extentOf, keyOf, LIMIT, type Point } from './shapes.ts';
import { type Box, boxesTouch, searchPairs, squaredGap } from './tree.ts';

/** A circle of radius `size` about (x, y), or a line `size` away along the unit vector (x, y), which points out. */
interface Curve extends Point {
  readonly size: number;
  readonly round: boolean;
}

interface Border {
  readonly curve: Curve;
  /** The nearest place that is a hair beyond it. */
  readonly foot: Point;
  /** Holds the stretch of the curve that is real, and 2 more all round for the margins. */
  readonly box: Box;
}

/** So that a heap does not cost its square, only the nearest borders are crossed, up to so many steps in all. */
const [MOST_CROSSED, MOST_STEPS] = [256, 20_000];
/** Margins beyond a border: more than the doubles' error, and enough that even a crack holds a whole point. */
const [HAIR, ROOM] = [1 / 1024, 3 / 4];

/** `at` if the mover is clear there, or else the nearest clear shift that it finds within `limit` of `at`. */
export function separate(mover: Shape, at: Point, bodies: readonly Body[], limit: number): Point | undefined {
  return checkedWayOut(mover, at, crowdOf(bodies), limit);
}

export function checkedWayOut(mover: Shape, at: Point, crowd: Crowd<Body>, limit: number): Point | undefined {
  const outline = checkedOutline('mover', mover);
  return wayOut(outline, checkedShift('at', at, outline), crowd, checkedLimit(limit));
}

/** It looks twice as far each time, so that a shallow touch costs little whatever the limit. */
export function wayOut(mover: Outline, at: Point, crowd: Crowd<Body>, limit: number): Point | undefined {
  let blocker: Member<Body> | undefined;
  const isClear = (shift: Point) => {
    // Among many bodies, the one that blocked the last shift is the likeliest to block this one.
    if (extentOf(mover, shift) > LIMIT || (blocker && touches(mover, shift, blocker))) return false;
    blocker = crowd.within(0, mover, shift, 1)[0];
    return blocker === undefined;
  };
  if (isClear(at)) return at;
  const tried = new Set<number>();
  const isNew = (step: Point) => !tried.has(keyOf(step)) && tried.add(keyOf(step));
  for (let far = Math.min(2, limit); ; far = Math.min(2 * far, limit)) {
    const borders = crowd.within(far, mover, at).flatMap((member) => bordersWithin(far, mover, at, member));
    const steps = stepsThrough(borders, far).filter((step) => length2(step) <= far * far && isNew(step));
    const shifts = steps.sort(byLength).map(({ x, y }) => ({ x: at.x + x, y: at.y + y }));
    const found = shifts.find(isClear);
    if (found || far === limit) return found;
  }
}

/** The whole steps that may lead out. Four go straight for `far`, for a heap whose outer borders are not crossed. */
function stepsThrough(borders: Border[], far: number): Point[] {
  const steps = [...[0 - far, far].map((y) => ({ x: 0, y })), ...[0 - far, far].map((x) => ({ x, y: 0 }))];
  const tryAround = ({ x, y }: Point, ...on: Border[]) => {
    if (!on.every(({ box }) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom)) return;
    for (let way = 0; way < 4; way++) steps.push({ x: roundToward(x, way & 1), y: roundToward(y, way & 2) });
  };
  for (const border of borders) tryAround(border.foot, border);
  const nearest = borders.sort((a, b) => byLength(a.foot, b.foot)).slice(0, MOST_CROSSED);
  for (const [i, a] of nearest.entries()) {
    if (steps.length > MOST_STEPS) break;
    for (const b of nearest.slice(0, i).filter(({ box }) => boxesTouch(a.box, box))) {
      for (const by of [HAIR, ROOM]) for (const at of crossings(a.curve, b.curve, by)) tryAround(at, a, b);
    }
  }
  return steps;
}

/** The body's borders that come within `far`. They come from the pairs of edges that do. */
function bordersWithin(far: number, mover: Outline, at: Point, body: Member<Body>): Border[] {
  const [outline, x, y] = [body.outline, body.x - at.x, body.y - at.y];
  const reach = mover.radius + outline.radius;
  const borders: Border[] = [];
  searchPairs(mover.tree(), outline.tree(), {
    leastCost: (moving, still) => squaredGap(still, x, y, moving),
    budget: () => (far + reach) * (far + reach),
    visit(moving, still) {
      // At `start` the edges' first corners meet. From there, each may run along either side of the other's edge.
      const start = { x: still.x1 - moving.x1 + x, y: still.y1 - moving.y1 + y };
      if (reach > 0) borders.push(borderOf(start, 0, 0, 0, reach));
      const [sx, sy] = [still.x2 - still.x1, still.y2 - still.y1];
      const [mx, my] = [moving.x1 - moving.x2, moving.y1 - moving.y2];
      for (const side of [1, -1]) {
        if (juts(mover, moving, side * sy, -side * sx)) borders.push(borderOf(start, sx, sy, side, reach));
        if (juts(outline, still, -side * my, side * mx)) borders.push(borderOf(start, mx, my, side, reach));
      }
    },
  });
  return borders.filter(({ foot }) => length2(foot) <= far * far);
}

/** Whether the corner that starts the edge lies as far along (x, y) as both its neighbours. */
function juts({ coordinates }: Outline, { x1, y1, x2, y2, index }: Edge, x: number, y: number): boolean {
  const [x0, y0] = [coordinates.at(2 * index - 2) as number, coordinates.at(2 * index - 1) as number];
  return dot(x0 - x1, y0 - y1, x, y) <= 0 && dot(x2 - x1, y2 - y1, x, y) <= 0;
}

/** The line `reach` to the right (1) or left (−1) of the path from (x, y) along (dx, dy), or a circle (0). */
function borderOf({ x, y }: Point, dx: number, dy: number, side: number, reach: number): Border {
  const line = side && lineOf(-side * dy, side * dx, side * cross(dx, dy, x, y), reach);
  const curve = line || { x, y, size: reach, round: true };
  const [left, right] = [x + Math.min(dx, 0) - reach - 2, x + Math.max(dx, 0) + reach + 2];
  const [top, bottom] = [y + Math.min(dy, 0) - reach - 2, y + Math.max(dy, 0) + reach + 2];
  return { curve, foot: footOf(curve), box: { left, top, right, bottom } };
}

/** The line where a place's dot product with (x, y) is `product`, moved out by `reach`. */
function lineOf(x: number, y: number, product: number, reach: number): Curve {
  const length = rootOf(dot(x, y, x, y));
  return { x: x / length, y: y / length, size: product / length + reach, round: false };
}

/** Estimates list y first. If they had the layout of whole points, an engine would box every point's numbers. */
function footOf({ x, y, size, round }: Curve): Point {
  // From a circle's very centre, the way out is up.
  if (x === 0 && y === 0) return { y: -size - HAIR, x };
  const scale = round ? 1 - (size + HAIR) / rootOf(x * x + y * y) : size + HAIR;
  return { y: y * scale, x: x * scale };
}

/** Where two curves cross, once each is moved out by the margin. Two circles cross on their radical line. */
function crossings(a: Curve, b: Curve, margin: number): Point[] {
  if (a.round && !b.round) return crossings(b, a, margin);
  const [sizeA, sizeB] = [a.size + margin, b.size + margin];
  const power = sizeA * sizeA - length2(a) - sizeB * sizeB + length2(b);
  const line = a.round ? lineOf(b.x - a.x, b.y - a.y, power / 2, 0) : a;
  const [x, y, size] = [line.x, line.y, a.round ? line.size : sizeA];
  const [along, across] = [cross(x, y, b.x, b.y), dot(x, y, b.x, b.y)];
  const half = b.round ? rootOf(Math.max(0, sizeB * sizeB - (across - size) * (across - size))) : 0;
  const offsets = b.round ? [along - half, along + half] : [(sizeB - size * across) / along];
  return offsets.map((offset) => ({ y: y * size + x * offset, x: x * size - y * offset }));
}

function length2({ x, y }: Point): number {
  return x * x + y * y;
}

/** The shorter first, and of equals the higher. */
function byLength(a: Point, b: Point): number {
  return length2(a) - length2(b) || a.y - b.y || a.x - b.x;
}
