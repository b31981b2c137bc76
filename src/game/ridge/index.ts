/** Ridge: a plane flies low over polygon mountains. */

import { divide } from '../integers.ts';
import { ARCADE_RIDGE } from './arcade.ts';
import { CLASSIC_RIDGE, type ClassicRidgeRun, SPEED } from './classic.ts';
import { REGIONS } from './regions.ts';
import type { ArcadeRidgeRun } from './state.ts';
import { FLIGHT, RANGE } from './tuning.ts';

export { BOULDER, BOULDER_REACH } from './boulders.ts';
export { type ClassicRidgeRun, MOUNTAIN, NOSE, SPEED, WING_TIP, WORLD } from './classic.ts';
export { remembered, type Span, spansAt } from './columns.ts';
export { campsNear } from './crates.ts';
export { clip, groundBetween, groundRowAt, hasArea } from './cut.ts';
export { ridgeFaults } from './faults.ts';
export { type Flight, fly, type Height, pixelOf, steer } from './flight.ts';
export { cansNear, isLowOnFuel, isUpHigh } from './fuel.ts';
export { HULLS, REACH, shear, TILTS, type Tilt, tiltOf } from './hull.ts';
export type { Land } from './land.ts';
export { type Landform, raise, widthOf } from './landforms.ts';
export { LESSON_TRAIL } from './lesson.ts';
export { placeInRegion, REGIONS } from './regions.ts';
export type { Section } from './section.ts';
export { closenessOf } from './skim.ts';
export type { ArcadeRidgeRun, Boulder } from './state.ts';
export {
  fixturesNear,
  placed,
  sectionAt,
  sectionOf,
  sectionsNear,
  type TerrainSource,
  tunnelRowAt,
  windAt,
} from './terrain.ts';
export { isShallow } from './touch.ts';
export { RIDGE_TRIALS } from './trials/index.ts';
export { CRATES, FINE, FLIGHT, FUEL, LANDING, PASS, RANGE, SCRAPE, SKIM } from './tuning.ts';

export type RidgeRun = ClassicRidgeRun | ArcadeRidgeRun;

export const RIDGE = { arcade: ARCADE_RIDGE, classic: CLASSIC_RIDGE };

/** The section at which each region begins. */
export const REGION_STARTS = REGIONS.map(({ id }, i) => ({ id, section: i * RANGE.sectionsPerRegion }));

/** How hard the engine works, in percent. Undefined while it is silent. */
export function enginePower(run: RidgeRun): number | undefined {
  if (run.mode === 'classic') return divide(100 * run.speed, SPEED.most);
  if (run.fuel === 0 || run.phase === 'wrecked' || run.phase === 'parked') return undefined;
  return divide(100 * run.flight.speed, FLIGHT.fast);
}

/** The replay that the title shows: a bot among the spires. */
export const DEMO =
  'A00562_ra7-6-0-3_1tg9_15o_bfozi_FcJBCoAgFATQmXT6SmoSgWCLlnWATtCi-x-pejwrHY-AmOpRXQDPnkf9KX7UGjHzZkehUnJ-B8072KLtGohcaFrJOAUpvym2tJ2uYciZOUSZkHyeqtzZw3xpCQmZ6cmx-s75ssy-WZi6mZnLmgA12z8qva';
