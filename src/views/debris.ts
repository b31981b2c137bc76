/** Sparks, smoke and splinters: specks that fly out from a place, shrink and go through their inks. */

import type { Bitmap } from '../art/bitmap.ts';
import { fillRect } from '../art/draw.ts';
import type { Ink } from '../art/palette.ts';
import type { Point } from '../collision/index.ts';
import { look } from './look.ts';

/** Speeds are in pixels a step. */
export interface Burst {
  readonly count: number;
  /** The inks that each speck goes through as it ages. */
  readonly inks: readonly Ink[];
  /** The fastest that a speck flies outward. */
  readonly speed: number;
  /** The most steps that a speck lasts. */
  readonly life: number;
  /** The width of a new speck. It shrinks to one pixel. */
  readonly size?: number;
  readonly drift?: Point;
  readonly gravity?: number;
}

export interface Debris {
  burst(at: Point, burst: Burst): void;
  tick(): void;
  draw(live: Bitmap, camera: Point): void;
}

interface Speck {
  x: number;
  y: number;
  dx: number;
  dy: number;
  age: number;
  readonly life: number;
  readonly burst: Burst;
}

const MOST_SPECKS = 240;
const DRAG = 0.96;

function createSpeck({ x, y }: Point, burst: Burst): Speck {
  const angle = Math.random() * 2 * Math.PI;
  const speed = burst.speed * (0.3 + 0.7 * Math.random());
  const dx = Math.cos(angle) * speed + (burst.drift?.x ?? 0);
  const dy = Math.sin(angle) * speed + (burst.drift?.y ?? 0);
  return { x, y, dx, dy, age: 0, life: burst.life * (0.5 + 0.5 * Math.random()), burst };
}

function move(speck: Speck): void {
  speck.x += speck.dx;
  speck.y += speck.dy;
  speck.dx *= DRAG;
  speck.dy = speck.dy * DRAG + (speck.burst.gravity ?? 0);
  speck.age += 1;
}

export function createDebris(): Debris {
  let specks: Speck[] = [];
  return {
    burst(at, burst) {
      const wanted = look.reducedMotion ? Math.ceil(burst.count / 3) : burst.count;
      const count = Math.min(wanted, MOST_SPECKS - specks.length);
      for (let i = 0; i < count; i++) specks.push(createSpeck(at, burst));
    },
    tick() {
      specks.forEach(move);
      specks = specks.filter(({ age, life }) => age < life);
    },
    draw(live, camera) {
      for (const { x, y, age, life, burst } of specks) {
        const size = Math.ceil((burst.size ?? 1) * (1 - age / life));
        const ink = burst.inks[Math.floor((burst.inks.length * age) / life)] ?? 'w';
        fillRect(
          live,
          Math.round(x - size / 2) - camera.x,
          Math.round(y - size / 2) - camera.y,
          size,
          size,
          ink,
        );
      }
    },
  };
}
