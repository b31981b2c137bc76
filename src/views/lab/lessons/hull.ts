/** Classic's nose and wing tip against Arcade's whole hull, with a peak that slips between the two. */

import { insidePolygon, type Point, point, polygon, polygonsOverlap } from '../../../collision/index.ts';
import { HULLS, NOSE, WING_TIP } from '../../../game/ridge/index.ts';
import { type Lesson, pair, plus, type Reading } from '../lesson.ts';

// biome-ignore format: a table of x and y
const CORNERS = [
  [-1, 43], [-1, 35], [9, 32], [19, 37], [31, 36], [38, 32], [42, 19], [46, 31], [52, 35], [61, 32], [68, 22],
  [77, 18], [77, 43],
] as const;

export const ROCK = polygon(CORNERS.map(([x, y]) => point(x, y)));
export const HULL = HULLS[0];

export interface Probe {
  readonly name: string;
  readonly at: Point;
  readonly inside: boolean;
}

export interface HullReading extends Reading {
  readonly plane: Point;
  readonly probes: readonly Probe[];
}

function captionFor(hull: boolean, points: boolean): string {
  if (!hull) return 'Classic tests two points of the plane. Lower it onto the sharp peak.';
  if (points) return 'A point is in the rock, so here the two points and the hull agree.';
  return 'The rock slipped past both points! Arcade tests the whole hull, and catches it.';
}

export const POINTS_AND_HULL: Lesson<HullReading> = {
  title: 'Two points or the hull',
  zoom: 3,
  start: point(36, 12),
  room: { x: 11, y: 5, width: 54, height: 32 },

  read({ to: plane }) {
    const probes = Object.entries({ Nose: NOSE, 'Wing tip': WING_TIP }).map(([name, part]): Probe => {
      const at = plus(plane, part);
      return { name, at, inside: insidePolygon(at, ROCK) };
    });
    const hit = polygonsOverlap(HULL, plane, ROCK);
    return {
      plane,
      probes,
      hit,
      rows: [
        ...probes.map(({ name, at, inside }) => [name, pair(at), inside] as const),
        ['Hull', `${HULL.points.length} edges at ${pair(plane)}`, hit],
      ],
      caption: captionFor(
        hit,
        probes.some(({ inside }) => inside),
      ),
    };
  },
};
