/** A section while it is being built, and the strokes that every landform is drawn with. */

import type { Point } from '../../collision/index.ts';
import { between, divide } from '../integers.ts';
import { type Random, roll } from '../random.ts';
import type { Layout } from './section.ts';

/** A section while it is being built. Its ground grows from left to right. */
export interface Land extends Layout {
  readonly section: number;
  readonly random: Random;
}

const CORNER_SPACING = 17;

/** The corners after `from`, up to `to`, of a line that strays by up to `rough` pixels: sideways, if it is sheer. */
export function roughLine({ random }: Land, from: Point, to: Point, rough: number): Point[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const parts = divide(Math.max(across, down), CORNER_SPACING);
  const corners = Array.from({ length: Math.max(0, parts - 1) }, (_, i) => {
    const [x, y] = [between(from.x, to.x, i + 1, parts), between(from.y, to.y, i + 1, parts)];
    const stray = roll(random, -rough, rough);
    return 2 * down > 3 * across ? { x: x + stray, y } : { x, y: y + stray };
  });
  return [...corners, to];
}

export function groundTo(land: Land, to: Point, rough = 2): void {
  land.ground.push(...roughLine(land, land.ground.at(-1) ?? to, to, rough));
}

/** The place `percent` of the way along the straight line between two valleys. */
export function along(from: Point, to: Point, percent: number): Point {
  return { x: between(from.x, to.x, percent, 100), y: between(from.y, to.y, percent, 100) };
}

/** Corners given as pairs of offsets from `origin`. */
export function around(origin: Point, ...offsets: (readonly [number, number])[]): Point[] {
  return offsets.map(([x, y]) => ({ x: origin.x + x, y: origin.y + y }));
}

export function lifted({ x, y }: Point, rows: number): Point {
  return { x, y: y - rows };
}

/** The two ends of a way under rock, and its middle. */
export type Passage = readonly [entry: Point, middle: Point, exit: Point];

export function raised([entry, middle, exit]: Passage, rows: number): Passage {
  return [lifted(entry, rows), lifted(middle, rows), lifted(exit, rows)];
}

/** Lays the floor of a passage, whose middle is `hump` rows higher than its ends. */
export function layFloor(land: Land, entry: Point, exit: Point, hump: number): Passage {
  const middle = lifted(along(entry, exit, 50), hump);
  groundTo(land, entry);
  groundTo(land, middle, 1);
  groundTo(land, exit, 1);
  return [entry, middle, exit];
}
