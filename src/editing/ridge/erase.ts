/** Erases what is at a place: a thing, a piece of a roof, or a hill. */

import type { Point } from '../../collision/index.ts';
import type { RidgeCourse } from '../../game/index.ts';
import { groundRowAt } from '../../game/ridge/index.ts';
import { SCREEN } from '../../game/run.ts';
import { cutAway, holds, type Line, LOWEST_GROUND, type Stretch, spliced, stretchOf } from './land.ts';
import { settled } from './settle.ts';
import { thingAt, without } from './things.ts';

/** Pixels to each side that are cut out of a long roof or of level ground. */
const BITE = 32;
/** Rows of a dip that is no valley yet. */
const DIP = 6;

/** Erases a thing, or rock that hangs from above: all of it, or a piece if it is wider than the screen. */
export function eraseAloft(course: RidgeCourse, at: Point): RidgeCourse | undefined {
  const thing = thingAt(course, at);
  if (thing?.kind === 'start' || thing?.kind === 'finish') return undefined;
  if (thing && thing.kind !== 'rocks') return settled(without(course, thing));
  const index = thing?.index ?? course.rocks.findLastIndex((rock) => holds(rock, at));
  const rock = course.rocks[index];
  if (!rock) return undefined;
  const [left, right] = stretchOf(rock);
  const gone: Stretch = right - left > SCREEN ? [at.x - BITE, at.x + BITE] : [left, right];
  return settled({ ...course, rocks: course.rocks.toSpliced(index, 1, ...cutAway(rock, gone)) }, gone);
}

/** The bottom of the first valley along `corners`, past any summit that they climb to first. */
function valleyOf(corners: Line): Point | undefined {
  let [top, bottom] = [corners[0], corners[0]];
  for (const corner of corners) {
    if (!top || !bottom) break;
    if (bottom.y - top.y > DIP && bottom.y - corner.y > DIP) break;
    if (corner.y < top.y) [top, bottom] = [corner, corner];
    else if (corner.y > bottom.y) bottom = corner;
  }
  return bottom;
}

/** Takes the hill at `at` down to the valleys on either side. Ground that is no hill sinks as low as it can. */
export function eraseGround(course: RidgeCourse, at: Point): RidgeCourse | undefined {
  const { ground } = course;
  const surface = groundRowAt(ground, at.x);
  if (at.y < surface || surface === LOWEST_GROUND) return undefined;
  const near = ground.filter(({ x }) => Math.abs(x - at.x) < SCREEN);
  const sides = [near.filter(({ x }) => x < at.x).reverse(), near.filter(({ x }) => x > at.x)];
  const valleys = sides.flatMap((corners) => valleyOf(corners) ?? []);
  const isHill = valleys.length === 2 && groundRowAt(valleys, at.x) > surface + DIP;
  const bank = (x: number): Point => ({ x, y: groundRowAt(ground, x) });
  const pit = [at.x - BITE, at.x + BITE].map((x) => ({ x, y: LOWEST_GROUND }));
  const part = isHill ? valleys : [bank(at.x - 2 * BITE), ...pit, bank(at.x + 2 * BITE)];
  return settled({ ...course, ground: spliced(ground, part) }, stretchOf(part));
}
