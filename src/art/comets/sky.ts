/** The backdrop of Comets: a nebula, two layers of stars and a planet's limb, in a new hue after each boss. */

import { type Bitmap, paint, sprite } from '../bitmap.ts';
import { shade } from '../draw.ts';
import { hills, speckle } from '../noise.ts';
import type { Ink } from '../palette.ts';

export interface Sky {
  /** Ramps, darkest first. */
  readonly nebula: readonly Ink[];
  readonly ground: readonly Ink[];
  readonly air: readonly Ink[];
  readonly planet: { readonly x: number; readonly y: number; readonly radius: number };
  /** How steeply the nebula's band falls to the right. */
  readonly slope: number;
}

// biome-ignore format: a table
export const SKIES: readonly [Sky, ...Sky[]] = [
  { nebula: ['k', 'a', 'b', 'c'], ground: ['k', 'a', 'b', 'c', 'd'], air: ['b', 'd', 'e'], planet: { x: 222, y: 322, radius: 150 }, slope: -0.6 },
  { nebula: ['k', 'a', 'A', 'E'], ground: ['k', 'a', 'A', 'B'], air: ['A', 'B', 'C'], planet: { x: 14, y: 276, radius: 108 }, slope: 0.7 },
  { nebula: ['k', '1', 'm', 'm'], ground: ['k', '1', 'm', 'n'], air: ['m', 'n', 'o'], planet: { x: 150, y: 452, radius: 260 }, slope: -0.25 },
  { nebula: ['a', 'b', 'c', 'f'], ground: ['a', 'b', 'E', 'F'], air: ['E', 'F', 'G'], planet: { x: 96, y: 390, radius: 200 }, slope: 0.3 },
];

/** Three octaves of noise, from 0 to 1. */
function clouds(x: number, y: number): number {
  return (4 * hills(x, y) + 2 * hills(2.1 * x + 7, 2.1 * y) + hills(4.7 * x, 4.7 * y + 3)) / 7;
}

export function nebula({ nebula: ramp, slope }: Sky, size: number): Bitmap {
  return paint(size, size, (x, y) => {
    const across = (y - 0.38 * size - slope * (x - size / 2)) / (0.36 * size);
    const band = 1 / (1 + across * across * 2.5);
    const cloud = clouds(x / 46 + 20 * slope, (y - slope * x) / 30 + 9);
    return shade(ramp, 0.35 + band * (4.6 * cloud - 0.9), x, y);
  });
}

/** The planet in a clear square. Its light comes from the top left, and its air glows along the limb. */
export function planet({ ground, air, planet: { x: left, y: top, radius } }: Sky, size: number): Bitmap {
  return paint(size, size, (x, y) => {
    const [dx, dy] = [x - left, y - top];
    const depth = radius - Math.sqrt(dx * dx + dy * dy);
    if (depth < -4) return undefined;
    const light = Math.max(0, (-0.55 * dx - 0.83 * dy) / radius);
    if (depth < 0) return shade(['k', 'w'], light * (0.6 + depth / 7), x, y) === 'w' ? air[0] : undefined;
    if (depth < 2) return shade(air, light * (2.3 - depth * 0.8), x, y);
    // Stretching the noise by the root of the depth packs the weather toward the limb, as on a sphere.
    const weather = clouds((dx + 0.3 * dy) / 26 + 40, Math.sqrt(depth * radius) / 9);
    const level = light * (0.25 + 1.15 * weather) * Math.max(0, 1 - depth / 84) + 0.7 / depth;
    return shade(ground, level * (ground.length - 1), x, y);
  });
}

const TWINKLE = ['3', '4', '6', '4'] as const;

/** The far stars, in frames that twinkle. */
export function farStars(size: number): Bitmap[] {
  return TWINKLE.map((_, frame) =>
    paint(size, size, (x, y) => {
      const luck = speckle(x, y) * 1000;
      if (luck > 2.6) return undefined;
      return luck > 1 ? (luck > 1.8 ? 'd' : '3') : TWINKLE[(frame + x) % TWINKLE.length];
    }),
  );
}

/** A near star, from dim to bright and back. */
export function nearStar(): Bitmap[] {
  const dim = sprite(['6']);
  const mid = sprite(['.d.', 'd7d', '.d.']);
  const bright = sprite(['..c..', '..e..', 'cewec', '..e..', '..c..']);
  return [dim, dim, mid, bright, mid];
}
