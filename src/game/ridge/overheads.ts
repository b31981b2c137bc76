/** The landforms with rock over the plane's head: arches, forks and overhangs. */

import type { Point } from '../../collision/index.ts';
import { divide } from '../integers.ts';
import { roll } from '../random.ts';
import { along, around, groundTo, type Land, roughLine } from './land.ts';
import type { Gust } from './plan.ts';
import { FUEL, hardness, STORM } from './tuning.ts';

/** The two ends of a passage, and its middle. */
type Passage = readonly [entry: Point, middle: Point, exit: Point];

function lifted({ x, y }: Point, rows: number): Point {
  return { x, y: y - rows };
}

function roofOver([entry, middle, exit]: Passage, gap: number): Passage {
  return [lifted(entry, gap), lifted(middle, gap), lifted(exit, gap)];
}

/** Lays the floor of a passage, whose middle is `hump` rows higher than its ends. */
function layFloor(land: Land, entry: Point, exit: Point, hump: number): Passage {
  const middle = lifted(along(entry, exit, 50), hump);
  groundTo(land, entry);
  groundTo(land, middle, 1);
  groundTo(land, exit, 1);
  return [entry, middle, exit];
}

/** Rock in the air, with this underside. */
function slab(land: Land, [left, middle, right]: Passage, thick: number): void {
  const [nose, tail] = [around(left, [-9, -7], [-4, 4 - thick]), around(right, [5, 5 - thick], [9, -6])];
  const [near, crest, far] = roofOver(
    [{ ...left, x: left.x + 8 }, middle, { ...right, x: right.x - 6 }],
    thick,
  );
  const back = [near, ...roughLine(land, near, crest, 2), ...roughLine(land, crest, far, 2)];
  const belly = [right, ...roughLine(land, right, middle, 1), ...roughLine(land, middle, left, 1)];
  land.aloft.push([...nose, ...back, ...tail, ...belly]);
}

export function arch(land: Land, from: Point, to: Point): void {
  const half = roll(land.random, 12, 16);
  const floor = layFloor(land, along(from, to, 50 - half), along(from, to, 50 + half), 4);
  slab(land, roofOver(floor, hardness('arch', land.section)), roll(land.random, 16, 22));
}

/** A long slab, with open sky above it and a tunnel that pays richly below. */
export function fork(land: Land, from: Point, to: Point): void {
  const gap = hardness('tunnel', land.section);
  const floor = layFloor(land, along(from, to, 26), along(from, to, 80), hardness('hump', land.section));
  const [, middle] = floor;
  slab(land, roofOver(floor, gap), 20);
  land.tunnels.push([...roofOver(floor, divide(gap, 2))]);
  land.cans.push(lifted(middle, FUEL.canHeight + 2));
}

function calmedBefore(overhang: Point, gust: Gust): Gust {
  return gust.wind > 0 ? gust : { ...gust, right: Math.min(gust.right, overhang.x - STORM.calm) };
}

/** Rock that hangs from above the screen, to `gap` pixels over the ground. Answers with its underside's middle. */
export function overhang(land: Land, from: Point, to: Point, gap: number, hump: number): Point {
  land.gusts.splice(0, land.gusts.length, ...land.gusts.map((gust) => calmedBefore(from, gust)));
  const centre = roll(land.random, 52, 58);
  const floor = layFloor(land, along(from, to, centre - 24), along(from, to, centre + 24), hump);
  const [near, middle, far] = roofOver(floor, gap);
  const [left, right] = [
    { x: from.x, y: 0 },
    { x: to.x, y: 0 },
  ];
  land.aloft.push([left, ...roughLine(land, left, near, 5), middle, far, ...roughLine(land, far, right, 5)]);
  return middle;
}

export function rockfall(land: Land, from: Point, to: Point): void {
  const { x, y } = overhang(land, from, to, roll(land.random, 50, 60), 0);
  land.boulders.push({ x, y: y + 7 });
}
