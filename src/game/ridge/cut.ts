/** Cuts a written course into sections, each in its own pixels. */

import type { Point } from '../../collision/index.ts';
import type { RidgeCourse } from '../course.ts';
import { between } from '../integers.ts';
import type { Layout } from './section.ts';
import { RANGE } from './tuning.ts';

type Line = readonly Point[];

const crosses = (from: Point, to: Point, x: number): boolean => (x - from.x) * (x - to.x) < 0;

/**
 * The part of a line from column `left` to column `right`, with a new corner wherever it crosses either.
 * `before` is where a closed line comes from.
 */
export function clip(line: Line, left: number, right: number, before?: Point): Point[] {
  const part: Point[] = [];
  let from = before;
  for (const to of line) {
    if (from && (crosses(from, to, left) || crosses(from, to, right))) {
      for (const x of from.x > to.x ? [right, left] : [left, right]) {
        if (crosses(from, to, x)) part.push({ x, y: between(from.y, to.y, x - from.x, to.x - from.x) });
      }
    }
    if (left <= to.x && to.x <= right) part.push(to);
    from = to;
  }
  return part;
}

/** The surface from column `left` to column `right`. It is level beyond the ground's ends. */
export function groundBetween(ground: Line, left: number, right: number): Point[] {
  const [first, last] = [ground[0], ground.at(-1)] as [Point, Point];
  const before = { x: Math.min(left, first.x) - 1, y: first.y };
  const after = { x: Math.max(right, last.x) + 1, y: last.y };
  return clip([before, ...ground, after], left, right);
}

export function groundRowAt(ground: Line, x: number): number {
  const next = ground.findIndex((corner) => corner.x >= x);
  const [from, to] = [ground[next - 1], ground.at(next) as Point];
  return from && to.x > x ? between(from.y, to.y, x - from.x, to.x - from.x) : to.y;
}

/** Whether an outline encloses anything, by the shoelace formula. */
export function hasArea(outline: Line): boolean {
  const twice = outline.reduce((sum, { x, y }, i) => {
    const from = outline.at(i - 1) as Point;
    return sum + from.x * y - x * from.y;
  }, 0);
  return twice !== 0;
}

/** Two sections share the corners at their flag. Anything else there belongs to the later one. */
export function cutOut(course: RidgeCourse, number: number): Layout {
  const { region, canFuel, ground } = course;
  const [left, right] = [number * RANGE.section, (number + 1) * RANGE.section];
  const moved = (line: Line): Point[] => line.map(({ x, y }) => ({ x: x - left, y }));
  const here = (places: Line): Point[] => moved(places.filter(({ x }) => left <= x && x < right));
  return {
    region,
    canFuel,
    ground: moved(groundBetween(ground, left, right)),
    aloft: course.rocks.map((rock) => moved(clip(rock, left, right, rock.at(-1)))).filter(hasArea),
    tunnels: course.tunnels.map((line) => moved(clip(line, left, right))).filter(({ length }) => length > 1),
    cans: here(course.cans),
    camps: here(course.camps.map((x) => ({ x, y: groundRowAt(ground, x) }))),
    boulders: here(course.boulders),
    gusts: course.gusts
      .filter((gust) => gust.left < right && left <= gust.right)
      .map((gust) => ({
        left: Math.max(gust.left, left) - left,
        right: Math.min(gust.right, right - 1) - left,
        wind: gust.wind,
      })),
  };
}
