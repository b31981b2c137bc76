/** Grows rock round a flight through empty sky, and puts cans on its path where the fuel needs them. */

import type { Point } from '../../collision/index.ts';
import { type RidgeCourse, step } from '../../game/index.ts';
import { clamp } from '../../game/integers.ts';
import { createRandom } from '../../game/random.ts';
import { FUEL, groundRowAt, HULLS, REACH, spansAt } from '../../game/ridge/index.ts';
import { SCREEN } from '../../game/run.ts';
import { emptySkyRun, type Flown, momentOf, runFrom, stepInEmptySky, type Trail } from './flight.ts';
import {
  cutAway,
  furthestFinish,
  isRoof,
  LAST_COLUMN,
  LIMITS,
  type Line,
  LOWEST_GROUND,
  overlap,
  type Stretch,
  spliced,
  stretchOf,
} from './land.ts';
import { settled } from './settle.ts';
import { eased, type Relief, skyline } from './skyline.ts';

export const GROWTHS = ['floor', 'roof', 'both'] as const;

/** Pixels of air between the flight and the summits, from the tightest to the widest. */
export const GAPS = [3, 6, 10, 16, 24] as const;

export interface Growth {
  readonly rock: (typeof GROWTHS)[number];
  readonly gap: number;
}

// biome-ignore format: a table
const RELIEFS = {
  floor: { edge: 12, summits: [4, 15], slopes: [45, 80], rough: 6, deepest: LOWEST_GROUND },
  plain: { edge: 24, summits: [4, 9], slopes: [12, 30], rough: 3, deepest: LOWEST_GROUND },
  roof: { edge: 12, summits: [3, 10], slopes: [60, 85], rough: 8, deepest: SCREEN - 4 },
} as const satisfies Record<string, Relief>;

/** The highest row of the plain under a roof. */
const PLAIN = 198;
/** Pixels over which new land joins the old. */
const JOIN = 40;

/** The highest and the lowest row that the hull reached in each column. */
function sweep(course: RidgeCourse, { from, buttons }: Flown) {
  const run = emptySkyRun(course, from);
  const [tops, bottoms]: [number[], number[]] = [[], []];
  for (const held of buttons) {
    stepInEmptySky(run, held);
    for (let dx = -REACH.x; dx <= REACH.x; dx++) {
      const spans = spansAt(HULLS[run.tilt], Math.min(dx, REACH.x - 1));
      const [i, { y }] = [run.plane.x - from.x + REACH.x + dx, run.plane];
      tops[i] = Math.min(tops[i] ?? SCREEN, y + (spans[0]?.top ?? 0));
      bottoms[i] = Math.max(bottoms[i] ?? 0, y + (spans.at(-1)?.bottom ?? 0));
    }
  }
  // Between two steps the hull also crosses the columns beside.
  const around = (rows: number[], x: number): number[] => {
    const i = clamp(x - from.x + REACH.x, 2, rows.length - 2);
    // The ground's first corner also stands for all the columns before it.
    return rows.slice(x === 0 ? 0 : i - 1, i + 2).filter(Number.isFinite);
  };
  const top = (x: number): number => Math.min(...around(tops, x));
  return { end: run.plane.x, top, bottom: (x: number): number => Math.max(...around(bottoms, x)) };
}

/** A roof that was cut off in column `cut` slopes down from there, instead of facing the plane as a wall. */
function bevelled(roof: Line, cut: number): Line {
  if (stretchOf(roof)[0] !== cut) return roof;
  const lowest = (x: number): number => Math.floor(((x - cut) * RELIEFS.roof.slopes[0]) / 100);
  return roof
    .filter(({ x, y }) => y === 0 || lowest(x) > 0)
    .map(({ x, y }) => ({ x, y: Math.min(y, lowest(x)) }));
}

/** The course without all that lies in a stretch, but for its ground. */
function cleared(course: RidgeCourse, stretch: Stretch): RidgeCourse {
  const outside = (left: number, right = left): boolean => !overlap([left, right], stretch);
  return {
    ...course,
    rocks: course.rocks.flatMap((rock) =>
      isRoof(rock)
        ? cutAway(rock, stretch).map((piece) => bevelled(piece, stretch[1]))
        : outside(...stretchOf(rock))
          ? [rock]
          : [],
    ),
    tunnels: course.tunnels.filter((line) => outside(...stretchOf(line))),
    cans: course.cans.filter(({ x }) => outside(x)),
    camps: course.camps.filter((x) => outside(x - JOIN / 2, x + JOIN / 2)),
    boulders: course.boulders.filter(({ x }) => outside(x)),
    gusts: course.gusts.filter(({ left, right }) => outside(left, right)),
  };
}

/** Flies the course again, and leaves a can wherever the warning would come on before the end. */
function refuelled(course: RidgeCourse, { from, buttons }: Flown): [RidgeCourse, Trail] {
  const run = runFrom(course, from.x === course.start.x ? { ...from, fuel: course.fuel } : from);
  const cans: Point[] = [];
  const trail = buttons.map((held, i) => {
    step(run, held);
    const wouldLast = run.fuel + run.fuelRate * (buttons.length - i) > FUEL.low / 2;
    const isSpaced = run.plane.x > Math.max(0, (cans.at(-1) ?? from).x + 2 * REACH.x);
    if (run.fuel <= FUEL.low && !wouldLast && isSpaced && course.cans.length + cans.length < LIMITS.cans) {
      cans.push(run.plane);
      run.fuel = Math.min(FUEL.tank, run.fuel + course.canFuel);
    }
    return momentOf(run);
  });
  return [{ ...course, cans: [...course.cans, ...cans] }, trail];
}

export interface Grown {
  readonly course: RidgeCourse;
  readonly trail: Trail;
}

/** New land in place of the stretch that was flown over. Undefined if a course cannot hold so much. */
export function grow(base: RidgeCourse, flown: Flown, { rock, gap }: Growth): Grown | undefined {
  const { from, buttons } = flown;
  const { end, top, bottom } = sweep(base, flown);
  const random = createRandom(end, buttons.length);
  const [isFirst, isLast] = [from.x <= base.start.x, end + JOIN >= base.finish];
  const left = isFirst ? 0 : Math.max(0, from.x - 2 * REACH.x);
  const right = Math.min(LAST_COLUMN - JOIN, end + (isLast ? SCREEN : 2 * REACH.x));
  const joined: Stretch = [left - JOIN, right + JOIN];

  const floorLimit = (x: number): number => Math.max(bottom(x) + gap, rock === 'roof' ? PLAIN : 0);
  const floor = skyline(floorLimit, [left, right], RELIEFS[rock === 'roof' ? 'plain' : 'floor'], random);
  const [before, after] = joined.map((x) => ({ x, y: groundRowAt(base.ground, x) })) as [Point, Point];
  const part = [...(before.x > 0 ? [before] : []), ...floor, after];
  // The old ground beyond gives way as far as it must, so that neither join is a cliff.
  const ground = spliced(
    base.ground,
    eased([...part, ...base.ground.filter(({ x }) => x > after.x)], part.length),
  );

  const roofOver = (): Line => {
    // A roof that begins in mid-course slopes down from the top of the screen.
    const mouth = (x: number): number => RELIEFS.roof.deepest - (x - left);
    const limit = (x: number): number => Math.max(SCREEN - top(x) + gap, isFirst ? 0 : mouth(x));
    const teeth = skyline(limit, [left, right], RELIEFS.roof, random).map(({ x, y }) => ({
      x,
      y: SCREEN - y,
    }));
    return [{ x: Math.max(0, left - RELIEFS.roof.edge), y: 0 }, ...teeth, { x: after.x, y: 0 }];
  };
  const bare = cleared(base, joined);
  const rocks = rock === 'floor' ? bare.rocks : [...bare.rocks, roofOver()];
  const land = settled(
    { ...bare, ground, rocks, finish: Math.max(base.finish, Math.min(end, furthestFinish(base))) },
    joined,
  );
  if (!land) return undefined;
  const [fuelled, trail] = refuelled(land, flown);
  const course = settled(fuelled);
  return course && { course, trail };
}
