/** Short ways to write the examples' polygons. */

import { point, polygon } from '../../src/collision/index.ts';

export const ORIGIN = point(0, 0);

/** From corners written as in SVG: `'0,0 4,0 0,4'`. */
export function shape(corners) {
  return polygon(corners.split(' ').map((corner) => point(...corner.split(',').map(Number))));
}

/** Clockwise from the top left, so edges 0 to 3 are its top, right, bottom and left. */
export function box(left, top, right, bottom) {
  return polygon([point(left, top), point(right, top), point(right, bottom), point(left, bottom)]);
}

/** Teeth between y = 0 and 10, on a back at `back`. */
export function comb(teeth, back) {
  const line = Array.from({ length: teeth }, (_, i) => point(10 * i, i % 2 ? 0 : 10));
  return polygon([...line, point(10 * teeth, back), point(0, back)]);
}

/** A regular polygon about the origin. */
export function round(corners, radius) {
  const angles = Array.from({ length: corners }, (_, i) => (2 * Math.PI * i) / corners);
  return polygon(
    angles.map((angle) => point(Math.round(radius * Math.cos(angle)), Math.round(radius * Math.sin(angle)))),
  );
}
