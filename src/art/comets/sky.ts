/** The backdrop of Comets: a nebula, two layers of stars and a planet. Each trial has a sky of its own. */

import { type Bitmap, paint, sprite } from '../bitmap.ts';
import { shade } from '../draw.ts';
import { hills, speckle } from '../noise.ts';
import type { Ink } from '../palette.ts';

/** How thick a nebula is, from 0 to 1, at a place from its middle. A unit is the screen's width. */
const FORMS = {
  band: (_: number, y: number): number => 1 / (1 + 19.3 * y * y),
  cross: (x: number, y: number): number => 1 / (1 + 90 * Math.min(x * x, y * y)),
  shell: (x: number, y: number): number => 1 / (1 + 130 * (Math.hypot(x, y) - 0.42) ** 2),
  curtain: (x: number, y: number): number =>
    (0.45 + 0.75 * hills(34 * x + 50, 1.5 * y + 5)) / (1 + 14 * (y + 0.1 * Math.sin(7 * x)) ** 2),
  rays: (x: number, y: number): number =>
    (0.65 + 0.4 * Math.sin(18 * Math.atan2(y, x))) / (1 + x * x + y * y),
  spiral: (x: number, y: number): number => {
    const range = Math.hypot(x, 1.4 * y);
    const arms = Math.cos(2 * Math.atan2(1.4 * y, x) - 16 * Math.sqrt(range));
    return (0.75 + 0.45 * arms * Math.min(1, 8 * range)) / (0.8 + 3.5 * range * range);
  },
} as const;

type Place = readonly [x: number, y: number];

export interface Sky {
  /** Ramps of inks, darkest first. */
  readonly nebula: string;
  readonly ground: string;
  readonly air: string;
  readonly form: keyof typeof FORMS;
  /** The nebula's middle, in shares of the screen, and how steeply it falls to the right. */
  readonly middle: Place;
  readonly slope: number;
  /** In pixels. */
  readonly planet: readonly [...Place, radius: number];
  readonly ringed?: boolean;
}

/** Courses name a sky by its place here, so a new one goes at the end. Arcade moves on by one after each boss. */
// biome-ignore format: a table
export const SKIES: readonly [Sky, ...Sky[]] = [
  { nebula: 'kabc', ground: 'kabcd', air: 'bde', form: 'band',    middle: [0.5, 0.38],  slope: -0.6,  planet: [222, 322, 150] },
  { nebula: 'kaAE', ground: 'kaAB',  air: 'ABC', form: 'band',    middle: [0.5, 0.38],  slope: 0.7,   planet: [14, 276, 108] },
  { nebula: 'k1mm', ground: 'k1mn',  air: 'mno', form: 'band',    middle: [0.5, 0.38],  slope: -0.25, planet: [150, 452, 260] },
  { nebula: 'abcf', ground: 'abEF',  air: 'EFG', form: 'band',    middle: [0.5, 0.38],  slope: 0.3,   planet: [96, 390, 200] },
  { nebula: 'kabE', ground: 'k1234', air: '234', form: 'cross',   middle: [0.5, 0.5],   slope: 0.5,   planet: [44, 196, 27], ringed: true },
  { nebula: 'kabcd', ground: 'kamf', air: 'mfg', form: 'spiral',  middle: [0.5, 0.5],   slope: -0.35, planet: [262, 250, 62] },
  { nebula: 'kaEEF', ground: 'abEF', air: 'EGH', form: 'curtain', middle: [0.5, 0.24],  slope: 0.1,   planet: [120, 520, 322] },
  { nebula: 'k1mf', ground: 'k1mn',  air: 'nop', form: 'rays',    middle: [0.86, 0.92], slope: 0,     planet: [226, 244, 58] },
  { nebula: 'kaAAB', ground: 'aEBC', air: 'EFL', form: 'shell',   middle: [0.3, 0.3],   slope: 0,     planet: [206, 206, 44] },
  { nebula: 'kaAEF', ground: 'kabcd', air: 'cde', form: 'spiral', middle: [0.78, 0.24], slope: 0.5,   planet: [20, 236, 56], ringed: true },
  { nebula: 'k1123', ground: 'k1mn', air: 'mn5', form: 'shell',   middle: [0.55, 0.5],  slope: -0.5,  planet: [202, 196, 30], ringed: true },
  { nebula: 'kamfn', ground: 'k12',  air: 'mfR', form: 'curtain', middle: [0.5, 0.45],  slope: -0.7,  planet: [-6, 300, 118] },
];

const rampOf = (inks: string): Ink[] => [...inks] as Ink[];

/** Three octaves of noise, from 0 to 1. */
function clouds(x: number, y: number): number {
  return (4 * hills(x, y) + 2 * hills(2.1 * x + 7, 2.1 * y) + hills(4.7 * x, 4.7 * y + 3)) / 7;
}

export function nebula({ nebula: inks, form, middle, slope }: Sky, width: number, height = width): Bitmap {
  const [ramp, thickness] = [rampOf(inks), FORMS[form]];
  return paint(width, height, (x, y) => {
    const across = x / width - middle[0];
    const down = y / height - middle[1] - slope * across;
    const cloud = clouds(x / 46 + 20 * slope, (y - slope * x) / 30 + 9);
    const level = 4.6 * (form === 'band' ? cloud : 0.3 + 0.6 * cloud) - 0.9;
    return shade(ramp, 0.35 + thickness(across, down) * level, x, y);
  });
}

/** A planet's rings, which lie from 1.3 to 1.9 of its radius, with a gap. The far half is behind it. */
function ringInk(ground: readonly Ink[], dx: number, dy: number, radius: number): Ink | undefined {
  const below = dy + 0.3 * dx;
  const range = Math.hypot(dx, 3.6 * below) / radius;
  if (range < 1.3 || range > 1.9 || (below < 0 && Math.hypot(dx, dy) < radius)) return undefined;
  return Math.abs(range - 1.66) < 0.04 ? undefined : ground.at(range < 1.66 ? -2 : -3);
}

/** The planet on a clear ground. Its light comes from the top left, and its air glows along the limb. */
export function planet(sky: Sky, width: number, height = width): Bitmap {
  const [ground, air, [left, top, radius]] = [rampOf(sky.ground), rampOf(sky.air), sky.planet];
  return paint(width, height, (x, y) => {
    const [dx, dy] = [x - left, y - top];
    const depth = radius - Math.sqrt(dx * dx + dy * dy);
    const ring = sky.ringed ? ringInk(ground, dx, dy, radius) : undefined;
    if (ring || depth < -4) return ring;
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
