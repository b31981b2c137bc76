/** Takes hold of the real outline of the ground or of a rock, and moves it. */

import { speckle } from '../../art/noise.ts';
import type { Point } from '../../collision/index.ts';
import type { RidgeCourse } from '../../game/index.ts';
import { clamp } from '../../game/integers.ts';
import { clip, groundBetween, groundRowAt } from '../../game/ridge/index.ts';
import { SCREEN } from '../../game/run.ts';
import { inWorld, LAST_COLUMN, type Line, type Stretch, spliced, stretchOf } from './land.ts';
import { settled } from './settle.ts';

/** A place on an outline: on the ground, or on one side of the rock with that index. */
export interface Grip {
  readonly at: Point;
  readonly rock?: { readonly index: number; readonly side: 0 | 1 };
}

/** A rock's upper side and its underside, each from left to right. They share both ends. */
export function sidesOf(rock: Line): readonly [Line, Line] {
  const [left, right] = stretchOf(rock);
  const first = rock.findIndex(({ x }) => x === left);
  const round = [...rock.slice(first), ...rock.slice(0, first + 1)];
  const turn = round.findIndex(({ x }) => x === right);
  const [out, back] = [round.slice(0, turn + 1), round.slice(turn).reverse()];
  const depth = (side: Line): number =>
    side.reduce((sum, to, i) => sum + (to.x - (side[i - 1] ?? to).x) * (to.y + (side[i - 1] ?? to).y), 0);
  return depth(out) < depth(back) ? [out, back] : [back, out];
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function nearestOn(line: Line, at: Point): Point {
  const feet = line.map((to, i) => {
    const from = line[i - 1] ?? to;
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const share = clamp(((at.x - from.x) * dx + (at.y - from.y) * dy) / (dx * dx + dy * dy || 1), 0, 1);
    return inWorld({ x: from.x + share * dx, y: from.y + share * dy });
  });
  return feet.reduce((best, foot) => (distance(foot, at) < distance(best, at) ? foot : best));
}

/** The place on any outline that is nearest to `at`. The top of a roof is out of sight, and does not count. */
export function gripAt({ ground, rocks }: RidgeCourse, at: Point): Grip {
  const grips: Grip[] = [{ at: nearestOn(groundBetween(ground, at.x - SCREEN, at.x + SCREEN), at) }];
  for (const [index, rock] of rocks.entries()) {
    const [upper, under] = sidesOf(rock).map((side) => nearestOn(side, at)) as [Point, Point];
    grips.push({ at: under, rock: { index, side: 1 } });
    if (upper.y > 0) grips.push({ at: upper, rock: { index, side: 0 } });
  }
  return grips.reduce((best, grip) => (distance(grip.at, at) < distance(best.at, at) ? grip : best));
}

/** In pixels: how far a pull spreads at least, and for each pixel pulled, which keeps a new hill climbable. */
const SPREAD = { least: 30, perPixel: 1.5 } as const;
/** In pixels: the longest edge of a pulled outline, and how near a corner must be to be the one that is held. */
const EDGE = { longest: 18, snap: 5 } as const;

/** `part` with a corner in or near column `x`, and no long edge. */
function divided(part: Line, x: number): Point[] {
  const corners = part.flatMap((to, i) => {
    const from = part[i - 1] ?? to;
    const pieces = Math.ceil((to.x - from.x) / EDGE.longest);
    const columns = Array.from({ length: Math.max(0, pieces - 1) }, (_, n) =>
      Math.round(from.x + ((to.x - from.x) * (n + 1)) / pieces),
    );
    return [...columns.map((column) => ({ x: column, y: groundRowAt([from, to], column) })), to];
  });
  if (corners.some((corner) => Math.abs(corner.x - x) < EDGE.snap / 2)) return corners;
  return corners.toSpliced(
    corners.findIndex((corner) => corner.x > x),
    0,
    { x, y: groundRowAt(part, x) },
  );
}

/** Moves column `x` of `part` by `by`, and the rest less and less toward its ends, roughly, as rock would. */
function bent(part: Line, x: number, by: Point): Point[] {
  const [left, right] = stretchOf(part);
  const dx = clamp(by.x, 0.7 * (left - x), 0.7 * (right - x));
  return divided(part, x).map((corner) => {
    const end = corner.x < x ? left : right;
    const share = end === x ? 0 : (end - corner.x) / (end - x);
    const rough =
      (speckle(corner.x, corner.y) - 0.5) * Math.min(20, Math.abs(by.y) / 2) * share * (1 - share);
    return inWorld({ x: corner.x + dx * share, y: corner.y + by.y * share + rough });
  });
}

function withSide(course: RidgeCourse, { index, side }: NonNullable<Grip['rock']>, line: Line): RidgeCourse {
  const other = sidesOf(course.rocks[index] as Line)[1 - side] as Line;
  return { ...course, rocks: course.rocks.with(index, [...line, ...other.slice(1, -1).reverse()]) };
}

/** The fewest rows of rock that a pull leaves between its two sides. */
const THINNEST = 4;

/** Pulls the outline by `by`. The further it goes, the more of it comes along. */
export function pull(course: RidgeCourse, { at, rock }: Grip, by: Point): RidgeCourse | undefined {
  const spread = Math.round(Math.max(SPREAD.least, SPREAD.perPixel * Math.hypot(by.x, by.y)));
  const moved: Stretch = [Math.max(0, at.x - spread), Math.min(LAST_COLUMN, at.x + spread)];
  if (!rock) {
    const part = bent(groundBetween(course.ground, ...moved), at.x, by);
    return settled({ ...course, ground: spliced(course.ground, part) }, moved);
  }
  const sides = sidesOf(course.rocks[rock.index] as Line);
  const [side, other] = [sides[rock.side], sides[1 - rock.side] as Line];
  const part = bent(clip(side, ...moved), at.x, by).map((corner, i, { length }) => {
    if (i === 0 || i === length - 1) return corner;
    const facing = groundRowAt(other, corner.x);
    const y = rock.side === 0 ? Math.min(corner.y, facing - THINNEST) : Math.max(corner.y, facing + THINNEST);
    return inWorld({ x: corner.x, y });
  });
  const line = [...side.filter(({ x }) => x < moved[0]), ...part, ...side.filter(({ x }) => x > moved[1])];
  return settled(withSide(course, rock, line), moved);
}

/** Moves one corner, which is made if none is near. It stays between its neighbours. */
export function pinch(course: RidgeCourse, { at, rock }: Grip, by: Point): RidgeCourse | undefined {
  const line = rock ? sidesOf(course.rocks[rock.index] as Line)[rock.side] : course.ground;
  const near = line.findIndex((corner) => distance(corner, at) <= EDGE.snap || (!rock && corner.x === at.x));
  const i = near < 0 ? line.findLastIndex(({ x }) => x <= at.x) + 1 : near;
  const corners = near < 0 ? line.toSpliced(i, 0, at) : line;
  const held = corners[i] as Point;
  const moved: Stretch = [corners[i - 1]?.x ?? -1, corners[i + 1]?.x ?? LAST_COLUMN + 1];
  const to = {
    x: clamp(held.x + by.x, moved[0] + 1, Math.max(moved[0] + 1, moved[1] - 1)),
    y: held.y + by.y,
  };
  if (rock) return settled(withSide(course, rock, corners.with(i, inWorld(to))), moved);
  return settled({ ...course, ground: spliced(corners.toSpliced(i, 1), [to]) }, moved);
}

/** Lays the ground along a line that was drawn in any direction. Where it doubles back, the later part counts. */
export function drawGround(course: RidgeCourse, drawn: Line): RidgeCourse | undefined {
  const ground = drawn.reduce((line: Line, to, i) => {
    const from = drawn[i - 1] ?? to;
    return spliced(line, from.x === to.x ? [to] : [from, to].sort((a, b) => a.x - b.x));
  }, course.ground);
  const [left, right] = stretchOf(drawn);
  const moved: Stretch = [
    course.ground.findLast(({ x }) => x < left)?.x ?? 0,
    course.ground.find(({ x }) => x > right)?.x ?? LAST_COLUMN,
  ];
  return settled({ ...course, ground }, moved);
}
