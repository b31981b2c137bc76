/** The backdrop's layers: a banded sky with its sun, clouds, and far ranges. All but the sky repeat. */

import { type Bitmap, createBitmap, paint, plot } from '../bitmap.ts';
import { dither, fillRect, shade } from '../draw.ts';
import { hills, speckle } from '../noise.ts';
import type { FarRange, Scenery } from './scenery.ts';

/** The width after which clouds and ranges repeat. */
export const REPEAT = 480;
const HORIZON = 140;
/** The rows of a far range, from its top, over which the haze thickens. */
const HAZE = { from: 32, to: 62 } as const;

/** Flattens a level toward whole numbers, so that a ramp shows as bands with dithered seams. */
export function banded(level: number): number {
  const whole = Math.floor(level);
  return whole + Math.max(0, Math.min(1, (level - whole - 0.5) * 2.2 + 0.5));
}

export function sky({ sky: bands, sun }: Scenery, size: number): Bitmap {
  return paint(size, size, (x, y) => {
    const beyond = Math.sqrt((x - sun.x) ** 2 + (y - sun.y) ** 2) - sun.radius;
    if (beyond < 0) return shade(sun.inks, -beyond / 3, x, y);
    // A rim keeps the sun apart from its glow where a palette has few shades.
    if (beyond < 1) return bands.at(-2);
    const glow = 1.1 / (1 + beyond / 12);
    return shade(bands, banded((y / HORIZON) * (bands.length - 1) + glow - 0.2), x, y);
  });
}

/** Flat-bottomed banks, each a row of puffs that is highest in the middle. */
export function clouds({ clouds: ramp }: Scenery): Bitmap {
  const bitmap = createBitmap(REPEAT, 104);
  for (let bank = 0; bank < 7; bank++) {
    const base = 46 + ((bank * 3) % 7) * 9;
    const [left, width] = [bank * 68, 34 + Math.floor(speckle(bank, 3) * 38)];
    for (let i = 0; i < width; i++) {
      const swell = Math.sin((Math.PI * (i + 1)) / (width + 1));
      const puff = Math.abs(Math.sin(i / 3.6 + 4 * hills(i / 14, bank)));
      const tall = Math.ceil(swell * swell * ((width * (140 - base)) / 640) + swell * puff * 4);
      const x = (left + i) % REPEAT;
      for (let up = swell > 0.7 ? -1 : 0; up < tall; up++) {
        plot(bitmap, x, base - up, shade(ramp, banded(0.5 + (1.7 * up) / (tall + 1)), x, up));
      }
    }
  }
  return bitmap;
}

interface Peak {
  /** The summit, with `y` counted from the range's top. */
  readonly x: number;
  readonly y: number;
}

function paintPeak(bitmap: Bitmap, peak: Peak, { slope, flat, shadow, lit, snow }: FarRange): void {
  const spine = Array.from(
    { length: HAZE.to },
    (_, y) => (hills(y / 4, peak.y) - 0.6) * (y - peak.y) * 0.7 - flat / 2,
  );
  const reach = flat + Math.ceil(HAZE.to / slope);
  for (let across = -reach; across <= reach; across++) {
    const x = (peak.x + across + REPEAT) % REPEAT;
    const fall = Math.max(0, Math.abs(across) - flat) * slope;
    const skyline = Math.ceil(peak.y + fall + Math.min(fall / 3 + 1, 7) * hills(across / 4, peak.y));
    const snowline = 12 + 9 * hills(x / 3, 0);
    for (let y = skyline; y < HAZE.to; y++) {
      // A mesa shows its layers.
      const sunny = across < (spine[y] ?? 0) !== (flat > 8 && y % 7 === 6 && speckle(x >> 3, y) < 0.6);
      if (snow && y < snowline) plot(bitmap, x, y, sunny ? snow : lit);
      else plot(bitmap, x, y, sunny ? lit : shadow);
    }
  }
}

/** The row from which a range is nothing but haze, and hides all that is behind it. */
export function hazeRow({ top }: FarRange): number {
  return top + HAZE.to;
}

/** The range, from its `top` row down to the row `foot`. Lower peaks stand in front. */
export function farRange(range: FarRange, foot: number): Bitmap {
  const { top, spacing, haze } = range;
  const bitmap = createBitmap(REPEAT, foot - top);
  const peaks = Array.from({ length: REPEAT / spacing }, (_, i) => ({
    x: Math.floor((i + 0.7 * speckle(i, top)) * spacing),
    y: Math.floor(speckle(top, i) * 12) + (i % 2) * 11,
  }));
  for (const peak of peaks.toSorted((a, b) => a.y - b.y)) paintPeak(bitmap, peak, range);
  for (let y = HAZE.from; y < HAZE.to; y++) {
    const share = (y - HAZE.from) / (HAZE.to - HAZE.from);
    for (let x = 0; x < REPEAT; x++) if (dither(x, y, share)) plot(bitmap, x, y, haze);
  }
  fillRect(bitmap, 0, HAZE.to, REPEAT, bitmap.height, haze);
  return bitmap;
}
