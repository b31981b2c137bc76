/** The bosses. Each body is cut from the very polygon that the rules test, and given a face. */

import { type Bitmap, inkAt, outlined, paint, type Rows, recolour, sprite, stamp } from '../bitmap.ts';
import { dither, shade } from '../draw.ts';
import { INKS, type Ink } from '../palette.ts';
import { MACE_OPEN, MACE_SHUT, PRISM_OPEN, PRISM_SHUT, TWIN_OPEN, TWIN_SHUT } from './faces.ts';

interface Place {
  readonly x: number;
  readonly y: number;
}

export interface Hull {
  /** Clockwise about its centre. */
  readonly corners: readonly Place[];
  covers(pixel: Place): boolean;
}

/** The frames of every boss, in order. */
export const POSES = ['shut', 'open', 'blink', 'hurt', 'ghost'] as const;
export type Pose = (typeof POSES)[number];

const REACH = 24;

/** The edge that a pixel lies under: how far out toward it (0 to 1), and how it faces the light (−1 to 1). */
function facetOf(corners: readonly Place[], { x, y }: Place): { out: number; light: number } {
  for (const [i, b] of corners.entries()) {
    const a = corners.at(i - 1) ?? b;
    if (a.x * y - a.y * x < 0 || x * b.y - y * b.x < 0) continue;
    const [nx, ny] = [b.y - a.y, a.x - b.x];
    return {
      out: (x * nx + y * ny) / (a.x * nx + a.y * ny),
      light: -(0.6 * nx + 0.8 * ny) / Math.hypot(nx, ny),
    };
  }
  return { out: 0, light: 0 };
}

/** A body with a bevel from `table` (0 to 1) out to its edges, a rounded middle, and a face on that. */
function body({ corners, covers }: Hull, ramp: readonly Ink[], table: number, face: Rows): Bitmap {
  const top = ramp.length - 1;
  const cut = paint(2 * REACH + 1, 2 * REACH + 1, (x, y) => {
    const pixel = { x: x - REACH, y: y - REACH };
    if (!covers(pixel)) return undefined;
    const { out, light } = facetOf(corners, pixel);
    if (out < table) return shade(ramp, top * (0.5 - (pixel.x + pixel.y) / 50), x, y);
    const rim = out > 0.9 && light > -0.2 ? 1 : 0;
    return shade(ramp, Math.round(top * (0.45 + 0.45 * light)) + rim, x, y);
  });
  const features = sprite(face);
  stamp(cut, features, REACH - (features.width >> 1), REACH - (features.height >> 1));
  return outlined(cut, 'k');
}

function poses(shut: Bitmap, open: Bitmap, blink: Partial<Record<Ink, Ink>>): Bitmap[] {
  const white = Object.fromEntries(INKS.map((ink) => [ink, ink === 'k' ? 'R' : 'q']));
  const ghost = paint(shut.width, shut.height, (x, y) => (dither(x, y, 0.5) ? inkAt(shut, x, y) : undefined));
  return [shut, open, recolour(open, blink), recolour(open, white), ghost];
}

export const BOSS_ART = {
  mace: (hull: Hull): Bitmap[] =>
    poses(
      body(hull, ['1', '2', '3', '4', '6', '7'], 0, MACE_SHUT),
      body(hull, ['m', 'n', 'n', 'o', 'p', 'q'], 0, MACE_OPEN),
      { R: 'o' },
    ),
  prism: (hull: Hull): Bitmap[] =>
    poses(
      body(hull, ['E', 'F', 'G', 'H', 'w'], 0.64, PRISM_SHUT),
      body(hull, ['c', 'f', 'f', 'g', 'q'], 0.64, PRISM_OPEN),
      { R: 'o' },
    ),
  twins: (hull: Hull): Bitmap[] =>
    poses(
      body(hull, ['c', 'd', 'd', 'e', 'U'], 0.74, TWIN_SHUT),
      body(hull, ['m', 'n', 'o', 'p', 'q'], 0.74, TWIN_OPEN),
      { R: 'n' },
    ),
} as const;
