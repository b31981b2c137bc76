/**
 * Collide and slide: moves a shape as far as it can go, and then along whatever it met. It travels only on legs
 * between whole points that a sweep has shown to be clear, so rounding may cost distance but never enters a wall.
 */

import { checkedSweep, firstHit, type Hit, hitOn } from './cast.ts';
import { type Body, type Crowd, crowdOf, type Member } from './crowd.ts';
import { clamp, cross, dot, roundToward } from './exact.ts';
import { bySquareness, type Face, facesOf } from './faces.ts';
import type { Outline } from './outline.ts';
import type { Shape } from './prepare.ts';
import { wayOut } from './separate.ts';
import { LIMIT, type Point } from './shapes.ts';
import { type Obstacle, Sweep } from './sweep.ts';
import { WHOLE_SWEEP } from './time.ts';

export interface BodyHit<B extends Body = Body> extends Hit {
  readonly body: B;
}

export interface Slide<B extends Body = Body> {
  /** The shift where the mover ends. */
  readonly at: Point;
  /** The faces that it met, in order. Each `time` is a share of its own leg. */
  readonly hits: readonly BodyHit<B>[];
}

/** After this many turns, the rest of the move is dropped. */
const MOST_TURNS = 8;
/** A move of at most this on each axis may still shiver in a hollow, because released replays hold such moves. */
const SHORT_MOVE = 8;
/** The parts of a unit in which a slide is worked out before it is rounded. */
const FINE = 2 ** 24;

/**
 * A mover that starts clear ends clear. One that starts in touch gets a first hit of normal (0, 0), steps out by
 * no more than its own size, and makes its move from there. With no way out it stays.
 */
export function slide<B extends Body>(mover: Shape, from: Point, to: Point, bodies: readonly B[]): Slide<B> {
  return slideAmong(checkedSweep(mover, from, to), crowdOf(bodies));
}

export function slideAmong<B extends Body>(first: Sweep<Member<B>>, crowd: Crowd<B>): Slide<B> {
  crowd.search(first);
  if (!first.stuckIn) return slideOn(first, crowd, []);
  const { mover, from, dx, dy } = first;
  const hits = [firstHit(first, bodyHit) as BodyHit<B>];
  const size = Math.max(mover.right - mover.left, mover.bottom - mover.top, 2 * mover.radius);
  const out = wayOut(mover, from, crowd, size);
  return out ? slideOn(legOf(mover, out, dx, dy, crowd), crowd, hits) : { at: from, hits };
}

/**
 * Follows a first leg that starts clear, and the legs that it turns into. A move that gains nothing is not made
 * if it can go no further that way, or the mover would shiver in a hollow.
 */
function slideOn<B extends Body>(first: Sweep<Member<B>>, crowd: Crowd<B>, hits: BodyHit<B>[]): Slide<B> {
  const { mover, from, dx, dy } = first;
  for (let leg = first, turns = 0; ; turns++) {
    const goal = { x: leg.from.x + leg.dx, y: leg.from.y + leg.dy };
    const walls = wallsOf(leg);
    for (const wall of walls) hits.push(bodyHit(hitOn(leg, wall), wall.touch.obstacle));
    const at = walls.length > 0 ? stopBefore(leg, walls, crowd) : goal;
    const along = slideAlong(walls, goal.x - at.x, goal.y - at.y, first);
    if (turns === MOST_TURNS || (along.x === 0 && along.y === 0)) {
      const gains = dot(at.x - from.x, at.y - from.y, dx, dy) > 0;
      return { at: gains || (at === goal && !turnsBack(first, at, crowd)) ? at : from, hits };
    }
    leg = legOf(mover, at, along.x, along.y, crowd);
  }
}

/** The sweep of a move among the crowd, cut short at the edge of the range. */
function legOf<B>(mover: Outline, from: Point, dx: number, dy: number, crowd: Crowd<B>): Sweep<Member<B>> {
  const leg = new Sweep<Member<B>>(mover, from, {
    x: clamp(from.x + dx, -LIMIT - Math.min(mover.left, 0), LIMIT - Math.max(mover.right, 0)),
    y: clamp(from.y + dy, -LIMIT - Math.min(mover.top, 0), LIMIT - Math.max(mover.bottom, 0)),
  });
  crowd.search(leg);
  return leg;
}

/** Whether the same move, made again from `end`, would slide back. Rounding can carry a mover over a shallow hollow. */
function turnsBack({ mover, from, dx, dy }: Sweep, end: Point, crowd: Crowd<Body>): boolean {
  if (Math.max(Math.abs(dx), Math.abs(dy)) <= SHORT_MOVE) return false;
  const normals = wallsOf(legOf(mover, end, dx, dy, crowd)).map(({ normal }) => normal);
  return normals.some(({ x, y }) => cross(x, y, dx, dy) * cross(x, y, end.x - from.x, end.y - from.y) < 0);
}

export function bodyHit<B extends Body>({ time, normal, pixel }: Hit, { body }: Member<B>): BodyHit<B> {
  return { time, normal, pixel, body };
}

/** Both faces of a hollow corner hold the mover back. Of a corner that juts out, only the squarer one does. */
function wallsOf<O extends Obstacle>(leg: Sweep<O>): Face<O>[] {
  const faces = facesOf(leg);
  const [left, right] = faces;
  if (!left || !right) return faces;
  faces.sort((a, b) => bySquareness(leg, a, b));
  return cross(left.normal.x, left.normal.y, right.normal.x, right.normal.y) < 0 ? faces.slice(0, 1) : faces;
}

/** The last whole point beside the leg that a clear sweep reaches. It backs off further each time it fails. */
function stopBefore(leg: Sweep, walls: readonly Face[], crowd: Crowd<Body>): Point {
  const { from, dx, dy } = leg;
  const { touch, normal } = walls[0] as Face;
  const length = Math.max(Math.abs(dx), Math.abs(dy));
  const last = Math.ceil((touch.time.parts * length) / WHOLE_SWEEP) - 1;
  for (let back = 0; back < last; back = 2 * back + 1) {
    // Only the shorter axis needs rounding: away from the wall first, and then the other way.
    const [x, y] = [(dx * (last - back)) / length, (dy * (last - back)) / length];
    for (const way of [1, -1]) {
      const stopX = roundToward(x, way * (normal.x || -dx));
      const stopY = roundToward(y, way * (normal.y || -dy));
      if (legOf(leg.mover, from, stopX, stopY, crowd).touches.length === 0)
        return { x: from.x + stopX, y: from.y + stopY };
    }
  }
  return from;
}

/** What is left of the move (x, y) along the first wall whose slide does not run into the other. */
function slideAlong(walls: readonly Face[], x: number, y: number, first: Sweep): Point {
  for (const { normal } of walls) {
    // A graze does not oppose the move, but it is a touch: step aside by one.
    const grazes = walls.length === 1 && dot(x, y, normal.x, normal.y) === 0;
    if (grazes) return { x: x + Math.sign(normal.x), y: y + Math.sign(normal.y) };
    const along = cross(normal.x, normal.y, x, y);
    if (walls.some((other) => along * cross(normal.x, normal.y, other.normal.x, other.normal.y) < 0))
      continue;
    // It never turns back against the first leg.
    if (along * cross(normal.x, normal.y, first.dx, first.dy) <= 0) continue;
    const length2 = dot(normal.x, normal.y, normal.x, normal.y);
    const fineX = Math.trunc((-normal.y * along * FINE) / length2);
    const fineY = Math.trunc((normal.x * along * FINE) / length2);
    return nearestClearOf(walls, fineX, fineY);
  }
  return { x: 0, y: 0 };
}

/** Rounds a move given in `FINE` parts so that it approaches no wall. Of two as near, it takes the longer. */
function nearestClearOf(walls: readonly Face[], fineX: number, fineY: number): Point {
  let best = { x: 0, y: 0 };
  let leastError = Infinity;
  for (let way = 0; way < 4; way++) {
    const x = roundToward(fineX / FINE, way & 1);
    const y = roundToward(fineY / FINE, way & 2);
    if (walls.some(({ normal }) => dot(x, y, normal.x, normal.y) < 0)) continue;
    const error = dot(x * FINE - fineX, y * FINE - fineY, x * FINE - fineX, y * FINE - fineY);
    if ((error - leastError || dot(best.x - x, best.y - y, fineX, fineY)) >= 0) continue;
    best = { x, y };
    leastError = error;
  }
  return best;
}
