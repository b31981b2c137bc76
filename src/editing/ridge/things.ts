/** The things that stand or hang in a course. Each is put at the nearest place where it can work. */

import type { Point } from '../../collision/index.ts';
import type { RidgeCourse } from '../../game/index.ts';
import { clamp } from '../../game/integers.ts';
import { CRATES, groundRowAt, REACH, SKIM } from '../../game/ridge/index.ts';
import {
  furthestFinish,
  holds,
  inWorld,
  isInRock,
  isRoof,
  LAST_COLUMN,
  LIMITS,
  type Line,
  overlap,
  rowInReach,
  rowsOf,
  stretchOf,
} from './land.ts';
import { boulderPlace, canPlace, levelled, settled, startPlace, tunnelPlace } from './settle.ts';
import { stampTunnel } from './stamps.ts';

type List = 'cans' | 'camps' | 'boulders' | 'tunnels' | 'rocks' | 'gusts';

export interface Thing {
  readonly kind: List | 'start' | 'finish';
  /** Its place in its list, and the place in the world by which it is held. */
  readonly index: number;
  readonly at: Point;
}

/** Pixels within which a press takes hold of a thing: about half a fingertip. */
export const HOLD = 11;

/** The thing at a place. Small ones come before those that they may lie in. Of rock, only what floats is a thing. */
export function thingAt(course: RidgeCourse, at: Point): Thing | undefined {
  const { start, finish, ground, cans, camps, boulders, tunnels, rocks, gusts } = course;
  const all = (kind: Thing['kind'], places: Line): Thing[] =>
    places.map((at, index) => ({ kind, index, at }));
  const away = (thing: Thing): number =>
    Math.hypot(thing.at.x - at.x, rowInReach(thing.at.y) - rowInReach(at.y));
  const alongside = (x: number): Point => ({
    x: clamp(at.x, x - HOLD, x + HOLD),
    y: groundRowAt(ground, x) - 4,
  });
  const [small] = [
    ...all('cans', cans),
    ...all('boulders', boulders),
    ...all('camps', camps.map(alongside)),
    ...all('start', [start]),
    ...all('finish', [{ x: finish, y: at.y }]),
  ]
    .filter((thing) => away(thing) <= HOLD)
    .sort((a, b) => away(a) - away(b));
  const column = [at.x, at.x] as const;
  const inAir = !isInRock(course, at);
  const isAlong = (line: Line): boolean =>
    overlap(stretchOf(line), column) && Math.abs(groundRowAt(line, at.x) - at.y) <= SKIM.tunnelReach / 2;
  const large: Thing[] = [
    { kind: 'rocks', at, index: rocks.findLastIndex((rock) => holds(rock, at) && !isRoof(rock)) },
    { kind: 'tunnels', at, index: inAir ? tunnels.findIndex(isAlong) : -1 },
    {
      kind: 'gusts',
      at,
      index: inAir ? gusts.findIndex(({ left, right }) => overlap([left, right], column)) : -1,
    },
  ];
  return small ?? large.find(({ index }) => index >= 0);
}

/** The course without a thing. A course always has its start and its finish. */
export function without(course: RidgeCourse, { kind, index }: Thing): RidgeCourse {
  return kind === 'start' || kind === 'finish'
    ? course
    : { ...course, [kind]: course[kind].toSpliced(index, 1) };
}

/** The columns that the plane passes, from the nearest to `x` outward, that are `apart` from all those `taken`. */
function freeColumns(
  { start, finish }: RidgeCourse,
  x: number,
  taken: readonly number[],
  apart: number,
): number[] {
  const [left, right] = [Math.max(0, start.x) + 3 * REACH.x, finish - REACH.x];
  const outward = Array.from({ length: 41 }, (_, i) => clamp(x, left, right) + (i % 2 ? i + 1 : -i));
  const isFree = (column: number): boolean => taken.every((other) => Math.abs(other - column) >= apart);
  return outward.filter((column) => left <= column && column <= right && isFree(column));
}

type Put = (course: RidgeCourse, at: Point) => RidgeCourse | undefined;

function hung(
  kind: 'cans' | 'boulders',
  placeOf: (course: RidgeCourse, at: Point) => Point | undefined,
): Put {
  return (course, at) => {
    for (const x of freeColumns(
      course,
      at.x,
      course[kind].map((other) => other.x),
      2,
    )) {
      const place = placeOf(course, { x, y: at.y });
      if (place) return settled({ ...course, [kind]: [...course[kind], place] });
    }
    return undefined;
  };
}

export const putCan = hung('cans', canPlace);
export const putBoulder = hung('boulders', (course, { x }) => boulderPlace(course, x));

/** It levels the ground under it. */
export const putCamp: Put = (course, at) => {
  const [x] = freeColumns(course, at.x, course.camps, 1.5 * CRATES.campWidth);
  if (x === undefined) return undefined;
  const pitched = { ...course, ground: levelled(course.ground, x), camps: [...course.camps, x] };
  return settled(pitched, [x - CRATES.campWidth, x + CRATES.campWidth]);
};

/** In pixels: a gust's width when it is only tapped, and its least. Then its wind, in pixels a second. */
export const GUST = { width: 88, narrowest: 22, wind: 24 } as const;

/** A gust between two columns, as far as the gusts on either side leave room. */
export function putGust(
  course: RidgeCourse,
  from: number,
  to: number,
  wind: number,
): RidgeCourse | undefined {
  const middle = (from + to) / 2;
  const ends = course.gusts.map(({ left, right }) =>
    left + right < 2 * middle ? [right + 1, LAST_COLUMN] : [0, left - 1],
  );
  const left = Math.max(0, Math.min(from, to), ...ends.map(([least = 0]) => least));
  const right = Math.min(LAST_COLUMN, Math.max(from, to), ...ends.map(([, most = 0]) => most));
  if (right - left < GUST.narrowest) return undefined;
  return settled({ ...course, gusts: [...course.gusts, { left, right, wind }] });
}

/** In pixels: between a tunnel's corners, the most that it climbs between two, and how far it reaches to each side. */
const TUNNEL = { edge: 8, climb: 10, reach: 96 } as const;

/** Gilds the narrow way at `at`, for as far as it stays narrow. Where there is none, it builds one on the ground. */
export const putTunnel: Put = (course, at) => {
  const isFree = (x: number): boolean =>
    x >= 0 && x <= LAST_COLUMN && !course.tunnels.some((line) => overlap(stretchOf(line), [x, x]));
  const onward = (from: Point, dx: number): Point[] => {
    const next = isFree(from.x + dx) ? tunnelPlace(course, { x: from.x + dx, y: from.y }) : undefined;
    if (!next || Math.abs(next.y - from.y) > TUNNEL.climb || Math.abs(next.x - at.x) > TUNNEL.reach)
      return [];
    return [next, ...onward(next, dx)];
  };
  if (!isFree(at.x)) return undefined;
  const middle = tunnelPlace(course, at);
  const line = middle
    ? [...onward(middle, -TUNNEL.edge).reverse(), middle, ...onward(middle, TUNNEL.edge)]
    : [];
  return line.length > 1
    ? settled({ ...course, tunnels: [...course.tunnels, line] })
    : stampTunnel(course, at, at.x);
};

/** The finish and the start keep the course from 10 to 60 s long. */
export const putFinish: Put = (course, { x }) => {
  return settled({ ...course, finish: clamp(x, course.start.x + LIMITS.length[0], furthestFinish(course)) });
};

export const putStart: Put = (course, at) => {
  const [least, most] = LIMITS.length;
  const x = clamp(at.x, Math.max(LIMITS.startX[0], course.finish - most), course.finish - least);
  const start = startPlace(course, { x, y: at.y });
  return start && settled({ ...course, start });
};

function movedRock(course: RidgeCourse, index: number, by: Point): RidgeCourse | undefined {
  const rock = course.rocks[index] as Line;
  const [left, right] = stretchOf(rock);
  const { top, bottom } = rowsOf(rock, [left, right]) ?? { top: 0, bottom: 0 };
  const [dx, dy] = [clamp(by.x, -left, LAST_COLUMN - right), clamp(by.y, 1 - top, LIMITS.y[1] - bottom)];
  const rocks = course.rocks.with(
    index,
    rock.map(({ x, y }) => inWorld({ x: x + dx, y: y + dy })),
  );
  return settled({ ...course, rocks }, [left + Math.min(0, dx), right + Math.max(0, dx)]);
}

/** The course with a thing moved by `by`. A tunnel belongs to its rock, and moves only with that. */
export function moveThing(course: RidgeCourse, thing: Thing, by: Point): RidgeCourse | undefined {
  const { kind, index, at } = thing;
  const [rest, to] = [without(course, thing), { x: at.x + by.x, y: at.y + by.y }];
  const gust = course.gusts[index];
  if (kind === 'rocks') return movedRock(course, index, by);
  if (kind === 'camps') return putCamp(rest, { ...to, x: (course.camps[index] ?? 0) + by.x });
  if (kind === 'gusts') return gust && putGust(rest, gust.left + by.x, gust.right + by.x, gust.wind);
  if (kind === 'tunnels') return undefined;
  return { cans: putCan, boulders: putBoulder, start: putStart, finish: putFinish }[kind](rest, to);
}
