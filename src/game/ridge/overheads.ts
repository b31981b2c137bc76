/** The landforms with rock over the plane's head: arches, forks and overhangs. */

import type { Point } from '../../collision/index.ts';
import { divide } from '../integers.ts';
import { roll } from '../random.ts';
import { along, around, groundTo, type Land, roughLine } from './land.ts';
import { FUEL, hardness } from './tuning.ts';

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

export function arch(land: Land, from: Point, to: Point): void {
  const middle = along(from, to, roll(land.random, 45, 55));
  const [half, y] = [roll(land.random, 14, 20), middle.y - hardness('arch', land.section)];
  slab(land, { x: middle.x - half, y }, { x: middle.x + half, y }, roll(land.random, 16, 22));
}

/** A long slab, with open sky above it and a tunnel that pays richly below. */
export function fork(land: Land, from: Point, to: Point): void {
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

/** Rock that hangs from above the screen, to `gap` pixels over the ground. Answers with its lowest corner. */
export function overhang(land: Land, from: Point, to: Point, gap: number): Point {
  const middle = roll(land.random, 52, 58);
  const [entry, foot, exit] = [-17, 0, 17].map((offset) => along(from, to, middle + offset)) as [
    Point,
    Point,
    Point,
  ];
  const tip = { x: foot.x, y: foot.y - gap };
  const near = { x: entry.x, y: entry.y - gap - 3 };
  const far = { x: exit.x, y: exit.y - gap - 2 };
  const [left, right] = [
    { x: from.x, y: 0 },
    { x: to.x, y: 0 },
  ];
  groundTo(land, entry);
  groundTo(land, exit, 1);
  land.aloft.push([left, ...roughLine(land, left, near, 6), tip, far, ...roughLine(land, far, right, 6)]);
  return tip;
}

export function rockfall(land: Land, from: Point, to: Point): void {
  const tip = overhang(land, from, to, roll(land.random, 54, 64));
  land.boulders.push({ x: tip.x, y: tip.y + 7 });
}
