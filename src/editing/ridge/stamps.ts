/** Stamps the game's own landforms on a course, sized so that each reaches the place that was pressed. */

import type { Point } from '../../collision/index.ts';
import type { RidgeCourse } from '../../game/index.ts';
import { clamp } from '../../game/integers.ts';
import { createRandom } from '../../game/random.ts';
import { groundRowAt, type Land, type Landform, raise, widthOf } from '../../game/ridge/index.ts';
import {
  inWorld,
  LAST_COLUMN,
  type Line,
  overlap,
  rightward,
  type Stretch,
  spliced,
  stretchOf,
} from './land.ts';
import { settled } from './settle.ts';

/** Pixels for each of a landform's shares of a section, and the section whose slopes and gaps it has. */
const SHARE = 56;
const SECTION = 10;
/** The row of the level ground on which a landform is built before it is fitted to the course. */
const PLAIN = 200;
/** A press with fewer rows than this above the ground asks for no particular height. */
const LOWEST_SUMMIT = 16;

function built(landform: Landform, from: Point, to: Point, seed: number): Land {
  const lists = { aloft: [], cans: [], camps: [], boulders: [], gusts: [], tunnels: [] };
  const land: Land = {
    ...lists,
    section: SECTION,
    region: 0,
    canFuel: 0,
    random: createRandom(seed),
    ground: [from],
  };
  raise(land, landform, to);
  return land;
}

function builtOnPlain(landform: Landform, seed: number): Land {
  return built(landform, { x: 0, y: PLAIN }, { x: widthOf(landform) * SHARE, y: PLAIN }, seed);
}

const highest = (line: Line): Point => line.reduce((top, corner) => (corner.y < top.y ? corner : top));

type Stamp = (course: RidgeCourse, at: Point, seed: number) => RidgeCourse | undefined;

/** The higher of the ground and `part`, over the columns of `part`. */
function raised(ground: Line, part: Line): Point[] {
  const [left, right] = stretchOf(part);
  const kept = ground.filter(({ x }) => left < x && x < right && !part.some((corner) => corner.x === x));
  const corners = part.map(({ x, y }) => ({ x, y: Math.min(y, groundRowAt(ground, x)) }));
  return [...corners, ...kept.filter(({ x, y }) => y < groundRowAt(part, x))].sort((a, b) => a.x - b.x);
}

/** Ground with its summit at `at`. One that `widens` as it grows keeps its slopes. It lowers nothing. */
function summit(landform: Landform, widens: boolean): Stamp {
  return (course, at, seed) => {
    const whole = builtOnPlain(landform, seed).ground;
    const shape = widens ? whole : whole.filter(({ x }) => Math.abs(x - highest(whole).x) < SHARE / 2);
    const top = highest(shape);
    const under = (x: number): Point => ({ x, y: groundRowAt(course.ground, x) });
    const asked = under(at.x).y - at.y;
    const foot = Math.max(...shape.map(({ y }) => y));
    const tall = asked < LOWEST_SUMMIT ? 1 : asked / (foot - top.y);
    const columnOf = (x: number): number => Math.round(at.x + (x - top.x) * (widens ? Math.max(1, tall) : 1));
    const [left, right] = stretchOf(shape);
    const base = [left, top.x, right].map((x) => under(columnOf(x)));
    const part = shape.map(({ x, y }) => ({
      x: columnOf(x),
      y: groundRowAt(base, columnOf(x)) - (foot - y) * tall,
    }));
    const ground = spliced(course.ground, raised(course.ground, rightward(part)));
    return settled({ ...course, ground }, stretchOf(part));
  };
}

function withRock(course: RidgeCourse, outline: Line): RidgeCourse | undefined {
  const rock = outline.map((corner) => inWorld(corner));
  return settled({ ...course, rocks: [...course.rocks, rock] }, stretchOf(rock));
}

/** The middle of a rock `half` pixels to each side, as near to column `x` as the world allows. */
const fitted = (x: number, half: number): number => clamp(x, half, LAST_COLUMN - half);

const overhang: Stamp = (course, at, seed) => {
  const [shape = []] = builtOnPlain('overhang', seed).aloft;
  const [tip, half] = [Math.max(...shape.map(({ y }) => y)), stretchOf(shape)[1] / 2];
  const [middle, wide] = [fitted(at.x, 2 * half), 0.7 + at.y / tip];
  const outline = shape.map(({ x, y }) => ({ x: middle + (x - half) * wide, y: (y * at.y) / tip }));
  return withRock(course, rightward(outline));
};

const island: Stamp = (course, at, seed) => {
  const [shape = []] = builtOnPlain('arch', seed).aloft;
  const [left, right] = stretchOf(shape);
  const by = { x: fitted(at.x, right - left) - ((left + right) >> 1), y: at.y - highest(shape).y - 9 };
  return withRock(
    course,
    shape.map(({ x, y }) => ({ x: x + by.x, y: y + by.y })),
  );
};

/** A landform with a golden tunnel, on the ground as it lies. A column has one tunnel, so others there give way. */
function fork(landform: Landform): Stamp {
  return (course, at, seed) => {
    const half = (widthOf(landform) * SHARE) / 2;
    const stretch: Stretch = [fitted(at.x, half) - half, fitted(at.x, half) + half];
    const [from, to] = stretch.map((x) => ({ x, y: groundRowAt(course.ground, x) })) as [Point, Point];
    const { ground, aloft, tunnels } = built(landform, from, to, seed);
    const isApart = (line: Line): boolean =>
      !tunnels.some((made) => overlap(stretchOf(made), stretchOf(line)));
    const land = {
      ground: spliced(course.ground, ground),
      rocks: [...course.rocks, ...aloft],
      tunnels: [...course.tunnels.filter(isApart), ...tunnels],
    };
    return settled({ ...course, ...land }, stretch);
  };
}

/** `seed` chooses one of a landform's shapes, and stays the same while it is dragged into place. */
export const STAMPS = {
  hill: summit('hill', true),
  mountain: summit('mountain', true),
  crag: summit('crag', true),
  spire: summit('spire', false),
  overhang,
  island,
  arch: fork('arch'),
  bore: fork('bore'),
  gate: fork('gate'),
} as const satisfies Record<string, Stamp>;

/** A long slab with a golden tunnel under it. */
export const stampTunnel: Stamp = fork('tunnel');
