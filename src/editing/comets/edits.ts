/**
 * The edits of a Comets course. Each returns a new course, in the order in which its comets are due, and `refusalOf`
 * says whether the editor may take it. A comet is named by the object itself, which survives edits to the others.
 */

import { arrivalOf, COMET, TURN, turnBetween, WAVES } from '../../game/comets/index.ts';
import { COURSE_LIMITS, type CometsCourse, type CourseComet, type Fault } from '../../game/index.ts';
import { clamp, wrap } from '../../game/integers.ts';
import { faultsOf } from '../limits.ts';
import { rateOf } from './rehearsal.ts';

export type Kind = CourseComet['kind'];

/** The times from `from` to `to`, both included. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
}

const LIMITS = COURSE_LIMITS.comets;

/** The times at which a new comet can be due, and the least at which the last must be. */
export const TIMES = {
  first: WAVES.lead,
  last: LIMITS.steps[1] - WAVES.rest,
  enough: LIMITS.steps[0] - WAVES.rest,
} as const;

/** The speeds that the editor offers, and the usual one, which is that of Arcade's first wave. */
export const SPEEDS = [
  LIMITS.speed[0],
  130,
  160,
  190,
  220,
  260,
  300,
  350,
  400,
  460,
  LIMITS.speed[1],
] as const;
export const USUAL_SPEED = 190;

/** Steps between a lone comet and its repeat, and the fewest that the laser is given to spare before any repeat. */
const REPEAT = { beat: 60, spare: 15 } as const;

/** Why the editor must not take a course. It does take one that is too short or empty, as a draft may be for a while. */
export function refusalOf(course: CometsCourse): Fault['code'] | undefined {
  if (course.comets.some(({ time }) => time > TIMES.last)) return 'too-long';
  return faultsOf(course).find(({ code }) => code !== 'too-short' && code !== 'too-few')?.code;
}

function withComets(course: CometsCourse, comets: readonly CourseComet[]): CometsCourse {
  return { ...course, comets: comets.toSorted((a, b) => a.time - b.time) };
}

export const add = (course: CometsCourse, comet: CourseComet): CometsCourse =>
  withComets(course, [...course.comets, comet]);

export function erase(course: CometsCourse, gone: readonly CourseComet[]): CometsCourse {
  return { ...course, comets: course.comets.filter((comet) => !gone.includes(comet)) };
}

export function replace(course: CometsCourse, old: CourseComet, next: CourseComet): CometsCourse {
  return withComets(
    course,
    course.comets.map((comet) => (comet === old ? next : comet)),
  );
}

/** Whether a comet can be marked after the start, and still be due on time. */
export const startsInTime = (comet: CourseComet): boolean => arrivalOf(comet).at >= 0;

/** The comet, made faster if that is the only way for it to start in time. */
function inTime(comet: CourseComet): CourseComet {
  const speeds = [comet.speed, ...SPEEDS.filter((speed) => speed > comet.speed)];
  return { ...comet, speed: speeds.find((speed) => startsInTime({ ...comet, speed })) ?? comet.speed };
}

export function moved(comet: CourseComet, time: number, bearing: number): CourseComet {
  const first = Math.min(TIMES.first, comet.time);
  return inTime({ ...comet, time: clamp(time, first, TIMES.last), bearing: wrap(bearing, TURN) });
}

/** A curver that is made a curver again curls the other way. */
export function ofKind(comet: CourseComet, kind: Kind): CourseComet {
  return inTime({ ...comet, kind, curl: kind === 'curver' ? -comet.curl || COMET.curl : 0 });
}

export function newComet(kind: Kind, time: number, bearing: number): CourseComet {
  const plain: CourseComet = { time: TIMES.first, bearing: 0, kind: 'plain', speed: USUAL_SPEED, curl: 0 };
  return ofKind({ ...moved(plain, time, bearing), speed: USUAL_SPEED }, kind);
}

/** One of `SPEEDS` faster if `by` is 1, and one slower if it is −1. At either end it keeps its speed. */
export function hastened(comet: CourseComet, by: number): CourseComet {
  const next =
    by > 0 ? SPEEDS.find((speed) => speed > comet.speed) : SPEEDS.findLast((speed) => speed < comet.speed);
  return { ...comet, speed: next ?? comet.speed };
}

export const within = ({ comets }: CometsCourse, { from, to }: Stretch): CourseComet[] =>
  comets.filter(({ time }) => from <= time && time <= to);

function change(
  course: CometsCourse,
  { from, to }: Stretch,
  edit: (comet: CourseComet) => CourseComet,
): CometsCourse {
  const comets = course.comets.map((comet) => (from <= comet.time && comet.time <= to ? edit(comet) : comet));
  return { ...course, comets };
}

/** Swaps left and right. */
export const mirror = (course: CometsCourse, stretch: Stretch): CometsCourse =>
  change(course, stretch, (comet) => moved({ ...comet, curl: 0 - comet.curl }, comet.time, -comet.bearing));

/** `by` is a bearing, clockwise. */
export const turn = (course: CometsCourse, stretch: Stretch, by: number): CometsCourse =>
  change(course, stretch, (comet) => moved(comet, comet.time, comet.bearing + by));

/** Steps from a stretch's comets to their repeats. The join keeps their beat, unless the laser needs longer. */
export function repeatAfter(course: CometsCourse, stretch: Stretch): number {
  const comets = within(course, stretch).toSorted((a, b) => a.time - b.time);
  const [first, last] = [comets[0], comets.at(-1)];
  if (!first || !last) return 0;
  const [span, beats] = [last.time - first.time, new Set(comets.map(({ time }) => time)).size - 1];
  const reach = Math.abs(turnBetween(last.bearing, first.bearing)) / rateOf(course) + REPEAT.spare;
  return span + Math.round(Math.max(beats > 0 ? span / beats : REPEAT.beat, reach));
}

/** Plays a stretch twice. What came after it moves later, to make room. */
export function repeat(course: CometsCourse, stretch: Stretch): CometsCourse {
  const shift = repeatAfter(course, stretch);
  return withComets(course, [
    ...course.comets.filter(({ time }) => time <= stretch.to),
    ...within(course, { ...stretch, to: Infinity }).map((comet) => ({ ...comet, time: comet.time + shift })),
  ]);
}
