/** The shapes that the range is built from. Each carries the ground on from one valley to the next. */

import type { Point } from '../../collision/index.ts';
import type { Gust } from '../course.ts';
import { divide } from '../integers.ts';
import { chance, roll } from '../random.ts';
import { arch, bore, gate, tunnel } from './forks.ts';
import { along, around, groundTo, type Land, layFloor, lifted, raised, roughLine } from './land.ts';
import { hardness, RANGE, STORM } from './tuning.ts';

/** In percent. A mountain is so tall that a steeper one could not be climbed from first sight. */
const STEEPEST_MOUNTAIN = 86;

/** A summit whose sides have `steepness` percent of the section's steepest slope. */
function summit(land: Land, from: Point, to: Point, steepness: number): Point {
  const slope = divide(hardness('slope', land.section) * steepness * roll(land.random, 85, 100), 10_000);
  const { x } = along(from, to, roll(land.random, 42, 58));
  const sides = [from, to].map((foot) => foot.y - divide(slope * Math.abs(x - foot.x), 100));
  return { x, y: Math.max(RANGE.highestPeak, ...sides) };
}

function hill(land: Land, from: Point, to: Point, steepness = 100): void {
  groundTo(land, summit(land, from, to, steepness));
}

/** A tall summit, with a shoulder on the way up and a lesser peak on the way down. */
function mountain(land: Land, from: Point, to: Point): void {
  const top = summit(
    land,
    from,
    to,
    Math.min(110, divide(100 * STEEPEST_MOUNTAIN, hardness('slope', land.section))),
  );
  const shoulder = lifted(along(from, top, roll(land.random, 35, 60)), roll(land.random, 3, 8));
  const saddle = lifted(along(top, to, roll(land.random, 25, 45)), -roll(land.random, 8, 12));
  const [ledge, lesser] = [...around(shoulder, [16, -1]), ...around(saddle, [18, -5])] as [Point, Point];
  for (const corner of [shoulder, ledge, top, saddle, lesser]) groundTo(land, corner);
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

function needles(land: Land, from: Point, to: Point): void {
  spire(land, lifted(along(from, to, 32), roll(land.random, 10, 20)), 80);
  spire(land, lifted(along(from, to, 62), roll(land.random, 16, 28)), 100);
}

function calmedBefore(overhang: Point, gust: Gust): Gust {
  return gust.wind > 0 ? gust : { ...gust, right: Math.min(gust.right, overhang.x - STORM.calm) };
}

/** Rock that hangs from above the screen, to `gap` pixels over the ground. Returns its underside's middle. */
function hang(land: Land, from: Point, to: Point, gap: number, hump: number): Point {
  land.gusts.splice(0, land.gusts.length, ...land.gusts.map((gust) => calmedBefore(from, gust)));
  const centre = roll(land.random, 52, 58);
  const floor = layFloor(land, along(from, to, centre - 22), along(from, to, centre + 22), hump);
  const [near, middle, far] = raised(floor, gap);
  const [left, right] = [lifted(from, from.y), lifted(to, to.y)];
  land.aloft.push([left, ...roughLine(land, left, near, 5), middle, far, ...roughLine(land, far, right, 5)]);
  return middle;
}

function overhang(land: Land, from: Point, to: Point): void {
  hang(land, from, to, hardness('overhang', land.section), hardness('hump', land.section));
}

function rockfall(land: Land, from: Point, to: Point): void {
  land.boulders.push(lifted(hang(land, from, to, roll(land.random, 54, 62), 0), -7));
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

/** Each landform's share of a section's length, and how it is built. */
const FORMS = {
  knoll: { width: 1, build: hill },
  hill: { width: 2, build: hill },
  mountain: { width: 4, build: mountain },
  dune: { width: 2, build: (land, from, to) => hill(land, from, to, 70) },
  crag: { width: 2, build: crag },
  spire: {
    width: 2,
    build: (land, from, to) =>
      spire(land, lifted(along(from, to, roll(land.random, 48, 56)), roll(land.random, 8, 22)), 100),
  },
  needles: { width: 4, build: needles },
  arch: { width: 2, build: arch },
  tunnel: { width: 3, build: tunnel },
  bore: { width: 4, build: bore },
  gate: { width: 2, build: gate },
  overhang: { width: 2, build: overhang },
  rockfall: { width: 2, build: rockfall },
  gust: { width: 2, build: windy((land, from, to) => hill(land, from, to, 55)) },
  squall: { width: 2, build: windy(overhang) },
} as const satisfies Record<string, { width: number; build: Build }>;

export type Landform = keyof typeof FORMS;

export function widthOf(landform: Landform): number {
  return FORMS[landform].width;
}

/** Builds a landform between the ground's end so far and the valley `to`. */
export function raise(land: Land, landform: Landform, to: Point): void {
  FORMS[landform].build(land, land.ground.at(-1) ?? to, to);
  groundTo(land, to);
}
