/** The shapes that the range is built from. Each carries the ground on from one valley to the next. */

import type { Point } from '../../collision/index.ts';
import { between, divide } from '../integers.ts';
import { chance, type Random, roll } from '../random.ts';
import { FUEL, hardness, STORM } from './tuning.ts';

/** Columns from `left` to `right`. */
export interface Stretch {
  readonly left: number;
  readonly right: number;
}

/** What a section holds besides rock, in its own pixels. */
export interface Fixtures {
  readonly cans: Point[];
  /** The middle of each camp's level ground. */
  readonly camps: Point[];
  /** Where boulders hang. */
  readonly boulders: Point[];
  readonly gusts: (Stretch & { readonly wind: number })[];
  /** The tight routes of forks: all that is below `top`. Each is entered at the row `mouth`. */
  readonly lodes: (Stretch & { readonly top: number; readonly mouth: number })[];
}

/** A section while it is being built. */
export interface Land extends Fixtures {
  readonly section: number;
  readonly random: Random;
  /** The ground's surface so far, from left to right. */
  readonly ground: Point[];
  /** The outlines of rock that does not stand on the ground. */
  readonly aloft: Point[][];
}

const HIGHEST_PEAK = 88;
const CORNER_SPACING = 17;

/** The corners after `from`, up to `to`, of a line that strays by up to `rough` rows. */
export function roughLine({ random }: Land, from: Point, to: Point, rough: number): Point[] {
  const parts = divide(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)), CORNER_SPACING);
  const corners = Array.from({ length: Math.max(0, parts - 1) }, (_, i) => ({
    x: between(from.x, to.x, i + 1, parts),
    y: between(from.y, to.y, i + 1, parts) + roll(random, -rough, rough),
  }));
  return [...corners, to];
}

function groundTo(land: Land, to: Point, rough = 2): void {
  land.ground.push(...roughLine(land, land.ground.at(-1) ?? to, to, rough));
}

/** The place `percent` of the way along the straight line between two valleys. */
function along(from: Point, to: Point, percent: number): Point {
  return { x: between(from.x, to.x, percent, 100), y: between(from.y, to.y, percent, 100) };
}

/** Corners given as pairs of offsets from `origin`. */
function around(origin: Point, ...offsets: (readonly [number, number])[]): Point[] {
  return offsets.map(([x, y]) => ({ x: origin.x + x, y: origin.y + y }));
}

/** A summit whose sides have `steepness` percent of the section's steepest slope. */
function summit(land: Land, from: Point, to: Point, steepness: number): Point {
  const slope = divide(hardness('slope', land.section) * steepness * roll(land.random, 85, 100), 10_000);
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

/** Rock in the air, whose underside runs from `left` to `right`. */
function slab(land: Land, left: Point, right: Point, thick: number): void {
  const [nose, tail] = [around(left, [-9, -7], [-4, 4 - thick]), around(right, [5, 5 - thick], [9, -6])];
  const near = { x: left.x + 8, y: left.y - thick };
  const far = { x: right.x - 6, y: right.y - thick };
  land.aloft.push([
    ...nose,
    near,
    ...roughLine(land, near, far, 2),
    ...tail,
    right,
    ...roughLine(land, right, left, 1),
  ]);
}

function arch(land: Land, from: Point, to: Point): void {
  const middle = along(from, to, roll(land.random, 45, 55));
  const [half, y] = [roll(land.random, 14, 20), middle.y - hardness('arch', land.section)];
  slab(land, { x: middle.x - half, y }, { x: middle.x + half, y }, roll(land.random, 16, 22));
}

/** A long slab, with open sky above it and a tunnel that pays richly below. */
function fork(land: Land, from: Point, to: Point): void {
  const gap = hardness('tunnel', land.section);
  const [entry, exit] = [along(from, to, 26), along(from, to, 80)];
  const middle = along(entry, exit, 50);
  groundTo(land, entry);
  groundTo(land, exit, 1);
  slab(land, { x: entry.x, y: entry.y - gap }, { x: exit.x, y: exit.y - gap }, 20);
  const [top, mouth] = [Math.min(entry.y, exit.y) - gap, entry.y - divide(gap, 2)];
  land.lodes.push({ left: entry.x, right: exit.x, top, mouth });
  land.cans.push({ x: middle.x, y: middle.y - FUEL.canHeight - 2 });
}

/** Rock that hangs from above the screen, down to `gap` pixels over the ground. Answers with its tip. */
function overhang(land: Land, from: Point, to: Point, gap: number): Point {
  const foot = along(from, to, roll(land.random, 50, 58));
  const tip = { x: foot.x, y: foot.y - gap };
  const left = { x: from.x, y: 0 };
  const near = { x: tip.x - 14, y: tip.y - 5 };
  const far = { x: tip.x + 13, y: tip.y - 4 };
  const right = { x: to.x, y: 0 };
  land.aloft.push([left, ...roughLine(land, left, near, 6), tip, far, ...roughLine(land, far, right, 6)]);
  return tip;
}

function rockfall(land: Land, from: Point, to: Point): void {
  const tip = overhang(land, from, to, roll(land.random, 74, 92));
  land.boulders.push({ x: tip.x, y: tip.y + 7 });
}

function gust(land: Land, from: Point, to: Point): void {
  hill(land, from, to, 55);
  land.gusts.push({
    left: from.x + 10,
    right: to.x - 10,
    wind: chance(land.random, 50) ? STORM.gust : -STORM.gust,
  });
}

interface Form {
  /** Its share of a section's length. */
  readonly width: number;
  readonly build: (land: Land, from: Point, to: Point) => void;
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
    build: (land, from, to) => overhang(land, from, to, hardness('arch', land.section) + 4),
  },
  rockfall: { width: 2, build: rockfall },
  gust: { width: 2, build: gust },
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
