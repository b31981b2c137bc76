/** The whole course in small: its rock and things, the last flight's trail and fuel, and the part that is on screen. */

import { type Bitmap, plot } from '../../../art/bitmap.ts';
import { fillRect, line } from '../../../art/draw.ts';
import type { Ink } from '../../../art/palette.ts';
import type { Point } from '../../../collision/index.ts';
import type { RidgeCourse } from '../../../game/index.ts';
import { clamp } from '../../../game/integers.ts';
import { FUEL, groundRowAt } from '../../../game/ridge/index.ts';
import { SCREEN } from '../../../game/run.ts';
import { onChange } from '../../hud.ts';
import type { Host } from '../../layers.ts';
import { DEPTH } from '../../look.ts';
import { addSheet } from '../../pictures.ts';
import { STRIP, TOOLBAR } from '../layout.ts';

/** Where a plane was after each step, and its fuel then. */
export type Trail = readonly (Point & { readonly fuel: number })[];

/** The world's columns at the strip's two ends. */
export type Extent = readonly [left: number, right: number];

/** The strip's rows: a rim, the land, and then a tank's height of fuel. */
const LAND = { top: 1, height: 11 } as const;
const TANK = STRIP.height - LAND.top - LAND.height;

const inkOfFuel = (fuel: number): Ink => (fuel === 0 ? 'R' : fuel < FUEL.low ? 'p' : 'D');

function scaleOf([left, right]: Extent): (place: Point) => Point {
  const rows = STRIP.y - TOOLBAR.height;
  return ({ x, y }) => ({
    x: Math.floor(((x - left) * STRIP.width) / (right - left)),
    y: LAND.top + clamp(Math.floor(((y - TOOLBAR.height) * LAND.height) / rows), 0, LAND.height - 1),
  });
}

/** Fills each column of an outline from its highest row to its lowest. */
function fill(bitmap: Bitmap, corners: readonly Point[], ink: Ink): void {
  const tops = new Uint8Array(bitmap.width).fill(bitmap.height);
  const bottoms = new Uint8Array(bitmap.width);
  for (const [i, to] of corners.entries()) {
    const from = corners.at(i - 1) as Point;
    const last = Math.min(bitmap.width - 1, Math.max(from.x, to.x));
    for (let x = Math.max(0, Math.min(from.x, to.x)); x <= last; x++) {
      const y =
        from.x === to.x ? to.y : Math.round(from.y + ((to.y - from.y) * (x - from.x)) / (to.x - from.x));
      tops[x] = Math.min(tops[x] as number, y);
      bottoms[x] = Math.max(bottoms[x] as number, y);
    }
  }
  for (let x = 0; x < bitmap.width; x++)
    for (let y = tops[x] as number; y <= (bottoms[x] as number); y++) plot(bitmap, x, y, ink);
}

function drawCourse(bitmap: Bitmap, course: RidgeCourse, extent: Extent): void {
  const { ground, rocks, tunnels, cans, camps, boulders, gusts, finish } = course;
  const small = scaleOf(extent);
  const on = (x: number): Point => ({ x, y: groundRowAt(ground, x) });
  fillRect(bitmap, 0, 0, STRIP.width, STRIP.height, 'a');
  fillRect(bitmap, 0, 0, STRIP.width, LAND.top, 'd');
  for (const { left, right } of gusts) {
    const [from, to] = [small({ x: left, y: 0 }).x, small({ x: right, y: 0 }).x];
    for (let x = from; x <= to; x += 2) fillRect(bitmap, x, LAND.top, 1, LAND.height, 'F');
  }
  const [left, right] = [Math.min(extent[0], 0), Math.max(extent[1], ground.at(-1)?.x ?? 0)];
  const floor = [{ x: left, y: SCREEN }, on(left), ...ground, on(right), { x: right, y: SCREEN }];
  for (const outline of [floor, ...rocks]) fill(bitmap, outline.map(small), '3');
  for (const tunnel of tunnels) fill(bitmap, tunnel.map(small), 'p');
  for (const [places, ink] of [
    [cans, 'D'],
    [camps.map(on), 'q'],
    [boulders, 'g'],
  ] as const) {
    for (const { x, y } of places.map(small)) fillRect(bitmap, x, Math.max(LAND.top, y - 1), 2, 2, ink);
  }
  const { x } = small({ x: finish, y: 0 });
  for (let y = 0; y < 2 * LAND.height; y++)
    plot(bitmap, x + (y & 1), LAND.top + (y >> 1), (y + 1) & 2 ? 'k' : 'w');
}

/** The fuel is a graph under the trail, so its height says as much as its colour. */
function drawTrail(bitmap: Bitmap, trail: Trail, extent: Extent): void {
  const small = scaleOf(extent);
  for (let i = 0; i < trail.length; i += 3) {
    const moment = trail[i] as Trail[number];
    const [{ x, y }, rows] = [small(moment), Math.max(1, Math.ceil((TANK * moment.fuel) / FUEL.tank))];
    plot(bitmap, x, y, 'L');
    fillRect(bitmap, x, STRIP.height - TANK, 1, TANK - rows, 'a');
    fillRect(bitmap, x, STRIP.height - rows, 1, rows, inkOfFuel(moment.fuel));
  }
}

export interface StripState {
  readonly course: RidgeCourse;
  readonly extent: Extent;
  readonly trail: Trail;
  /** Places at which the course has a fault. */
  readonly faults: readonly Point[];
  /** The world's column at the screen's left edge. */
  readonly camera: number;
}

export function addStrip(host: Host): (state: StripState) => void {
  const [land, flight, marks] = [0, 1, 2].map((i) =>
    addSheet(host, STRIP.width, STRIP.height, DEPTH.hud + i),
  );
  for (const sheet of [land, flight, marks]) sheet?.image.setPosition(STRIP.x, STRIP.y);
  const showCourse = onChange((course: RidgeCourse, ...extent: [number, number]) =>
    land?.redraw((bitmap) => drawCourse(bitmap, course, extent)),
  );
  const showTrail = onChange((trail: Trail, _steps: number, ...extent: [number, number]) =>
    flight?.redraw((bitmap) => drawTrail(bitmap, trail, extent)),
  );
  return ({ course, extent, trail, faults, camera }) => {
    showCourse(course, ...extent);
    showTrail(trail, trail.length, ...extent);
    marks?.redraw((bitmap) => {
      const small = scaleOf(extent);
      const [left, right] = [camera, camera + SCREEN - 1].map((x) => small({ x, y: 0 }).x) as [
        number,
        number,
      ];
      line(bitmap, { x: left, y: 0 }, { x: right, y: 0 }, 'w');
      for (const x of [left, right]) fillRect(bitmap, x, 0, 1, STRIP.height, 'w');
      for (const { x } of faults.map(small)) fillRect(bitmap, x - 1, LAND.top, 3, LAND.height, 'R');
    });
  };
}
