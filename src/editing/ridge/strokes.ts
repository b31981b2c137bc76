/** What each tool does, from a press to its release. A finger and the d-pad make the same strokes. */

import type { Point } from '../../collision/index.ts';
import type { RidgeCourse } from '../../game/index.ts';
import { groundRowAt } from '../../game/ridge/index.ts';
import { eraseAloft, eraseGround } from './erase.ts';
import { isInRock, LIMITS, type Line } from './land.ts';
import { drawGround, type Grip, gripAt, pinch, pull } from './sculpt.ts';
import { STAMPS } from './stamps.ts';
import {
  GUST,
  HOLD,
  moveThing,
  putBoulder,
  putCamp,
  putCan,
  putFinish,
  putGust,
  putStart,
  putTunnel,
  type Thing,
  thingAt,
} from './things.ts';

export interface Stroke {
  /** The place on the outline or the thing that it holds. Such a stroke changes nothing until it moves. */
  readonly holds?: Point;
  /** The playable course that results once it has come along `path` to `to`, or undefined if there is none. */
  to(to: Point, path: Line): RidgeCourse | undefined;
}

/** Begins a stroke, if there is anything to take hold of within `reach` pixels. */
type Tool = (course: RidgeCourse, at: Point, reach: number) => Stroke | undefined;

function holding(holds: Point, at: Point, move: (by: Point) => RidgeCourse | undefined): Stroke {
  return { holds, to: ({ x, y }) => move({ x: x - at.x, y: y - at.y }) };
}

const carrying = (course: RidgeCourse, thing: Thing, at: Point): Stroke =>
  holding(thing.at, at, (by) => moveThing(course, thing, by));

/** A hand carries a thing, or else shapes the nearest outline. Deep in the ground, that is the surface above. */
function hand(shape: (course: RidgeCourse, grip: Grip, by: Point) => RidgeCourse | undefined): Tool {
  return (course, at, reach) => {
    const surface = groundRowAt(course.ground, at.x);
    const [thing, grip] = [
      thingAt(course, at),
      gripAt(course, at.y > surface + HOLD ? { x: at.x, y: surface } : at),
    ];
    const away = Math.hypot(grip.at.x - at.x, grip.at.y - at.y);
    const yields = thing?.kind === 'tunnels' || (thing?.kind === 'gusts' && away <= HOLD);
    if (thing && !yields && !(thing.kind === 'rocks' && shape === pinch)) return carrying(course, thing, at);
    return isInRock(course, at) || away <= reach
      ? holding(grip.at, at, (by) => shape(course, grip, by))
      : undefined;
  };
}

/** Pixels between the places of a path that count. */
const PITCH = 10;

function thinned(path: Line): Point[] {
  const kept: Point[] = [];
  for (const at of path) {
    const last = kept.at(-1);
    if (!last || Math.hypot(at.x - last.x, at.y - last.y) >= PITCH) kept.push(at);
  }
  return kept;
}

const pencil: Tool = (course) => ({ to: (to, path) => drawGround(course, [...thinned(path), to]) });

/** Puts a new thing down, or carries one of its kind that is there already. */
function putting(
  kind: Thing['kind'],
  put: (course: RidgeCourse, at: Point) => RidgeCourse | undefined,
): Tool {
  return (course, at) => {
    const thing = thingAt(course, at);
    return thing?.kind === kind ? carrying(course, thing, at) : { to: (to) => put(course, to) };
  };
}

/** A tap makes a gust of the usual width, and a drag one from end to end. It replaces any that is there. */
function blowing(wind: number): Tool {
  return (course, at) => {
    const calm = { ...course, gusts: course.gusts.filter(({ left, right }) => at.x < left || right < at.x) };
    return {
      to: ({ x }) =>
        Math.abs(x - at.x) < GUST.narrowest
          ? putGust(calm, at.x - GUST.width / 2, at.x + GUST.width / 2, wind)
          : putGust(calm, at.x, x, wind),
    };
  };
}

/** Only the press erases ground, so a sweep that brushes it takes no hill along. */
const eraser: Tool = (course, at) => {
  const first = eraseAloft(course, at) ?? eraseGround(course, at);
  return {
    to: (_, path) =>
      thinned(path)
        .slice(1)
        .reduce((left, place) => eraseAloft(left ?? course, place) ?? left, first),
  };
};

function stamping(name: keyof typeof STAMPS): Tool {
  return (course, at) => ({ to: (to) => STAMPS[name](course, to, at.x) });
}

export const TOOLS = {
  pull: hand(pull),
  pinch: hand(pinch),
  draw: pencil,
  hill: stamping('hill'),
  mountain: stamping('mountain'),
  crag: stamping('crag'),
  spire: stamping('spire'),
  overhang: stamping('overhang'),
  island: stamping('island'),
  arch: stamping('arch'),
  bore: stamping('bore'),
  gate: stamping('gate'),
  can: putting('cans', putCan),
  camp: putting('camps', putCamp),
  boulder: putting('boulders', putBoulder),
  updraught: blowing(-GUST.wind),
  downdraught: blowing(GUST.wind),
  tunnel: (course): Stroke => ({ to: (to) => putTunnel(course, to) }),
  start: putting('start', putStart),
  finish: putting('finish', putFinish),
  erase: eraser,
} as const satisfies Record<string, Tool>;

export type ToolId = keyof typeof TOOLS;

/** The list that each tool adds to. */
// biome-ignore format: a table
const LISTS: Partial<Record<ToolId, 'cans' | 'camps' | 'boulders' | 'gusts' | 'tunnels' | 'rocks'>> = {
  can: 'cans', camp: 'camps', boulder: 'boulders', updraught: 'gusts', downdraught: 'gusts', tunnel: 'tunnels',
  overhang: 'rocks', island: 'rocks', arch: 'rocks', bore: 'rocks', gate: 'rocks',
};

/** Whether a course holds as many as it may of what a tool makes. */
export function isFull(course: RidgeCourse, tool: ToolId): boolean {
  const list = LISTS[tool];
  return list !== undefined && course[list].length >= LIMITS[list];
}
