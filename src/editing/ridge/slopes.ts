/** What each slope would do to a plane that flew into it level, at cruise. The rules' own test decides. */

import type { Point } from '../../collision/index.ts';
import type { RidgeCourse } from '../../game/index.ts';
import { FLIGHT, isShallow } from '../../game/ridge/index.ts';
import { isInRock, type Line, overlap, type Stretch, stretchOf } from './land.ts';
import { sidesOf } from './sculpt.ts';

export interface Slope {
  readonly from: Point;
  readonly to: Point;
  /** From the rock into the air. */
  readonly normal: Point;
  readonly crashes: boolean;
}

/** `up` is 1 for a line with air above it, and −1 for one with air below. */
function slopesOf(line: Line, up: number, stretch: Stretch): Slope[] {
  const slopes: Slope[] = [];
  line.forEach((to, i) => {
    const from = line[i - 1];
    if (!from || !overlap([from.x, to.x], stretch)) return;
    const normal = { x: up * (to.y - from.y), y: up * (from.x - to.x) };
    if (normal.x < 0)
      slopes.push({ from, to, normal, crashes: !isShallow({ x: FLIGHT.cruise, y: 0 }, normal) });
  });
  return slopes;
}

/** The edges in a stretch that face the oncoming plane. It can meet no others in level flight. */
export function slopesIn({ ground, rocks }: RidgeCourse, stretch: Stretch): Slope[] {
  const sides = rocks.filter((rock) => overlap(stretchOf(rock), stretch)).map(sidesOf);
  return [
    ...slopesOf(ground, 1, stretch),
    ...sides.flatMap(([upper, under]) => [...slopesOf(upper, 1, stretch), ...slopesOf(under, -1, stretch)]),
  ];
}

/** Pixels along a slope from one mark to the next. */
const MARK_PITCH = 11;

/** Places along the slopes in a stretch, but for those that other rock buries. */
export function slopeMarks(course: RidgeCourse, stretch: Stretch): (Point & Pick<Slope, 'crashes'>)[] {
  return slopesIn(course, stretch).flatMap(({ from, to, normal, crashes }) => {
    const length = Math.hypot(normal.x, normal.y);
    const count = Math.max(Number(crashes), Math.round(length / MARK_PITCH));
    const along = (i: number, out: number): Point => ({
      x: Math.round(from.x + ((to.x - from.x) * (i + 0.5)) / count + (normal.x * out) / length),
      y: Math.round(from.y + ((to.y - from.y) * (i + 0.5)) / count + (normal.y * out) / length),
    });
    const exposed = [...Array(count).keys()].filter((i) => !isInRock(course, along(i, 2)));
    return exposed.map((i) => ({ ...along(i, -3), crashes }));
  });
}
