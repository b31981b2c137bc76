/** The Classic mountain at its full height: as it was, then from the far side, then with peaks that hang over it. */

import type { Point } from '../../../collision/index.ts';
import { MOUNTAIN, WORLD } from '../classic.ts';
import { noFixtures, type Plan, type WrittenCourse } from '../plan.ts';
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

function section(skyline: readonly Point[], cans: Point[], aloft: Point[][] = []): Plan {
  const ground = [{ x: 0, y: PLAIN }, ...skyline, { x: RANGE.section, y: PLAIN }];
  return { ...noFixtures(), region: 0, canFuel: FUEL.can, ground, aloft, cans };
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

export const OLD_MOUNTAIN: WrittenCourse = {
  kind: 'written',
  sections: [
    section(SKYLINE, [{ x: 240, y: 120 }]),
    section(mirrored(SKYLINE), [
      { x: 20, y: 170 },
      { x: 400, y: 110 },
    ]),
    section(SKYLINE, [{ x: 10, y: 170 }], [hanging(230, 84), hanging(470, 62)]),
  ],
  start: { x: -40, y: 130 },
  fuel: FUEL.tank,
  finish: 2 * RANGE.section + 560,
};
