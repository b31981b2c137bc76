/** Classic's nose and wing tip against Arcade's whole hull, with a peak that slips between the two. */

import { fillRect, outline } from '../../../art/draw.ts';
import {
  insidePolygon,
  locatePoint,
  type Point,
  point,
  polygon,
  polygonsOverlap,
} from '../../../collision/index.ts';
import { HULLS, NOSE, REACH, WING_TIP } from '../../../game/ridge/index.ts';
import { dot, type Figure, lens, plus, put } from '../figure.ts';
import { type Page, pair, type Reading } from '../page.ts';
import { dimmedPlane, landscape } from '../scenery.ts';

const ZOOM = 3;
const shown = lens(ZOOM);

// biome-ignore format: a table of x and y
const CORNERS = [
  [-1, 43], [-1, 35], [9, 32], [19, 37], [31, 36], [38, 32], [42, 19], [46, 31], [52, 35], [61, 32], [68, 22],
  [77, 18], [77, 43],
] as const;

export const ROCK = polygon(CORNERS.map(([x, y]) => point(x, y)));
const HULL = HULLS[0];

interface Probe {
  readonly name: string;
  readonly at: Point;
  /** By Classic's half-open rule, which counts only part of the outline. */
  readonly inside: boolean;
  readonly onOutline: boolean;
}

interface HullReading extends Reading {
  readonly plane: Point;
  readonly probes: readonly Probe[];
}

function captionFor(hull: boolean, probes: readonly Probe[]): string {
  if (!hull) return 'Classic tests two points of the plane. Bring its belly onto the sharp peak.';
  if (probes.some(({ inside }) => inside))
    return 'A point counts as in the rock, so here the two points and the hull agree.';
  if (probes.some(({ onOutline }) => onOutline))
    return 'A point is on the outline, which Classic counts as outside here. The hull hits.';
  return 'The rock slipped past both points! Arcade tests the whole hull, and catches it.';
}

export const POINTS_AND_HULL: Page<HullReading> = {
  title: 'Two points or the hull',
  zoom: ZOOM,
  start: point(36, 12),
  room: { x: 11, y: 5, width: 54, height: 32 },
  createFigure,

  read({ to: plane }) {
    const probes = Object.entries({ Nose: NOSE, 'Wing tip': WING_TIP }).map(([name, part]): Probe => {
      const at = plus(plane, part);
      return { name, at, inside: insidePolygon(at, ROCK), onOutline: locatePoint(at, ROCK) === 'boundary' };
    });
    const hit = polygonsOverlap(HULL, plane, ROCK);
    return {
      plane,
      probes,
      hit,
      rows: [
        ...probes.map(
          ({ name, at, inside, onOutline }) =>
            [name, `${pair(at)}${onOutline ? ', on the outline' : ''}`, inside] as const,
        ),
        ['Hull', `${HULL.points.length} edges at ${pair(plane)}`, hit],
      ],
      caption: captionFor(hit, probes),
    };
  },
};

function createFigure(): Figure<HullReading> {
  const frames = dimmedPlane(ZOOM);
  return {
    backdrop: landscape(ROCK, ZOOM),
    draw(pen, { plane, probes }) {
      put(pen, frames, shown(plane));
      outline(pen.bitmap, HULL.points, shown(plane), 'H', 1, ZOOM);
      for (let y = -REACH.y; y <= REACH.y; y++) {
        for (let x = -REACH.x; x <= REACH.x; x++) {
          const p = plus(plane, { x, y });
          if (locatePoint({ x, y }, HULL) === 'outside' || locatePoint(p, ROCK) === 'outside') continue;
          fillRect(pen.bitmap, p.x * ZOOM, p.y * ZOOM, ZOOM, ZOOM, pen.tick & 4 ? 'q' : 'p');
        }
      }
      probes.forEach(({ name, at, inside }, i) => {
        dot(pen.bitmap, shown(at), 'w', inside);
        pen.write(name, plus(shown(at), i === 0 ? { x: 20, y: 0 } : { x: -22, y: 10 }), inside ? 'p' : 'w');
      });
    },
  };
}
