/** The plane in its pose, with its exhaust, and the trail that grows with the multiplier. */

import { baked } from '../../art/baked.ts';
import { type Bitmap, plot } from '../../art/bitmap.ts';
import { dither } from '../../art/draw.ts';
import { speckle } from '../../art/noise.ts';
import type { Ink } from '../../art/palette.ts';
import { PROPELLER_FRAMES, plane } from '../../art/ridge/plane.ts';
import type { Point } from '../../collision/index.ts';
import { wrap } from '../../game/integers.ts';
import { enginePower, FLIGHT, REACH, type RidgeRun, shear, type Tilt } from '../../game/ridge/index.ts';
import type { Effects } from '../effects.ts';
import { heatInks, heatOf } from '../heat.ts';
import type { Host } from '../layers.ts';
import { DEPTH, look } from '../look.ts';
import { addWorldSprites } from './fixtures.ts';

/** The engine's power, in percent, above which its exhaust burns. */
const FULL_THROTTLE = 85;

/** The plane's sprites in a pose, one for each turn of the propeller. */
export const framesOf = baked((tilt: Tilt) =>
  Array.from({ length: PROPELLER_FRAMES }, (_, i) => plane((x) => shear(x, tilt), i)),
);

/** Classic tests two points of the level plane, so there it never tilts. */
export function poseOf(run: RidgeRun): Tilt {
  return run.mode === 'classic' ? 0 : run.tilt;
}

function tailOf(run: RidgeRun): Point {
  return { x: run.plane.x - REACH.x - 1, y: run.plane.y + shear(-REACH.x, poseOf(run)) };
}

function exhaustOf(run: RidgeRun, power: number): { inks: Ink[]; every: number } {
  if (run.mode !== 'classic' && run.scraping > 0) return { inks: ['3', '2', '2', '1'], every: 1 };
  if (power > FULL_THROTTLE) return { inks: ['q', 'p', 'o', '6', '5'], every: 1 };
  return { inks: ['w', '7', '6', '5'], every: 3 };
}

export function puffExhaust(run: RidgeRun, effects: Effects): void {
  const power = enginePower(run);
  if (power === undefined || run.contact) return;
  const { inks, every } = exhaustOf(run, power);
  if (run.steps % every !== 0) return;
  effects.burst(tailOf(run), { count: 1, inks, speed: 0.15, life: 26, size: 3, gravity: -0.004 });
}

/** The trail's length in pixels at ×1 and at the top, and half its greatest width there. */
const TRAIL = { shortest: 22, longest: FLIGHT.screenX + 14, half: 7 } as const;

/** A flame along the path that `rowAt` gives for each pixel behind the tail. */
function drawFlame(
  live: Bitmap,
  tailX: number,
  rowAt: (back: number) => number,
  level: number,
  time: number,
): void {
  const [heat, inks] = [heatOf(level), heatInks(level)];
  const length = TRAIL.shortest + (TRAIL.longest - TRAIL.shortest) * Math.min(1, 2 * heat);
  for (let back = 1; back < Math.min(length, tailX + 1); back++) {
    const half = 0.6 + TRAIL.half * heat * Math.min(1, (back + 2) / 12);
    for (let off = -Math.floor(half); off <= half; off++) {
      const streak = speckle(off, Math.floor((back - time) / 6));
      const cold = 0.75 * (back / length) + 0.7 * (off / half) ** 2 + 0.3 * streak - 0.15;
      const [x, y] = [tailX - back, rowAt(back) + off];
      const ink = inks[Math.floor(Math.max(0, cold) * inks.length)];
      if (ink && dither(x, y, 3 * (1 - cold))) plot(live, x, y, ink);
    }
  }
}

export interface PlaneView {
  /** Called after each step, so that the trail follows the path flown. */
  follow(run: RidgeRun): void;
  /** Without `live`, the trail is left out. */
  draw(run: RidgeRun, live: Bitmap | undefined, camera: Point, shown: boolean): void;
}

export function addPlane(host: Host): PlaneView {
  const sprites = addWorldSprites(host, DEPTH.actors);
  /** Where the tail was in each of the latest columns. */
  const path: Point[] = [];
  const slot = (x: number): number => wrap(x, TRAIL.longest);
  return {
    follow(run) {
      const { x, y } = tailOf(run);
      // A step covers at most two columns.
      for (const column of [x - 1, x]) path[slot(column)] = { x: column, y };
    },
    draw(run, live, camera, shown) {
      const running = enginePower(run) !== undefined;
      const time = look.reducedMotion ? 0 : run.steps;
      const propeller = running ? (time >> 1) % PROPELLER_FRAMES : 0;
      sprites(camera, (put) => put(shown ? framesOf(poseOf(run))[propeller] : undefined, run.plane));
      if (!live || !shown || run.mode === 'classic' || run.phase !== 'flying' || run.multiplier < 2) return;
      const tail = tailOf(run);
      const rowAt = (back: number): number => {
        const flown = path[slot(tail.x - back)];
        return (flown?.x === tail.x - back ? flown.y : tail.y) - camera.y;
      };
      drawFlame(live, tail.x - camera.x, rowAt, run.multiplier, time);
    },
  };
}
