/** What every Ridge operation needs of the land: its limits, its air, and a way to replace a stretch of it. */

import type { Point } from '../../collision/index.ts';
import { COURSE_LIMITS, type Fault, type RidgeCourse } from '../../game/index.ts';
import { clamp } from '../../game/integers.ts';
import {
  CRATES,
  clip,
  FLIGHT,
  groundBetween,
  groundRowAt,
  hasArea,
  type Span,
} from '../../game/ridge/index.ts';
import { onceEach } from '../limits.ts';

export type Line = readonly Point[];

/** The first and the last of some columns. */
export type Stretch = readonly [left: number, right: number];

export const LIMITS = COURSE_LIMITS.ridge;
export const [, LAST_COLUMN] = LIMITS.x;
export const [, LOWEST_GROUND] = LIMITS.groundY;

export const furthestFinish = ({ start }: RidgeCourse): number =>
  Math.min(LAST_COLUMN, start.x + LIMITS.length[1]);

/** The nearest whole place that a course can name, no lower than row `lowest`. */
export function inWorld({ x, y }: Point, lowest: number = LIMITS.y[1]): Point {
  return { x: clamp(Math.round(x), 0, LAST_COLUMN), y: clamp(Math.round(y), 0, lowest) };
}

export const stretchOf = onceEach((line: Line): Stretch => {
  const columns = line.map(({ x }) => x);
  return [Math.min(...columns), Math.max(...columns)];
});

export const overlap = (a: Stretch, b: Stretch): boolean => a[0] <= b[1] && b[0] <= a[1];

/** A line whose every corner is right of the one before. A face that leaned back is stood upright. */
export function rightward(line: Line, lowest?: number): Point[] {
  const corners: Point[] = [];
  for (const corner of line.map((each) => inWorld(each, lowest))) {
    const x = Math.max(corner.x, (corners.at(-1)?.x ?? -1) + 1);
    if (x <= LAST_COLUMN) corners.push({ x, y: corner.y });
  }
  return corners;
}

/** The ground with `part` in place of the columns that it covers. */
export function spliced(ground: Line, part: Line): Point[] {
  const upright = rightward(part, LOWEST_GROUND);
  const [left, right] = stretchOf(upright);
  return [...ground.filter(({ x }) => x < left), ...upright, ...ground.filter(({ x }) => x > right)];
}

/** A roof hangs from above the screen. Other rock floats. */
export const isRoof = (rock: Line): boolean => rock.some(({ y }) => y === 0);

/** What is left of a rock on either side of a stretch. */
export function cutAway(rock: Line, [left, right]: Stretch): Line[] {
  if (!overlap(stretchOf(rock), [left, right])) return [rock];
  const sides = [clip(rock, -1, left, rock.at(-1)), clip(rock, right, LAST_COLUMN + 1, rock.at(-1))];
  return sides.filter(hasArea);
}

/** The rows that a rock takes up in a stretch, if it reaches into it. */
export function rowsOf(rock: Line, [left, right]: Stretch): Span | undefined {
  if (!overlap(stretchOf(rock), [left, right])) return undefined;
  const rows = clip(rock, left, right, rock.at(-1)).map(({ y }) => y);
  return rows.length > 0 ? { top: Math.min(...rows), bottom: Math.max(...rows) } : undefined;
}

/** The rows that a finger can press, between the toolbar and the strip. What lies beyond counts as at the edge. */
export const IN_REACH = { top: 26, bottom: 218 } as const;
export const rowInReach = (y: number): number => clamp(y, IN_REACH.top, IN_REACH.bottom);

export function holds(rock: Line, { x, y }: Point): boolean {
  const rows = rowsOf(rock, [x, x]);
  return (
    rows !== undefined && Math.min(rows.top, IN_REACH.bottom) <= y && y <= Math.max(rows.bottom, IN_REACH.top)
  );
}

export function isInRock({ ground, rocks }: RidgeCourse, at: Point): boolean {
  return at.y >= groundRowAt(ground, at.x) || rocks.some((rock) => holds(rock, at));
}

/** The layers of air that are clear all the way across a stretch, from the top down. Rock bounds each. */
export function airIn({ ground, rocks }: RidgeCourse, stretch: Stretch): Span[] {
  const floor = Math.min(...groundBetween(ground, ...stretch).map(({ y }) => y));
  const solids = rocks.flatMap((rock) => rowsOf(rock, stretch) ?? []).sort((a, b) => a.top - b.top);
  const layers: Span[] = [];
  let top = 0;
  for (const solid of [...solids, { top: floor, bottom: floor }]) {
    const bottom = Math.min(solid.top, floor);
    if (bottom > top) layers.push({ top, bottom });
    top = Math.max(top, solid.bottom);
  }
  return layers;
}

/** The layer that holds row `y`, or else the nearest. */
export function nearestLayer(layers: readonly Span[], y: number): Span | undefined {
  const distance = ({ top, bottom }: Span): number => Math.abs(clamp(y, top, bottom) - y);
  return layers.toSorted((a, b) => distance(a) - distance(b))[0];
}

/** The nearest place in the column of `at` that the plane can reach, with `room` pixels of air to each side. */
export function clearPlace(course: RidgeCourse, at: Point, room: Point): Point | undefined {
  const layers = airIn(course, [at.x - room.x, at.x + room.x])
    .map(({ top, bottom }) => ({ top: Math.max(FLIGHT.ceiling, top + room.y), bottom: bottom - room.y }))
    .filter(({ top, bottom }) => top <= bottom);
  const layer = nearestLayer(layers, at.y);
  return layer && { x: at.x, y: clamp(at.y, layer.top, layer.bottom) };
}

/** Where a fault lies. No edit makes one, but a draft from a backup may have it. */
export function placeOfFault(course: RidgeCourse, { path: [key, i = 0] }: Fault): Point {
  const { start, finish, ground, rocks, tunnels, cans, camps, boulders, gusts } = course;
  const on = (x: number): Point => ({ x, y: groundRowAt(ground, x) });
  const places: Record<string, readonly (Point | undefined)[]> = {
    ground,
    cans,
    boulders,
    finish: [on(finish)],
    rocks: rocks.map(([first]) => first),
    tunnels: tunnels.map(([first]) => first),
    camps: camps.map(on),
    gusts: gusts.map(({ left }) => on(left)),
  };
  return places[String(key)]?.[Number(i)] ?? start;
}

/** A course with only what lies in a stretch. It is quick to edit and to draw, however large the whole. */
export function excerpt(course: RidgeCourse, [from, to]: Stretch): RidgeCourse {
  const [left, right] = [Math.max(0, from), Math.min(LAST_COLUMN, to)];
  const isIn = (x: number): boolean => left <= x && x <= right;
  // The ground falls away beyond, so that it cannot bury the start.
  const beyond = (x: number): Point[] => (x < 0 || x > LAST_COLUMN ? [] : [{ x, y: LOWEST_GROUND }]);
  return {
    ...course,
    ground: [...beyond(left - 1), ...groundBetween(course.ground, left, right), ...beyond(right + 1)],
    rocks: course.rocks.map((rock) => clip(rock, left, right, rock.at(-1))).filter(hasArea),
    tunnels: course.tunnels.map((line) => clip(line, left, right)).filter(({ length }) => length > 1),
    cans: course.cans.filter(({ x }) => isIn(x)),
    camps: course.camps.filter((x) => from + CRATES.campWidth < x && x < to - CRATES.campWidth),
    boulders: course.boulders.filter(({ x }) => isIn(x)),
  };
}
