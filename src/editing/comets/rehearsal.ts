/**
 * Tries a draft under the game's own rules: what becomes of a comet, and how the field stands at any moment.
 * Times are those of the course, so a run that has had `steps` steps is at the time `steps` − 1.
 */

import {
  type ArcadeCometsRun,
  aimAt,
  arrivalOf,
  COMETS,
  type Comet,
  createComet,
  hurried,
  moveComets,
  TURN,
  WAVES,
  waveOf,
} from '../../game/comets/index.ts';
import { type CometsCourse, type CourseComet, step } from '../../game/index.ts';
import { wrap } from '../../game/integers.ts';

/** The laser's bearing at each time from 0. It is not wrapped, so it counts whole turns too. */
export type Steering = readonly number[];

/** A comet is `met` when it is due or after, or burns `early`, or `strikes`. A pod is `met` if it docks. */
export type Fate = 'met' | 'early' | 'strikes';

/** The beam's edge touches a comet up to ten steps before its middle does. Any burn this soon is on that sweep. */
export const SAME_SWEEP = 15;

/** A run with nothing in it, which never ends by itself. Unlike `createRun`, it takes a draft with faults. */
function emptyRun(course: CometsCourse): ArcadeCometsRun {
  return { ...COMETS.arcade.create({ stage: 'comets', mode: 'course', seed: 0, course }), length: Infinity };
}

/** The laser's bearing a step, which a bargain can change. */
export const rateOf = (course: CometsCourse): number => emptyRun(course).terms.laser;

/** 1 if the laser turned clockwise to reach `time`, or else −1. Past its end, a steering goes on as it ended. */
export function headingAt(steering: Steering, time: number): number {
  const last = Math.min(time, steering.length - 1);
  return Math.sign((steering[last] ?? 1) - (steering[last - 1] ?? 0));
}

/** An empty run at `time`, with the laser where `steering` has it. */
export function laserAt(course: CometsCourse, steering: Steering, time: number): ArcadeCometsRun {
  const bearing = wrap(steering[time] ?? 0, TURN);
  const laser = { bearing, heading: headingAt(steering, time), aim: aimAt(bearing), lastAim: aimAt(bearing) };
  return { ...emptyRun(course), ...laser, steps: time + 1, clock: time };
}

interface Track {
  readonly bargain: CometsCourse['bargain'];
  readonly marked: number;
  /** The comet at each time from `marked`, as far as has been asked for. */
  readonly states: Comet[];
}

/** Scrubbing shows the same comets in every frame, and each would otherwise fly all its way again. */
const tracks = new WeakMap<CourseComet, Track>();

function trackOf(run: ArcadeCometsRun, comet: CourseComet): Track {
  const [known, bargain] = [tracks.get(comet), run.course?.bargain];
  if (known && known.bargain === bargain) return known;
  const arrival = arrivalOf(comet);
  const first = createComet(hurried(arrival, run.terms.rush));
  if (run.terms.hot) first.passes = 1;
  const track = { bargain, marked: arrival.at, states: [first] };
  tracks.set(comet, track);
  return track;
}

/** A comet as it is at the run's time if nothing has burnt it. Nothing, if it is not marked yet. */
export function flown(run: ArcadeCometsRun, comet: CourseComet): Comet | undefined {
  const { marked, states } = trackOf(run, comet);
  while (states.length <= run.clock - marked) {
    const next = { ...(states.at(-1) as Comet) };
    moveComets({ ...run, comets: [next] });
    states.push(next);
  }
  const state = states[run.clock - marked];
  return state && { ...state };
}

/** What `steering` does to one comet of a course. Comets never meet each other, so it can fly alone. */
export function fateOf(course: CometsCourse, steering: Steering, comet: CourseComet): Fate {
  const arrival = arrivalOf(comet);
  const run = laserAt(course, steering, Math.max(0, arrival.at - 1));
  run.arrivals = [arrival];
  let fate: Fate = 'met';
  while (!run.over && run.arrivals.length + run.comets.length > 0) {
    run.heading = headingAt(steering, run.clock + 1);
    for (const { type } of step(run, 0)) {
      if (type === 'pod-burnt' || (type === 'kill' && run.clock < comet.time - SAME_SWEEP)) fate = 'early';
    }
  }
  return run.over ? 'strikes' : fate;
}

/** A run of a course with no fault, from `time`. It leaves out the comets that are due before `first`. */
export function runFrom(
  course: CometsCourse,
  steering: Steering,
  time: number,
  first: number,
): ArcadeCometsRun {
  const run = laserAt(course, steering, time);
  const comets = course.comets.filter((comet) => comet.time >= first);
  const { arrivals } = waveOf({ seed: 0, course: { ...course, comets } }, 0);
  return {
    ...run,
    length: lastTime(course) + WAVES.rest,
    arrivals: arrivals.filter(({ at }) => at > time),
    comets: comets.flatMap((comet) => flown(run, comet) ?? []),
  };
}

/** When the last comet is due, or 0. */
export const lastTime = ({ comets }: CometsCourse): number => Math.max(0, ...comets.map(({ time }) => time));
