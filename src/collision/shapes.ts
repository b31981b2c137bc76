/** The four shapes, and the constructors that keep them within the range where every answer is exact. */

import { Outline } from './outline.ts';

/** x grows to the right and y downward. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A disc: the rim and everything within it. */
export interface Circle extends Point {
  readonly radius: number;
}

export interface Segment {
  readonly x1: number;
  readonly y1: number;
  readonly x2: number;
  readonly y2: number;
}

const LIMIT = 2 ** 22;
const MOST_POINTS = 100_000;

function checked(name: string, value: number, least = -LIMIT): number {
  // `| 0` turns −0 into 0.
  if (Number.isInteger(value) && value >= least && value <= LIMIT) return value | 0;
  const shown = typeof value === 'string' ? `"${value}"` : value;
  throw new RangeError(`${name} must be an integer from ${least} to ${LIMIT}, not ${shown}`);
}

/** Throws a `RangeError` unless both are integers within ±2²², as do the other constructors. */
export function point(x: number, y: number): Point {
  return { x: checked('x', x), y: checked('y', y) };
}

/** The radius may be 0. */
export function circle(x: number, y: number, radius: number): Circle {
  return { x: checked('x', x), y: checked('y', y), radius: checked('radius', radius, 0) };
}

/** The ends may be the same point. */
export function segment(x1: number, y1: number, x2: number, y2: number): Segment {
  return { x1: checked('x1', x1), y1: checked('y1', y1), x2: checked('x2', x2), y2: checked('y2', y2) };
}

/** Counts no further than 3. */
function countDistinct(points: readonly Point[]): number {
  const seen = new Set<string>();
  points.some(({ x, y }) => seen.add(`${x},${y}`).size === 3);
  return seen.size;
}

function checkedCorners(points: readonly Point[]): readonly Point[] {
  if (points.length > MOST_POINTS) {
    throw new RangeError(`points must hold at most ${MOST_POINTS} points, not ${points.length}`);
  }
  const corners = points.map(({ x, y }, i) =>
    Object.freeze({ x: checked(`points[${i}].x`, x), y: checked(`points[${i}].y`, y) }),
  );
  const distinct = countDistinct(corners);
  if (distinct < 3) throw new RangeError(`points must hold at least 3 distinct points, not ${distinct}`);
  return Object.freeze(corners);
}

/** The only way to a polygon's index. It stays within the library, so no caller can change an answer. */
export let outlineOf: (polygon: Polygon) => Outline;

/** An outline and everything within it, by the even-odd rule. Only `polygon` makes one. */
export class Polygon {
  /** The corners as they were given. Edge i runs from corner i to the next, and the last edge closes. */
  readonly points: readonly Point[];
  /** The least and greatest x and y of the corners. */
  readonly bounds: Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;
  readonly #outline: Outline;

  static {
    outlineOf = (polygon) => polygon.#outline;
  }

  constructor(points: readonly Point[]) {
    this.points = checkedCorners(points);
    this.#outline = new Outline(this.points);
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
  return new Polygon(points);
}
