/** What a section of the range is made of. A section is the 640 px from one flag to the next, and x is 0 at its flag. */

import type { Point, Polygon } from '../../collision/index.ts';
import type { Gust } from '../course.ts';

/** All of a section but its rock. */
interface Contents {
  /** Its place in `REGIONS`, which gives its light and its scenery. */
  readonly region: number;
  /** Steps of fuel in each of its cans. */
  readonly canFuel: number;
  readonly cans: Point[];
  /** The middle of each camp's level ground. */
  readonly camps: Point[];
  /** Where boulders hang. */
  readonly boulders: Point[];
  readonly gusts: Gust[];
  /** The rich ways. Each is the line down the middle of its air, from left to right. */
  readonly tunnels: Point[][];
}

/** A section as plain data: laid out from a seed, or cut from a written course. */
export interface Layout extends Contents {
  /** The ground's surface, from column 0 to the next flag. */
  readonly ground: Point[];
  /** The outlines of rock that does not stand on the ground. */
  readonly aloft: Point[][];
}

/** A section with its rock prepared for `collision/`. */
export interface Section extends Contents {
  readonly number: number;
  /** Where its own (0, 0) lies in the world. */
  readonly origin: Point;
  /** The row of the ground at its flag. */
  readonly shelf: number;
  /** Whether it is the airfield. */
  readonly runway: boolean;
  /** The ground, then any rock above it. */
  readonly rocks: readonly Polygon[];
}
