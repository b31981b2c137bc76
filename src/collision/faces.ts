/**
 * From a sweep's tied touches to the faces that it landed on. Seen from the mover, the nearest face to the left
 * of its path and the nearest to the right hide all the others, such as the sides of tiles within a floor.
 */

import { commonDivisor, compareProducts, cross, dot, roundToward } from './exact.ts';
import { keyOf, type Point } from './shapes.ts';
import { Kind, type Obstacle, Side, type Sweep, type Touch } from './sweep.ts';
import { nearestAt, WHOLE_SWEEP } from './time.ts';

export interface Face<O extends Obstacle = Obstacle> {
  readonly touch: Touch<O>;
  readonly normal: Point;
}

/** The length of a disc's normal at a corner, when no shorter whole vector points exactly that way. */
const ROUND_NORMAL = 1 << 16;

/** One face, or two that meet at an angle: the left one first. A clear sweep has none. */
export function facesOf<O extends Obstacle>(sweep: Sweep<O>): Face<O>[] {
  const { touches } = sweep;
  if (touches.length <= 1) return touches.map((touch) => faceOf(sweep, touch));
  const faces = withoutEdgeEnds(sweep, touches.sort(byPreference)).map((touch) => faceOf(sweep, touch));
  const [left, right] = [nearestFace(sweep, faces, Side.Left), nearestFace(sweep, faces, Side.Right)];
  if (!left || !right) return [left ?? right ?? (faces[0] as Face<O>)];
  if (left.normal.x !== right.normal.x || left.normal.y !== right.normal.y) return [left, right];
  return [byPreference(left.touch, right.touch) < 0 ? left : right];
}

/** Puts the face that is met more squarely first, and of two equals the one more like a floor. */
export function bySquareness({ dx, dy }: Sweep, { normal: a }: Face, { normal: b }: Face): number {
  // The tangents of the two angles from head-on.
  const [acrossA, alongA] = [Math.abs(cross(dx, dy, a.x, a.y)), -dot(dx, dy, a.x, a.y)];
  const [acrossB, alongB] = [Math.abs(cross(dx, dy, b.x, b.y)), -dot(dx, dy, b.x, b.y)];
  const floorFirst = a.y * Math.abs(b.x) - b.y * Math.abs(a.x) || a.x - b.x;
  return compareProducts(acrossA, alongB, acrossB, alongA) || floorFirst;
}

/** An order that does not depend on how the search went. */
function byPreference(a: Touch, b: Touch): number {
  return (
    a.obstacle.order - b.obstacle.order ||
    a.kind - b.kind ||
    a.still.index - b.still.index ||
    a.moving.index - b.moving.index
  );
}

/** A disc that lands on the very end of an edge also touches the corner, whose normal is only rounded. */
function withoutEdgeEnds<T extends Touch>(sweep: Sweep, touches: T[]): T[] {
  if (!touches.some(isRound)) return touches;
  const onEdges = touches.filter(({ kind }) => kind !== Kind.Corners);
  const taken = new Set(onEdges.map((touch) => keyOf(pixelOf(sweep, touch))));
  return touches.filter((touch) => !isRound(touch) || !taken.has(keyOf(pixelOf(sweep, touch))));
}

function isRound({ kind, sides }: Touch): boolean {
  return kind === Kind.Corners && sides !== Side.None;
}

/** Of the faces on one side, the one that leans furthest back toward the mover. */
function nearestFace<F extends Face>({ dx, dy }: Sweep, faces: readonly F[], side: number): F | undefined {
  let nearest: F | undefined;
  for (const face of faces) {
    if ((face.touch.sides & side) === 0) continue;
    nearest ??= face;
    const [a, b] = [nearest.normal, face.normal];
    // Two grazes, one on each side, have opposite normals.
    const turn = cross(a.x, a.y, b.x, b.y) || cross(dx, dy, a.x - b.x, a.y - b.y);
    if (side === Side.Left ? turn < 0 : turn > 0) nearest = face;
  }
  return nearest;
}

function faceOf<O extends Obstacle>(sweep: Sweep, touch: Touch<O>): Face<O> {
  if (touch.kind === Kind.Corners) return { touch, normal: cornerNormal(sweep, touch) };
  const { x1, y1, x2, y2 } = touch.kind === Kind.CornerOnEdge ? touch.still : touch.moving;
  const facing = Math.sign(cross(sweep.dx, sweep.dy, x2 - x1, y2 - y1));
  return { touch, normal: lowestTerms(facing * (y1 - y2), facing * (x2 - x1)) };
}

/** From one corner to the other when they come within reach: so far back along the path, and so far across. */
function cornerNormal({ mover, dx, dy }: Sweep, { x: px, y: py, time, obstacle }: Touch): Point {
  const across = cross(dx, dy, px, py);
  if (across === 0) return lowestTerms(-dx, -dy);
  if (time.root === 0) return lowestTerms(-dy * Math.sign(across), dx * Math.sign(across));
  const back = time.root / WHOLE_SWEEP;
  const [x, y] = [-back * dx - across * dy, -back * dy + across * dx];
  const length = (mover.radius + obstacle.outline.radius) * dot(dx, dy, dx, dy);
  const isWhole = time.reach === 0 && length < 2 ** 52;
  if (isWhole && Math.max(Math.abs(x), Math.abs(y)) <= ROUND_NORMAL * commonDivisor(x, y))
    return lowestTerms(x, y);
  // Each axis rounds against the move, so that a normal never comes to point along it, or else toward 0.
  const [longX, longY] = [(x * ROUND_NORMAL) / length, (y * ROUND_NORMAL) / length];
  return lowestTerms(roundToward(longX, -dx || -x), roundToward(longY, -dy || -y));
}

function lowestTerms(x: number, y: number): Point {
  const divisor = commonDivisor(x, y);
  return { x: (x / divisor) | 0, y: (y / divisor) | 0 };
}

/** The whole point nearest to the touch. */
export function pixelOf({ mover, dx, dy }: Sweep, touch: Touch): Point {
  const { x: px, y: py, time, kind, moving, still, obstacle } = touch;
  const reach = mover.radius + obstacle.outline.radius;
  const [x, y] = [still.x1 + obstacle.x, still.y1 + obstacle.y];
  if (reach === 0) {
    if (kind !== Kind.CornerOnEdge) return { x, y };
    return { x: x + px + nearestAt(time, dx, 0, 1, 1), y: y + py + nearestAt(time, dy, 0, 1, 1) };
  }
  if (kind === Kind.Corners) {
    const { radius } = obstacle.outline;
    return { x: x + nearestAt(time, radius, px, dx, reach), y: y + nearestAt(time, radius, py, dy, reach) };
  }
  // The foot of the disc's centre on the edge: along a still edge, or square to a moving one.
  const [ex, ey] =
    kind === Kind.CornerOnEdge
      ? [still.x2 - still.x1, still.y2 - still.y1]
      : [moving.y1 - moving.y2, moving.x2 - moving.x1];
  const [start, rate, length2] = [dot(px, py, ex, ey), dot(dx, dy, ex, ey), dot(ex, ey, ex, ey)];
  return {
    x: x + nearestAt(time, ex, start, rate, length2),
    y: y + nearestAt(time, ey, start, rate, length2),
  };
}
