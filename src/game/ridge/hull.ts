/** The plane's outline in each pose, about its centre. */

import { type Polygon, point, polygon } from '../../collision/index.ts';
import { clamp, divide } from '../integers.ts';

/** From a full climb to a full dive. */
export const TILTS = [-2, -1, 0, 1, 2] as const;
export type Tilt = (typeof TILTS)[number];

/** Pixels from the centre to the nose or the tail, and to the wing tip. */
export const REACH = { x: 11, y: 5 } as const;

// biome-ignore format: a table of x and y, clockwise from the fin
const CORNERS = [
  [-11, -5], [-8, -5], [-6, -2], [-3, -2], [-1, -4], [3, -4], [5, -2], [7, -2], [8, -2], [10, -3], [11, 0], [10, 3],
  [8, 2], [7, 2], [5, 2], [3, 2], [1, 5], [-3, 5], [-3, 2], [-6, 2], [-11, 1],
] as const;

/** The rows by which a pose moves the plane's column `x`. The sprite is sheared by the same. */
export function shear(x: number, tilt: Tilt): number {
  const rows = clamp(divide(Math.abs(x) - 2, 3), 0, Math.abs(tilt));
  return x * tilt < 0 ? 0 - rows : rows;
}

/** The pose for a rate of descent in pixels a second. */
export function tiltOf(descent: number): Tilt {
  return clamp(divide(descent, 22), -2, 2) as Tilt;
}

export const HULLS = Object.fromEntries(
  TILTS.map((tilt) => [tilt, polygon(CORNERS.map(([x, y]) => point(x, y + shear(x, tilt))))]),
) as Record<Tilt, Polygon>;
