/** The landforms that offer two ways: a roomy one, and a golden tunnel that pays richly. */

import type { Point } from '../../collision/index.ts';
import { clamp, divide } from '../integers.ts';
import { roll } from '../random.ts';
import { along, around, type Land, layFloor, lifted, type Passage, raised, roughLine } from './land.ts';
import { hardness } from './tuning.ts';

/** The highest row of rock that has a roomy way over it. */
const HIGHEST_SLAB = 76;
/** Rows of a plain slab, and pixels by which it tapers past each end of its tunnel. */
const SLAB = { thick: 16, taper: 14 } as const;

/** Rock in the air, with this underside. Its ends taper, so that a plane a little off line scrapes by. */
function slab(land: Land, [left, middle, right]: Passage, crest: number = SLAB.thick): void {
  const [near, far] = [lifted(left, SLAB.thick - 2), lifted(right, SLAB.thick - 2)];
  const top = lifted(middle, crest);
  land.aloft.push([
    ...around(left, [-SLAB.taper, -7]),
    near,
    ...roughLine(land, near, top, 2),
    ...roughLine(land, top, far, 2),
    ...around(right, [SLAB.taper, -7], [0, 0]),
    ...roughLine(land, right, middle, 1),
    ...roughLine(land, middle, left, 1),
  ]);
}

function tunnelOver(land: Land, floor: Passage, crest?: number): void {
  const gap = hardness('tunnel', land.section);
  slab(land, raised(floor, gap), crest);
  land.tunnels.push([...raised(floor, divide(gap, 2))]);
}

/** A tunnel on the ground. Where that is high, its floor dips to leave room over the slab. */
function lowTunnel(land: Land, entry: Point, exit: Point, hump: number): Passage {
  const highest = HIGHEST_SLAB + SLAB.thick + hardness('tunnel', land.section) + hump;
  const [near, far] = [entry, exit].map(({ x, y }) => ({ x, y: Math.max(y, highest) })) as [Point, Point];
  return layFloor(land, near, far, hump);
}

export function arch(land: Land, from: Point, to: Point): void {
  const half = roll(land.random, 13, 18);
  const rise = roll(land.random, 4, 18);
  const [entry, exit] = [along(from, to, 52 - half), along(from, to, 52 + half)];
  tunnelOver(land, lowTunnel(land, lifted(entry, rise), lifted(exit, rise), 3));
}

export function tunnel(land: Land, from: Point, to: Point): void {
  const [entry, exit] = [
    along(from, to, roll(land.random, 24, 30)),
    along(from, to, roll(land.random, 72, 80)),
  ];
  tunnelOver(land, lowTunnel(land, entry, exit, hardness('hump', land.section)));
}

/** A mountain with a tunnel through it, halfway up. The roomy way is over its summit. */
export function bore(land: Land, from: Point, to: Point): void {
  const climb = roll(land.random, 14, 26);
  const [entry, exit] = [lifted(along(from, to, 33), climb), lifted(along(from, to, 75), climb)];
  const floor = lowTunnel(land, entry, exit, -roll(land.random, 0, hardness('hump', land.section)));
  const room = floor[1].y - hardness('tunnel', land.section) - HIGHEST_SLAB;
  tunnelOver(land, floor, clamp(room, SLAB.thick, 50));
}

/** Two rocks high in the sky, with the tunnel between them. The roomy way is along the ground. */
export function gate(land: Land, from: Point, to: Point): void {
  const gap = hardness('tunnel', land.section);
  const [entry, exit] = [along(from, to, 36), along(from, to, 76)];
  const sunk = [entry, exit].map(({ x, y }) => ({ x, y: Math.max(y, 172) })) as [Point, Point];
  const floor = layFloor(land, ...sunk, 0);
  const sill = raised(floor, roll(land.random, 62, 68));
  slab(land, sill);
  tunnelOver(land, raised(sill, SLAB.thick));
  land.cans.push(lifted(sill[1], SLAB.thick + divide(gap, 2)));
}
