/** The shapes that the range is built from. Each carries the ground on from one valley to the next. */

import type { Point } from '../../collision/index.ts';
import { divide } from '../integers.ts';
import { chance, roll } from '../random.ts';
import { along, around, groundTo, type Land } from './land.ts';
import { arch, fork, overhang, rockfall } from './overheads.ts';
import { hardness } from './tuning.ts';

const HIGHEST_PEAK = 88;

/** A summit whose sides have `steepness` percent of the section's steepest slope. */
function summit(land: Land, from: Point, to: Point, steepness: number): Point {
  const steepest = hardness(land.roofed ? 'caveSlope' : 'slope', land.section);
  const slope = divide(steepest * steepness * roll(land.random, 85, 100), 10_000);
  const { x } = along(from, to, roll(land.random, 42, 58));
  const sides = [from, to].map((foot) => foot.y - divide(slope * Math.abs(x - foot.x), 100));
  return { x, y: Math.max(HIGHEST_PEAK, ...sides) };
}

function hill(land: Land, from: Point, to: Point, steepness = 100): void {
  groundTo(land, summit(land, from, to, steepness));
}

/** A hill that ends in a lip, with the rock cut away beneath it. */
function crag(land: Land, from: Point, to: Point): void {
  const top = summit(land, from, to, 100);
  groundTo(land, top);
  land.ground.push(...around(top, [13, 1], [15, 5], [8, 9], [7, 15], [13, 21]));
}

function spire(land: Land, foot: Point, percent: number): void {
  const tall = divide(hardness('spire', land.section) * roll(land.random, percent - 20, percent), 100);
  const [waist, lean] = [-divide(tall, 2), roll(land.random, -2, 2)];
  groundTo(land, { x: foot.x - 16, y: foot.y });
  // biome-ignore format: up the near side, over the tip, and down
  land.ground.push(...around(
    foot, [-8, -7], [-6, waist], [lean - 4, waist - 3], [lean - 3, 4 - tall], [lean, -tall],
    [lean + 3, 3 - tall], [lean + 4, waist + 1], [7, waist + 5], [8, -6], [16, 0],
  ));
}

type Build = (land: Land, from: Point, to: Point) => void;

/** A landform with a gust over it, which lifts or drops the plane. */
function windy(build: Build): Build {
  return (land, from, to) => {
    build(land, from, to);
    const wind = hardness('gust', land.section) * (chance(land.random, 50) ? 1 : -1);
    land.gusts.push({ left: from.x + 10, right: to.x - 10, wind });
  };
}

interface Form {
  /** Its share of a section's length. */
  readonly width: number;
  readonly build: Build;
}

const FORMS = {
  hill: { width: 2, build: hill },
  mountain: { width: 4, build: hill },
  dune: { width: 2, build: (land, from, to) => hill(land, from, to, 70) },
  crag: { width: 2, build: crag },
  spire: {
    width: 2,
    build: (land, from, to) => spire(land, along(from, to, roll(land.random, 44, 52)), 100),
  },
  needles: {
    width: 4,
    build(land, from, to) {
      spire(land, along(from, to, 28), 80);
      spire(land, along(from, to, 68), 100);
    },
  },
  arch: { width: 2, build: arch },
  fork: { width: 4, build: fork },
  overhang: {
    width: 2,
    build: (land, from, to) =>
      overhang(land, from, to, hardness('arch', land.section), hardness('hump', land.section)),
  },
  rockfall: { width: 2, build: rockfall },
  gust: { width: 2, build: windy((land, from, to) => hill(land, from, to, 55)) },
  squall: {
    width: 2,
    build: windy((land, from, to) =>
      overhang(land, from, to, hardness('squall', land.section), hardness('hump', land.section)),
    ),
  },
} as const satisfies Record<string, Form>;

export type Landform = keyof typeof FORMS;

export function widthOf(landform: Landform): number {
  return FORMS[landform].width;
}

/** Builds a landform between the ground's end so far and the valley `to`. */
export function raise(land: Land, landform: Landform, to: Point): void {
  FORMS[landform].build(land, land.ground.at(-1) ?? to, to);
  groundTo(land, to);
}
