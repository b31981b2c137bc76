/** The editor's place in a Comets course, and how the d-pad and the strip move it so that it stops at every comet. */

import { TURN } from '../../game/comets/index.ts';
import type { CometsCourse, CourseComet } from '../../game/index.ts';
import { clamp, wrap } from '../../game/integers.ts';
import { TIMES } from './edits.ts';
import { bearingFor } from './performance.ts';
import { lastTime, type Steering } from './rehearsal.ts';

/** A time, and a bearing on the ring. Each comet of a course is at one. */
export type Cursor = Pick<CourseComet, 'time' | 'bearing'>;

/** The most that one press moves the cursor, in steps and in bearing. */
const STRIDE = { time: 30, bearing: 100 } as const;

/** The strip grows by this many steps at a time, and always has at least as many free after the last comet. */
const ROOM = 240;

/** The first and the last time that the cursor can reach. */
export function spanOf(course: CometsCourse): readonly [number, number] {
  const end = ROOM * (1 + Math.ceil(Math.max(lastTime(course), TIMES.enough) / ROOM));
  return [Math.min(TIMES.first, ...course.comets.map(({ time }) => time)), Math.min(end, TIMES.last)];
}

export const cometAt = ({ comets }: CometsCourse, { time, bearing }: Cursor): CourseComet | undefined =>
  comets.findLast((comet) => comet.time === time && comet.bearing === bearing);

/** The cursor at the comet that is due nearest to `wanted`, if one is within `reach` steps. Otherwise, on the beam then. */
export function cursorAt(course: CometsCourse, route: Steering, wanted: number, reach = 0): Cursor {
  const time = clamp(Math.round(wanted), ...spanOf(course));
  const off = (comet: CourseComet): number => Math.abs(comet.time - time);
  const [nearest] = course.comets.filter((comet) => off(comet) <= reach).sort((a, b) => off(a) - off(b));
  return nearest ?? { time, bearing: bearingFor('plain', route[time] ?? 0) };
}

/** The least of `distances` that is over 0, or `most` if that is less. */
const shortest = (distances: readonly number[], most: number): number =>
  Math.min(most, ...distances.filter((distance) => distance > 0));

/** Later if `by` is 1, and earlier if it is −1. */
export function stepAlong(course: CometsCourse, route: Steering, { time }: Cursor, by: number): Cursor {
  const distances = course.comets.map((comet) => by * (comet.time - time));
  return cursorAt(course, route, time + by * shortest(distances, STRIDE.time));
}

/** Clockwise if `by` is 1, and anticlockwise if it is −1. */
export function stepRound({ comets }: CometsCourse, { time, bearing }: Cursor, by: number): Cursor {
  const due = comets.filter((comet) => comet.time === time);
  const distances = due.map((comet) => wrap(by * (comet.bearing - bearing), TURN));
  return { time, bearing: wrap(bearing + by * shortest(distances, STRIDE.bearing), TURN) };
}
