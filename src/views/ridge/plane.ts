/** The plane in its pose, with its exhaust and the sparks that it throws from rock. */

import { baked } from '../../art/baked.ts';
import type { Ink } from '../../art/palette.ts';
import { PROPELLER_FRAMES, plane } from '../../art/ridge/plane.ts';
import type { Terrain } from '../../art/ridge/terrain.ts';
import type { Point } from '../../collision/index.ts';
import { clamp } from '../../game/integers.ts';
import { enginePower, REACH, type RidgeRun, SKIM, shear, type Tilt, tiltOf } from '../../game/ridge/index.ts';
import type { Effects } from '../effects.ts';
import type { Host } from '../layers.ts';
import { DEPTH, look } from '../look.ts';
import { addWorldSprites } from './fixtures.ts';

/** The engine's power, in percent, above which its exhaust burns. */
const FULL_THROTTLE = 85;

/** By closeness: the nearer the rock, the hotter the sparks. */
const SPARKS: readonly (readonly Ink[])[] = [
  ['p', 'o', 'n'],
  ['q', 'p', 'o', 'R'],
  ['w', 'w', 'q', 'p', 'o'],
];

/** Classic tests two points of the level plane, so there it never tilts. */
export function poseOf(run: RidgeRun): Tilt {
  return run.mode !== 'classic' ? tiltOf(run.flight.descent) : 0;
}

export function puffExhaust(run: RidgeRun, effects: Effects): void {
  const power = enginePower(run);
  if (power === undefined || run.contact || run.steps % (power > FULL_THROTTLE ? 1 : 3) !== 0) return;
  const tail = { x: run.plane.x - REACH.x - 1, y: run.plane.y + 1 + shear(-REACH.x, poseOf(run)) };
  const inks: Ink[] = power > FULL_THROTTLE ? ['q', 'p', 'o', '6', '5'] : ['w', '7', '6', '5'];
  effects.burst(tail, { count: 1, inks, speed: 0.15, life: 26, size: 3, gravity: -0.004 });
}

/** The pixel of rock that is nearest to the plane's centre, among the columns about it. */
function nearestRock(terrain: Terrain, plane: Point): Point {
  const reach = REACH.x + SKIM.bands[0].gap;
  let nearest = { ...plane, distance: Number.POSITIVE_INFINITY };
  for (let x = plane.x - reach; x <= plane.x + reach; x += 2) {
    const { ground, aloft } = terrain.columnAt(x);
    for (const { top, bottom } of [...ground, ...aloft]) {
      const y = clamp(plane.y, top, bottom);
      const distance = Math.hypot(x - plane.x, y - plane.y);
      if (distance < nearest.distance) nearest = { x, y, distance };
    }
  }
  return nearest;
}

/** Sparks leap from the nearest rock toward the plane. */
export function throwSparks(terrain: Terrain, plane: Point, closeness: number, effects: Effects): void {
  const rock = nearestRock(terrain, plane);
  const drift = { x: -0.2, y: Math.sign(plane.y - rock.y) * (0.4 + 0.25 * closeness) };
  const inks = SPARKS[closeness - 1] ?? [];
  effects.burst(rock, { count: closeness, inks, speed: 0.8, life: 20, size: 2, drift, gravity: 0.04 });
}

export const framesOf = baked((tilt: Tilt) =>
  Array.from({ length: PROPELLER_FRAMES }, (_, i) => plane((x) => shear(x, tilt), i)),
);

export function addPlane(host: Host): (run: RidgeRun, camera: Point, shown: boolean) => void {
  const sprites = addWorldSprites(host, DEPTH.actors);
  return (run, camera, shown) =>
    sprites(camera, (put) => {
      const spins = enginePower(run) !== undefined && !look.reducedMotion;
      const propeller = spins ? (run.steps >> 1) % PROPELLER_FRAMES : 0;
      if (shown) put(framesOf(poseOf(run))[propeller], run.plane);
    });
}
