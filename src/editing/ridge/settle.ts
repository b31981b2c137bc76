/**
 * Where each thing can work, and the last step of every edit: what stood on land that has moved is put right, and a
 * course that `checkCourse` would still refuse is no result at all.
 */

import type { Point } from '../../collision/index.ts';
import type { Fault, RidgeCourse } from '../../game/index.ts';
import {
  BOULDER_REACH,
  CRATES,
  FLIGHT,
  FUEL,
  groundRowAt,
  REACH,
  SKIM,
  type Span,
} from '../../game/ridge/index.ts';
import { faultsOf } from '../limits.ts';
import {
  airIn,
  clearPlace,
  type Line,
  nearestLayer,
  overlap,
  type Stretch,
  spliced,
  stretchOf,
} from './land.ts';

export function canPlace(course: RidgeCourse, at: Point): Point | undefined {
  return clearPlace(course, at, { x: FUEL.canRadius + 1, y: FUEL.canRadius + 2 });
}

export function startPlace(course: RidgeCourse, at: Point): Point | undefined {
  return clearPlace(course, at, { x: REACH.x + 1, y: REACH.y + 4 });
}

/** A boulder falls through all but the ground, so it hangs under the lowest rock, or else at the top of the sky. */
export function boulderPlace(course: RidgeCourse, x: number): Point | undefined {
  const layer = airIn(course, [x, x]).at(-1);
  const y = Math.max(FLIGHT.ceiling, (layer?.top ?? 0) + BOULDER_REACH + 1);
  return layer && y + 2 * BOULDER_REACH < layer.bottom ? { x, y } : undefined;
}

/** The ground with a level shelf for a camp in column `x`. */
export function levelled(ground: Line, x: number): Line {
  const [half, y] = [CRATES.campWidth / 2, groundRowAt(ground, x)];
  const bank = (column: number): Point => ({ x: column, y: groundRowAt(ground, column) });
  return spliced(ground, [bank(x - 2 * half), { x: x - half, y }, { x: x + half, y }, bank(x + 2 * half)]);
}

/** Rows of air in a golden tunnel: enough for the plane, and so few that all who fly in it are paid. */
const TUNNEL_AIR = { least: 2 * REACH.y + 6, most: 2 * (SKIM.tunnelReach + REACH.y) + 6 } as const;

/** The middle of the air nearest to `at` in its column, if rock is close enough above and below for a tunnel. */
export function tunnelPlace(course: RidgeCourse, { x, y }: Point): Point | undefined {
  const fits = ({ top, bottom }: Span): boolean =>
    top > 0 && bottom - top >= TUNNEL_AIR.least && bottom - top <= TUNNEL_AIR.most;
  const layer = nearestLayer(airIn(course, [x, x]), y);
  return layer && fits(layer) ? { x, y: (layer.top + layer.bottom) >> 1 } : undefined;
}

/** Tunnels keep to the middle of their air, and boulders to their rock. */
function followed(course: RidgeCourse, moved: Stretch): RidgeCourse {
  const stays = ({ x }: Point): boolean => !overlap([x, x], moved);
  const recentred = (line: Line): Line =>
    overlap(stretchOf(line), moved)
      ? line.flatMap((at) => (stays(at) ? at : (tunnelPlace(course, at) ?? [])))
      : line;
  return {
    ...course,
    tunnels: course.tunnels.map(recentred).filter(({ length }) => length > 1),
    boulders: course.boulders.flatMap((at) => (stays(at) ? at : (boulderPlace(course, at.x) ?? []))),
  };
}

/** Camps get their shelves back, and what is buried comes out into the air. */
function mended(course: RidgeCourse, faults: readonly Fault[]): RidgeCourse {
  const has = (code: Fault['code'], key: string, i?: number): boolean =>
    faults.some((fault) => fault.code === code && fault.path[0] === key && fault.path[1] === i);
  const ground = course.camps.filter((_, i) => has('not-level', 'camps', i)).reduce(levelled, course.ground);
  const land = { ...course, ground };
  return {
    ...land,
    start: (has('in-rock', 'start') && startPlace(land, course.start)) || course.start,
    cans: course.cans.map((can, i) => (has('in-rock', 'cans', i) && canPlace(land, can)) || can),
  };
}

/** A playable course, or undefined. `moved` is the stretch in which its land has changed. */
export function settled(draft: RidgeCourse, moved?: Stretch): RidgeCourse | undefined {
  let course = moved ? followed(draft, moved) : draft;
  // A camp's new shelf may bury a can in turn.
  for (let tries = 0; tries < 3; tries++) {
    const faults = faultsOf(course);
    if (faults.length === 0) return course;
    if (faults.some(({ code }) => code !== 'in-rock' && code !== 'not-level')) break;
    course = mended(course, faults);
  }
  return undefined;
}
