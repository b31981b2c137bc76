/** Prepares a shape for the tests: a polygon once, when it is made, and a circle or segment on each call. */

import { Outline } from './outline.ts';
import {
  type Circle,
  checked,
  checkedEach,
  checkedPoint,
  type Point,
  type Segment,
  wrongKind,
} from './shapes.ts';

export type Shape = Circle | Segment | Polygon;

const MOST_POINTS = 100_000;

/** Counts no further than 3. */
function countDistinct(points: readonly Point[]): number {
  const seen: Point[] = [];
  points.some((p) => !seen.some(({ x, y }) => x === p.x && y === p.y) && seen.push(p) === 3);
  return seen.length;
}

/**
 * The only way to a polygon's outline. It stays within the library, so no caller can change an answer.
 * `name` is the argument's, for the error if it is no polygon.
 */
export let outlineOf: (polygon: Polygon, name: string) => Outline;

/** An outline and everything within it, by the even-odd rule. Only `polygon` and `turned` make one. */
export class Polygon {
  /** The corners as they were given. Edge i runs from corner i to the next, and the last edge closes. */
  readonly points: readonly Point[];
  /** The least and greatest x and y of the corners. */
  readonly bounds: Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;
  readonly #outline: Outline;

  static {
    outlineOf = (polygon, name) => {
      // Unlike a check beforehand, this costs a true polygon nothing.
      try {
        return polygon.#outline;
      } catch {
        throw wrongKind(name, 'a polygon made by polygon()', polygon);
      }
    };
  }

  /** Takes corners that are checked already, and that nothing else holds. */
  constructor(corners: Point[]) {
    this.#outline = new Outline(corners);
    for (const corner of corners) Object.freeze(corner);
    this.points = Object.freeze(corners);
    const { left, top, right, bottom } = this.#outline;
    this.bounds = Object.freeze({ left, top, right, bottom });
    Object.freeze(this);
  }
}

/**
 * Copies and indexes up to 100,000 corners, at least 3 of them distinct. They may wind either way, repeat,
 * lie in line or cross over. Preparing costs far more than a test, so keep the result.
 */
export function polygon(points: readonly Point[]): Polygon {
  if (!Array.isArray(points)) throw wrongKind('points', 'an array of points', points);
  if (points.length > MOST_POINTS) {
    throw new RangeError(`points must hold at most ${MOST_POINTS} points, not ${points.length}`);
  }
  const corners = checkedEach('points', points, (corner) => checkedPoint('', corner));
  const distinct = countDistinct(corners);
  if (distinct < 3) throw new RangeError(`points must hold at least 3 distinct points, not ${distinct}`);
  return new Polygon(corners);
}

/** The outline of the argument called `name`, which may be any shape. */
export function checkedOutline(name: string, shape: Shape): Outline {
  if (shape instanceof Polygon) return outlineOf(shape, name);
  if (typeof shape === 'object' && shape !== null) {
    if ('radius' in shape) {
      return new Outline([checkedPoint(name, shape)], checked(name, shape.radius, '.radius', 0));
    }
    if ('x1' in shape) {
      return new Outline([
        { x: checked(name, shape.x1, '.x1'), y: checked(name, shape.y1, '.y1') },
        { x: checked(name, shape.x2, '.x2'), y: checked(name, shape.y2, '.y2') },
      ]);
    }
  }
  throw wrongKind(name, 'a circle, a segment or a polygon made by polygon()', shape);
}
