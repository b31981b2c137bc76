/** Prepares a shape for the tests: a polygon once, when it is made, and a circle or segment on each call. */

import { listOf } from './edges.ts';
import { Outline } from './outline.ts';
import type { Circle, Point, Segment } from './shapes.ts';
import { checked, checkedEach, checkedPoint, keyOf, wrongKind } from './shapes.ts';
import type { Box } from './tree.ts';

export type Shape = Circle | Segment | Polygon;

const MOST_POINTS = 100_000;

/** A copy. If `checkedPoint`'s own points lived this long, an engine would make all of them in its slow, old heap. */
function frozen({ x, y }: Point): Point {
  return Object.freeze({ x, y });
}

/**
 * The only way to a polygon's outline. It stays within the library, so no caller can change an answer.
 * `name` is the argument's, for the error if it is no polygon.
 */
export let outlineOf: (polygon: Polygon, name: string) => Outline;

/** An outline and everything within it, by the even-odd rule. Only `polygon` and `turned` make one. */
export class Polygon {
  readonly #outline: Outline;
  #points: readonly Point[] | undefined;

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

  constructor(outline: Outline) {
    this.#outline = outline;
  }

  /** The corners in their order. Edge i runs from corner i to the next, and the last edge closes. */
  get points(): readonly Point[] {
    // Freezing the corners takes longer than turning them, so it waits until they are read.
    this.#points ??= Object.freeze(listOf(this.#outline.edges()).map((e) => frozen({ x: e.x1, y: e.y1 })));
    return this.#points;
  }

  /** The least and greatest x and y of the corners. */
  get bounds(): Readonly<Box> {
    const { left, top, right, bottom } = this.#outline;
    return Object.freeze({ left, top, right, bottom });
  }

  toJSON(): Pick<Polygon, 'points' | 'bounds'> {
    return { points: this.points, bounds: this.bounds };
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
  const corners = checkedEach('points', points, (corner) => frozen(checkedPoint('', corner)));
  const distinct = new Set(corners.map(keyOf)).size;
  if (distinct < 3) throw new RangeError(`points must hold at least 3 distinct points, not ${distinct}`);
  const coordinates: number[] = [];
  // `| 0` keeps them small integers to the engine, even if some other `{ x, y }` has held a fraction.
  for (const { x, y } of corners) coordinates.push(x | 0, y | 0);
  const made = new Polygon(new Outline(coordinates));
  // As fields of its own, they also show in a log, a copy or a comparison.
  Object.defineProperty(made, 'points', { value: Object.freeze(corners), enumerable: true });
  Object.defineProperty(made, 'bounds', { value: made.bounds, enumerable: true });
  Object.freeze(made);
  return made;
}

/** The outline of the argument called `name`, which may be any shape. */
export function checkedOutline(name: string, shape: Shape): Outline {
  if (shape instanceof Polygon) return outlineOf(shape, name);
  if (typeof shape === 'object' && shape !== null) {
    if ('radius' in shape) return discOutline(name, shape);
    if ('x1' in shape) {
      return new Outline([
        checked(name, shape.x1, '.x1'),
        checked(name, shape.y1, '.y1'),
        checked(name, shape.x2, '.x2'),
        checked(name, shape.y2, '.y2'),
      ]);
    }
  }
  throw wrongKind(name, 'a circle, a segment or a polygon made by polygon()', shape);
}

let lastDisc: Outline | undefined;

/** The same disc tends to come again and again, and an outline never changes. */
function discOutline(name: string, { x, y, radius }: Circle): Outline {
  if (lastDisc === undefined || lastDisc.x !== x || lastDisc.y !== y || lastDisc.radius !== radius) {
    const centre = [checked(name, x, '.x'), checked(name, y, '.y')];
    lastDisc = new Outline(centre, checked(name, radius, '.radius', 0));
  }
  return lastDisc;
}
