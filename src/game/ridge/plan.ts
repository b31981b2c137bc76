/** What a course is made of, as plain data. A section is the 640 px from one flag to the next. */

import type { Point } from '../../collision/index.ts';

/** Columns from `left` to `right`, both included. */
export interface Stretch {
  readonly left: number;
  readonly right: number;
}

export interface Gust extends Stretch {
  /** Downward, in pixels a second. */
  readonly wind: number;
}

/** What a section holds besides rock. */
export interface Fixtures {
  readonly cans: Point[];
  /** The middle of each camp's level ground. */
  readonly camps: Point[];
  /** Where boulders hang. */
  readonly boulders: Point[];
  readonly gusts: Gust[];
  /** The rich ways. Each is the line down the middle of its air, from left to right. */
  readonly tunnels: Point[][];
  /** Marks in the air that show a way to fly, and do nothing else. */
  readonly trail: Point[];
}

/** One section, in its own pixels: x is 0 at its flag. */
export interface Plan extends Fixtures {
  /** Its place in `REGIONS`, which gives its light and its scenery. */
  readonly region: number;
  /** Steps of fuel in each of its cans. */
  readonly canFuel: number;
  /** The ground's surface, from column 0 to the next flag. */
  readonly ground: Point[];
  /** The outlines of rock that does not stand on the ground. */
  readonly aloft: Point[][];
}

/** Arcade's course. The seed gives every section, without end. */
export interface SeededCourse {
  readonly kind: 'seeded';
  readonly seed: number;
  /** The column where the airfield begins. */
  readonly finish: number;
}

/** A trial's or the lesson's course. Level ground runs on before and after its sections. */
export interface WrittenCourse {
  readonly kind: 'written';
  readonly sections: readonly Plan[];
  /** Where the plane starts, and with how much fuel. */
  readonly start: Point;
  readonly fuel: number;
  /** The column at which the run ends. */
  readonly finish: number;
}

export type Course = SeededCourse | WrittenCourse;

export function noFixtures(): Fixtures {
  return { cans: [], camps: [], boulders: [], gusts: [], tunnels: [], trail: [] };
}
