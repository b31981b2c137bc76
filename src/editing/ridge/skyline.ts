/**
 * A mountain range that comes up to a limit at its summits, and nowhere crosses it. Rows count away from the
 * flight, so a roof is the same range upside down.
 */

import type { Point } from '../../collision/index.ts';
import { type Random, roll } from '../../game/random.ts';
import { SCRAPE } from '../../game/ridge/index.ts';
import type { Line, Stretch } from './land.ts';

/** A pair is the least and the most. */
export interface Relief {
  /** Pixels from one corner to the next. Even spacing costs a link almost nothing. */
  readonly edge: number;
  /** Edges from one summit to the next. */
  readonly summits: readonly [number, number];
  /** A summit's sides, in percent. */
  readonly slopes: readonly [number, number];
  /** The most rows that are chipped off a corner. */
  readonly rough: number;
  /** The row of the deepest valley. */
  readonly deepest: number;
}

/** The first row in a column that rock may take. */
type Limit = (x: number) => number;

interface Summit extends Point {
  readonly near: number;
  readonly far: number;
}

/** Each summit stands where the limit is highest, give or take, so the range peaks where the flight did. */
function summitsOf(limit: Limit, [left, right]: Stretch, relief: Relief, random: Random): Summit[] {
  const [least, most] = relief.summits;
  const summits: Summit[] = [];
  for (let x = left - least * relief.edge; x < right; ) {
    const liked = x + roll(random, least, most) * relief.edge;
    const cost = (column: number): number => limit(column) + Math.abs(column - liked) / 3;
    const columns = Array.from({ length: most - least }, (_, i) => x + (least + i) * relief.edge);
    x = columns.reduce((best, column) => (cost(column) < cost(best) ? column : best));
    const [near, far] = [roll(random, ...relief.slopes), roll(random, ...relief.slopes)];
    summits.push({ x, y: limit(x), near: near / 100, far: far / 80 });
  }
  return summits;
}

/** Lowers both ends of each edge that cuts across the limit, and then the top of any that is too steep to scrape. */
function madeSafe(corners: readonly Point[], limit: Limit, deepest: number): Point[] {
  const line = corners.map((corner) => ({ ...corner }));
  for (const [i, to] of line.entries()) {
    const from = line[i - 1];
    if (!from) continue;
    const rowAt = (x: number): number => from.y + ((to.y - from.y) * (x - from.x)) / (to.x - from.x);
    let over = 0;
    for (let x = from.x; x <= to.x; x++) over = Math.max(over, Math.ceil(limit(x) - rowAt(x)));
    for (const end of [from, to]) end.y = Math.min(deepest, end.y + over);
  }
  return eased(line);
}

/** `line`, with the top of each edge lowered that is too steep to scrape. From corner `until` on, the first that is not ends it. */
export function eased(line: Line, until = line.length): Point[] {
  const corners = [...line];
  for (const [i, to] of line.entries()) {
    const from = corners[i - 1];
    const highest = from ? from.y - Math.floor(((to.x - from.x) * SCRAPE.steepest) / 100) : 0;
    if (to.y < highest) corners[i] = { x: to.x, y: highest };
    else if (i >= until) break;
  }
  return corners;
}

export function skyline(limit: Limit, stretch: Stretch, relief: Relief, random: Random): Point[] {
  const [left, right] = stretch;
  const summits = summitsOf(limit, stretch, relief, random);
  const rowAt = (x: number): number =>
    Math.min(...summits.map((top) => top.y + (x < top.x ? (top.x - x) * top.near : (x - top.x) * top.far)));
  const corners: Point[] = [];
  for (let x = left; x <= right; x += relief.edge) {
    const isSummit = summits.some((top) => top.x === x);
    const chipped = isSummit ? 0 : roll(random, 0, relief.rough);
    const y = Math.min(relief.deepest - roll(random, 0, relief.rough), Math.round(rowAt(x)) + chipped);
    corners.push({ x, y: Math.min(relief.deepest, Math.max(y, limit(x) + chipped)) });
  }
  return madeSafe(corners, limit, relief.deepest);
}
