/** The Classic mountain at its full height: as it was, then from the far side, then with peaks that hang over it. */

import type { Point } from '../../../collision/index.ts';
import type { RidgeCourse } from '../../course.ts';
import { MOUNTAIN, WORLD } from '../classic.ts';
import { FUEL, RANGE } from '../tuning.ts';

/** The Classic world is taller than the screen, so the mountain stands this much higher. */
const RAISED = 60;
const PLAIN = 220;
const MARGIN = (RANGE.section - WORLD.width) / 2;

const SKYLINE = MOUNTAIN.points
  .filter(({ y }) => y < WORLD.height)
  .map(({ x, y }) => ({ x: x + MARGIN, y: y - RAISED }));

function mirrored(line: readonly Point[]): Point[] {
  return line.map(({ x, y }) => ({ x: RANGE.section - x, y })).reverse();
}

/** The skyline of one of the three mountains, and the plain up to the next. */
function mountain(number: number, skyline: readonly Point[]): Point[] {
  return [...skyline, { x: RANGE.section, y: PLAIN }].map(({ x, y }) => ({
    x: x + number * RANGE.section,
    y,
  }));
}

/** A peak that hangs from above the screen, with its tip at (x, y). */
function hanging(x: number, y: number): Point[] {
  return [
    { x: x - 60, y: 0 },
    { x: x - 5, y: y - 5 },
    { x, y },
    { x: x + 5, y: y - 5 },
    { x: x + 60, y: 0 },
  ];
}

export const OLD_MOUNTAIN: RidgeCourse = {
  stage: 'ridge',
  name: 'old-mountain',
  region: 0,
  start: { x: -40, y: 130 },
  finish: 1840,
  fuel: FUEL.tank,
  canFuel: FUEL.can,
  ground: [
    { x: 0, y: PLAIN },
    ...mountain(0, SKYLINE),
    ...mountain(1, mirrored(SKYLINE)),
    ...mountain(2, SKYLINE),
  ],
  rocks: [hanging(1510, 84), hanging(1750, 62)],
  tunnels: [],
  cans: [
    { x: 240, y: 120 },
    { x: 660, y: 170 },
    { x: 1040, y: 110 },
    { x: 1290, y: 170 },
  ],
  camps: [],
  boulders: [],
  gusts: [],
};
