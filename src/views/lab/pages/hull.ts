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
import { t } from '../../../words/index.ts';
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
const PARTS = [
  ['lab.hull.nose', NOSE],
  ['lab.hull.wingTip', WING_TIP],
] as const;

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
  if (!hull) return t('lab.hull.clear');
  if (probes.some(({ inside }) => inside)) return t('lab.hull.agree');
  if (probes.some(({ onOutline }) => onOutline)) return t('lab.hull.outline');
  return t('lab.hull.slipped');
}

export const POINTS_AND_HULL: Page<HullReading> = {
  title: 'lab.hull.title',
  zoom: ZOOM,
  start: point(36, 12),
  room: { x: 11, y: 5, width: 54, height: 32 },
  createFigure,

  read({ to: plane }) {
    const probes = PARTS.map(([key, part]): Probe => {
      const at = plus(plane, part);
      return {
        name: t(key),
        at,
        inside: insidePolygon(at, ROCK),
        onOutline: locatePoint(at, ROCK) === 'boundary',
      };
    });
    const hit = polygonsOverlap(HULL, plane, ROCK);
    return {
      plane,
      probes,
      hit,
      rows: [
        ...probes.map(
          ({ name, at, inside, onOutline }) =>
            [name, onOutline ? t('lab.hull.onOutline', { at: pair(at) }) : pair(at), inside] as const,
        ),
        [t('lab.hull.hull'), t('lab.hull.edges', { edges: HULL.points.length, at: pair(plane) }), hit],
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
