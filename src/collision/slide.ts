/**
 * Moves a shape as far as it can go, and then along whatever it met. It travels only on legs between whole
 * points that a sweep has shown to be clear, so rounding can cost it distance but never puts it in a wall.
 */

import { checkedSweep, type Hit, hitAtStart, hitOn } from './cast.ts';
import { clamp, cross, dot } from './exact.ts';
import { bySquareness, type Face, facesOf } from './faces.ts';
import type { Outline } from './outline.ts';
import { checkedOutline, type Shape } from './prepare.ts';
import { checkedEach, checkedShift, LIMIT, type Point, wrongKind } from './shapes.ts';
import { type Obstacle, Sweep } from './sweep.ts';
import { WHOLE_SWEEP } from './time.ts';

/** A shape, shifted by `at`. */
export interface Body {
  readonly shape: Shape;
  readonly at: Point;
}

export interface BodyHit<B extends Body = Body> extends Hit {
  readonly body: B;
}

export interface Slide<B extends Body = Body> {
  /** The shift where the mover ends. */
  readonly at: Point;
  /** The faces that it met, in order. Each `time` is a share of its own leg. */
  readonly hits: readonly BodyHit<B>[];
}

export interface Placed<B extends Body> extends Obstacle {
  readonly body: B;
}

/** After this many turns, the rest of the move is dropped. */
const MOST_TURNS = 8;
/** The parts of a unit in which a slide is worked out before it is rounded. */
const FINE = 2 ** 24;

/** A mover that starts clear ends clear. One that starts in touch stays there, with a hit of normal (0, 0). */
export function slide<B extends Body>(mover: Shape, from: Point, to: Point, bodies: readonly B[]): Slide<B> {
  const first = checkedSweep<Placed<B>>(mover, from, to);
  if (!Array.isArray(bodies)) throw wrongKind('bodies', 'an array of { shape, at }', bodies);
  const obstacles = checkedEach('bodies', bodies, (body: B, order) => {
    if (typeof body !== 'object' || body === null) throw wrongKind('', '{ shape, at }', body);
    const outline = checkedOutline('.shape', body.shape);
    const { x, y } = checkedShift('.at', body.at, outline);
    return { outline, x, y, order, body };
  });
  return slideAmong(first, (sweep) => {
    for (const obstacle of obstacles) sweep.meet(obstacle);
  });
}

/** `meetAll` has a sweep meet every body that it might touch. */
export function slideAmong<B extends Body, O extends Placed<B>>(
  first: Sweep<O>,
  meetAll: (sweep: Sweep<O>) => void,
): Slide<B> {
  meetAll(first);
  const { mover, stuckIn } = first;
  if (stuckIn) return { at: first.from, hits: [bodyHit(hitAtStart(first, stuckIn), stuckIn)] };
  const hits: BodyHit<B>[] = [];
  for (let leg = first, turns = 0; ; turns++) {
    const goal = { x: leg.from.x + leg.dx, y: leg.from.y + leg.dy };
    if (leg.touches.length === 0) return { at: goal, hits };
    const walls = wallsOf(leg);
    for (const wall of walls) hits.push(bodyHit(hitOn(leg, wall), wall.touch.obstacle));
    const at = stopBefore(leg, walls, meetAll);
    const along = slideAlong(walls, goal.x - at.x, goal.y - at.y, first);
    if (turns === MOST_TURNS || (along.x === 0 && along.y === 0)) {
      // Stopped with nothing gained, it stays where it was. Otherwise it would shiver in a hollow.
      const gain = dot(at.x - first.from.x, at.y - first.from.y, first.dx, first.dy);
      return { at: gain > 0 ? at : first.from, hits };
    }
    leg = new Sweep(mover, at, inRange(mover, at.x + along.x, at.y + along.y));
    meetAll(leg);
  }
}

export function bodyHit<B extends Body>({ time, normal, pixel }: Hit, { body }: Placed<B>): BodyHit<B> {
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
function stopBefore<O extends Obstacle>(
  leg: Sweep<O>,
  walls: readonly Face[],
  meetAll: (sweep: Sweep<O>) => void,
): Point {
  const { from, dx, dy } = leg;
  const { touch, normal } = walls[0] as Face;
  const length = Math.max(Math.abs(dx), Math.abs(dy));
  const last = Math.ceil((touch.time.parts * length) / WHOLE_SWEEP) - 1;
  for (let back = 0; back < last; back = 2 * back + 1) {
    // Only the shorter axis needs rounding: away from the wall first, and then the other way.
    const [x, y] = [(dx * (last - back)) / length, (dy * (last - back)) / length];
    for (const way of [1, -1]) {
      const stop = {
        x: from.x + roundToward(x, way * (normal.x || -dx)),
        y: from.y + roundToward(y, way * (normal.y || -dy)),
      };
      const trial = new Sweep<O>(leg.mover, from, stop);
      meetAll(trial);
      if (trial.touches.length === 0) return stop;
    }
  }
  return from;
}

function roundToward(value: number, way: number): number {
  return (way > 0 ? Math.ceil(value) : Math.floor(value)) | 0;
}

/** What is left of the move (x, y) along the first wall whose slide does not run into the other. */
function slideAlong(walls: readonly Face[], x: number, y: number, first: Sweep): Point {
  for (const { normal } of walls) {
    // A graze does not oppose the move, but it is a touch: step aside by one.
    if (walls.length === 1 && dot(x, y, normal.x, normal.y) === 0) {
      return { x: x + Math.sign(normal.x), y: y + Math.sign(normal.y) };
    }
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

/** The nearest shift that the mover may take. */
function inRange({ left, top, right, bottom }: Outline, x: number, y: number): Point {
  return {
    x: clamp(x, -LIMIT - Math.min(left, 0), LIMIT - Math.max(right, 0)),
    y: clamp(y, -LIMIT - Math.min(top, 0), LIMIT - Math.max(bottom, 0)),
  };
}
