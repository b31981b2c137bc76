/** Flights in the editor: the one through empty sky that a course grows from, and the tests of it. */

import type { Point } from '../../collision/index.ts';
import { Button, copyRun, createRun, type GameEvent, type RidgeCourse, step } from '../../game/index.ts';
import {
  type ArcadeRidgeRun,
  FINE,
  FLIGHT,
  FUEL,
  REACH,
  sectionAt,
  steer,
  windAt,
} from '../../game/ridge/index.ts';
import type { Tape } from '../../game/tape.ts';
import { airIn, clearPlace, furthestFinish, LIMITS, LOWEST_GROUND } from './land.ts';

/** Where the plane was after a step, and its fuel then. */
export interface Moment extends Point {
  readonly fuel: number;
}

export type Trail = readonly Moment[];

export const momentOf = ({ plane, fuel }: ArcadeRidgeRun): Moment => ({ ...plane, fuel });

/** The trail's first moment in column `x` or just past it, if it came by there. */
function momentAt(trail: Trail, x: number): Moment | undefined {
  return trail.find((moment) => moment.x >= x && moment.x <= x + 2);
}

/** The shortest course, with nothing in it. */
export const EMPTY_SKY: RidgeCourse = {
  stage: 'ridge',
  name: '',
  region: 0,
  start: { x: FLIGHT.screenX, y: 140 },
  finish: FLIGHT.screenX + LIMITS.length[0],
  fuel: FUEL.tank,
  canFuel: FUEL.can,
  ground: [
    { x: 0, y: LOWEST_GROUND },
    { x: FLIGHT.screenX, y: LOWEST_GROUND },
  ],
  rocks: [],
  tunnels: [],
  cans: [],
  camps: [],
  boulders: [],
  gusts: [],
};

/** A run of a course whose plane starts at `from`, with that much fuel. */
export function runFrom(course: RidgeCourse, { x, y, fuel }: Moment): ArcadeRidgeRun {
  const run = createRun({ stage: 'ridge', mode: 'course', course }) as ArcadeRidgeRun;
  Object.assign(run.flight, { fineX: x * FINE, fineY: y * FINE });
  const plane = { x, y };
  return Object.assign(run, {
    plane,
    planeFrom: plane,
    nextMiss: x,
    section: Math.max(0, sectionAt(x)),
    fuel,
  });
}

/** The lowest row of a plane in empty sky, which leaves room for ground under it. */
const LOWEST_FLIGHT = LOWEST_GROUND - REACH.y - 9;

/** `buttons`, without a dive that would end below `LOWEST_FLIGHT`. So the same buttons fly the same path later. */
function keptAloft({ flight }: ArcadeRidgeRun, buttons: number): number {
  const height = { ...flight };
  steer(height, 1, true, 0);
  while (height.descent > 0) steer(height, 0, true, 0);
  return height.fineY > LOWEST_FLIGHT * FINE ? buttons & ~Button.Down : buttons;
}

/** A flight through empty sky: where it began, and the buttons that the plane took in each step. */
export interface Flown {
  readonly from: Moment;
  readonly buttons: readonly number[];
}

/** A run in the light of `course`, with nothing to hit, which goes on to the furthest finish. */
export function emptySkyRun(course: RidgeCourse, from: Moment): ArcadeRidgeRun {
  const [{ start, region }, finish] = [course, furthestFinish(course)];
  const sky = { ...EMPTY_SKY, region, start: { ...EMPTY_SKY.start, x: start.x }, finish };
  return runFrom(sky, { ...from, fuel: FUEL.tank });
}

/** One step of such a run, which burns no fuel and drops no crate. `run.held` is what the plane took of `buttons`. */
export function stepInEmptySky(run: ArcadeRidgeRun, buttons: number): readonly GameEvent[] {
  const events = step(run, keptAloft(run, buttons) & ~Button.Fire);
  run.fuel = FUEL.tank;
  return events;
}

/** A new course's first flight with these buttons, flown on level if it is too short for a course. */
export function firstFlight(pressed: readonly number[]): Flown {
  const from = { ...EMPTY_SKY.start, fuel: EMPTY_SKY.fuel };
  const run = emptySkyRun(EMPTY_SKY, from);
  const buttons: number[] = [];
  while (!run.over && (buttons.length < pressed.length || run.plane.x < EMPTY_SKY.finish)) {
    stepInEmptySky(run, pressed[buttons.length] ?? 0);
    buttons.push(run.held);
  }
  return { from, buttons };
}

/** The trail of a recorded run. */
export function trailOf({ copies, buttons }: Tape): Trail {
  const run = copyRun(copies[0] as ArcadeRidgeRun);
  return buttons.map((held) => {
    step(run, held);
    return momentOf(run);
  });
}

/** Pixels before the cursor at which a test begins, and the level flight that it is sure of. */
const RUN_UP = { length: 96, clear: 36 } as const;

/** Where a test of the land at `cursor` begins: on the last flight's trail if that is still clear, or else in open air. */
export function startBefore(course: RidgeCourse, cursor: Point, trail: Trail): Moment {
  const first = Math.min(cursor.x, course.finish) - RUN_UP.length;
  for (let x = first; x > course.start.x + RUN_UP.clear; x -= 8) {
    if (course.boulders.some((boulder) => Math.abs(boulder.x - x) < RUN_UP.clear)) continue;
    const drift = Math.abs(windAt({ seed: 0, course }, x)) >> 2;
    const room = { x: REACH.x + RUN_UP.clear / 2, y: REACH.y + 4 + drift };
    const flown = momentAt(trail, x);
    const lowest = airIn(course, [x, x]).at(-1)?.bottom ?? 0;
    const ahead = { x: x + RUN_UP.clear / 2, y: flown?.y ?? Math.max(cursor.y, lowest - FUEL.thinAir) };
    const place = clearPlace(course, ahead, room);
    if (place)
      return { x, y: place.y, fuel: Math.max(flown?.fuel ?? course.fuel, Math.min(course.fuel, FUEL.low)) };
  }
  return { ...course.start, fuel: course.fuel };
}
