/**
 * Making a Comets course by playing it. The laser turns, Left and Right steer it as they do in the game, Up and Down
 * choose a kind, and Fire leaves a comet that is due on the beam at that moment.
 */

import { axis, Button, pressed } from '../../game/buttons.ts';
import { COMET, HALF_TURN, TURN } from '../../game/comets/index.ts';
import { COURSE_KINDS, type CometsCourse, type CourseComet } from '../../game/index.ts';
import { wrap } from '../../game/integers.ts';
import { add, erase, type Kind, newComet, refusalOf, replace, TIMES, within } from './edits.ts';
import { fitted } from './fit.ts';
import { fateOf, headingAt, lastTime, rateOf, type Steering } from './rehearsal.ts';
import { goneOn } from './route.ts';

export interface Performance {
  /** The draft so far. Its old comets are erased as the performance passes them. */
  course: CometsCourse;
  /** Up to the present. */
  readonly steering: number[];
  /** The time at which it began. */
  readonly from: number;
  kind: Kind;
  held: number;
}

/** How far ahead of the beam's line a comet's middle may lie, so that the beam just touches it when it is due. */
const LEAD = 70;

/** Steps between the comets that fill up a performance that is too short, and the fewest after its own last one. */
const PADDING = { beat: 100, least: 40 } as const;

export const timeOf = ({ steering }: Performance): number => steering.length - 1;

/** `route` brings the laser to where the performance takes over. */
export function startPerformance(course: CometsCourse, route: Steering, time: number): Performance {
  const from = Math.max(time, TIMES.first);
  return { course, steering: route.slice(0, from), from, kind: 'plain', held: 0 };
}

/** Where Fire would leave a comet: on the end of the beam that starts at the top. A pod must be spared, so it is square to it. */
export function bearingFor(kind: Kind, laser: number): number {
  return wrap(laser + (kind === 'pod' ? HALF_TURN / 2 : HALF_TURN), TURN);
}

/** The comet that is due on the beam at `time`. A curver first tries the curl that keeps it off the sweep before. */
function cometOn(course: CometsCourse, steering: Steering, kind: Kind, time: number): CourseComet {
  const [bearing, heading] = [bearingFor(kind, steering[time] ?? 0), headingAt(steering, time)];
  const curls = kind === 'curver' ? [-heading * COMET.curl, heading * COMET.curl] : [0];
  const paths = [0, heading * LEAD].flatMap((lead) =>
    curls.map((curl) => ({ bearing: wrap(bearing + lead, TURN), curl })),
  );
  return fitted(course, steering, newComet(kind, time, bearing), paths);
}

/** Takes one step. Returns the comet that Fire left, unless it was not pressed or the course cannot take one. */
export function perform(performance: Performance, buttons: number): CourseComet | undefined {
  const { steering, held } = performance;
  const heading = axis(buttons & ~held, Button.Left, Button.Right) || headingAt(steering, steering.length);
  steering.push((steering.at(-1) ?? 0) + heading * rateOf(performance.course));
  const chosen = COURSE_KINDS.indexOf(performance.kind) + axis(buttons & ~held, Button.Up, Button.Down);
  performance.kind = COURSE_KINDS[wrap(chosen, COURSE_KINDS.length)] as Kind;
  performance.held = buttons;

  const time = timeOf(performance);
  const passed = within(performance.course, { from: time, to: time });
  if (passed.length > 0) performance.course = erase(performance.course, passed);
  if (!pressed(Button.Fire, held, buttons)) return undefined;
  const comet = cometOn(performance.course, steering, performance.kind, time);
  const course = add(performance.course, comet);
  if (refusalOf(course)) return undefined;
  performance.course = course;
  return comet;
}

/** Adds plain comets on the beam until the course is long enough. */
function padded(course: CometsCourse, steering: Steering): CometsCourse {
  const last = lastTime(course);
  if (last >= TIMES.enough) return course;
  const first = Math.max(last + PADDING.least, TIMES.first);
  let longer = course;
  for (let time = Math.max(first, TIMES.enough); time >= first; time -= PADDING.beat) {
    const next = add(longer, cometOn(course, steering, 'plain', time));
    if (!refusalOf(next)) longer = next;
  }
  return longer;
}

/** The course that a performance has made, and the steering that goes with it. */
export function finish(performance: Performance): { course: CometsCourse; take: Steering } {
  let { course } = performance;
  const to = timeOf(performance);
  const take = goneOn(performance.steering, rateOf(course), TIMES.enough + PADDING.least);
  // What the laser did after Fire can matter too: ice needs a second pass, and a pod none.
  for (const comet of within(course, { from: performance.from, to })) {
    if (comet.kind === 'plain' || fateOf(course, take, comet) === 'met') continue;
    const next = replace(course, comet, cometOn(course, take, comet.kind, comet.time));
    if (!refusalOf(next)) course = next;
  }
  return { course: padded(course, take), take };
}
