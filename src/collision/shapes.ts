/**
 * The plain shapes, and the checks that keep arguments within the range where every answer is exact. Each error
 * starts with the argument's name, and says what it must be and what it is.
 */

import { greater } from './exact.ts';
import type { Box } from './tree.ts';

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

/** Within ±LIMIT, every answer is exact. */
export const LIMIT = 1 << 22;

/** Throws a `RangeError` unless both are integers within ±2²², as do the other constructors. */
export function point(x: number, y: number): Point {
  return { x: checked('x', x), y: checked('y', y) };
}

/** The radius may be 0. */
export function circle(x: number, y: number, radius: number): Circle {
  return { x: checked('x', x), y: checked('y', y), radius: checked('radius', radius, '', 0) };
}

/** The ends may be the same point. */
export function segment(x1: number, y1: number, x2: number, y2: number): Segment {
  return { x1: checked('x1', x1), y1: checked('y1', y1), x2: checked('x2', x2), y2: checked('y2', y2) };
}

/** One number for a point within ±2²⁴, so that a set can hold it. */
export function keyOf({ x, y }: Point): number {
  return x * 2 ** 26 + y;
}

/** `field` follows the name in an error. They come apart so that a good value costs no string. */
export function checked(name: string, value: number, field = '', least = -LIMIT): number {
  // `| 0` turns −0 into 0.
  if (Number.isInteger(value) && value >= least && value <= LIMIT) return value | 0;
  throw new RangeError(`${name}${field} must be an integer from ${least} to ${LIMIT}, not ${shown(value)}`);
}

/** Returns a copy. */
export function checkedPoint(name: string, p: Point): Point {
  if (typeof p !== 'object' || p === null) throw wrongKind(name, 'a point', p);
  return { x: checked(name, p.x, '.x'), y: checked(name, p.y, '.y') };
}

/** A point that also keeps a shape with these bounds in range. Returns a copy. */
export function checkedShift(name: string, shift: Point, bounds: Box): Point {
  const at = checkedPoint(name, shift);
  const extent = extentOf(bounds, at);
  if (extent <= LIMIT) return at;
  throw new RangeError(
    `${name} must keep the shape within ±${LIMIT}, but (${at.x}, ${at.y}) takes it to ${extent}`,
  );
}

/** The furthest that the shifted bounds reach from (0, 0) on either axis. */
export function extentOf({ left, top, right, bottom }: Box, { x, y }: Point): number {
  return greater(greater(0 - left - x, right + x), greater(0 - top - y, bottom + y));
}

/** No two points in range lie 2²⁴ apart, so a longer limit is cut to that. */
export function checkedLimit(limit: number): number {
  if (Number.isInteger(limit) && limit >= 0) return Math.min(limit, 4 * LIMIT);
  throw new RangeError(`limit must be an integer of 0 or more, not ${shown(limit)}`);
}

/** Checks each item of the array called `name`, and puts the item's own name in front of an error. */
export function checkedEach<A, B>(name: string, items: readonly A[], check: (item: A, i: number) => B): B[] {
  const results: B[] = [];
  try {
    for (const item of items) results.push(check(item, results.length));
  } catch (error) {
    const Kind = error instanceof RangeError ? RangeError : TypeError;
    throw new Kind(`${name}[${results.length}]${(error as Error).message}`);
  }
  return results;
}

export function wrongKind(name: string, kind: string, value: unknown): TypeError {
  return new TypeError(`${name} must be ${kind}, not ${shown(value)}`);
}

function shown(value: unknown): string {
  if (typeof value === 'string') return `"${value}"`;
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return 'an array';
  if ('points' in value) return 'an object with points, such as a copy of a polygon';
  return `{ ${Object.keys(value).slice(0, 6).join(', ')} }`;
}
