/**
 * A point in the mountain: its ray, the edges that count, and what happens level with a corner.
 * An edge that counts is bold, with a filled top end and a hollow bottom.
 */

import { sight } from '../../../art/draw.ts';
import {
  insidePolygon,
  locatePoint,
  type Point,
  point,
  polygon,
  sideOfLine,
} from '../../../collision/index.ts';
import { divide } from '../../../game/integers.ts';
import { MOUNTAIN } from '../../../game/ridge/index.ts';
import { t } from '../../../words/index.ts';
import { dot, type Figure, stroke } from '../figure.ts';
import { type Page, pair, type Reading } from '../page.ts';
import { landscape } from '../scenery.ts';

const ZOOM = 1;

/** The height of two corners just under the first summit, which would leave its edges too short to see. */
const SHOULDERS = 165;

/** Classic's mountain, shrunk to fit under the verdict. Its last point, which repeats the first, is left out. */
export const ROCK = polygon(
  MOUNTAIN.points
    .slice(0, -1)
    .filter(({ y }) => y !== SHOULDERS)
    .map(({ x, y }) => point(9 + divide(x * 21, 50), divide(y, 2) - 29)),
);

interface Slope {
  readonly top: Point;
  readonly bottom: Point;
}

const SLOPES = ROCK.points.map((a, i): Slope => {
  const b = ROCK.points.at(i - 1) ?? a;
  return a.y < b.y ? { top: a, bottom: b } : { top: b, bottom: a };
});

interface RayReading extends Reading {
  readonly at: Point;
  readonly counted: readonly Slope[];
  /** The corners that the ray runs through, nearest first. */
  readonly corners: readonly Point[];
}

/** By how many of a corner's edges start there. */
const AT_CORNER = ['lab.ray.notch', 'lab.ray.slope', 'lab.ray.peak'] as const;

function captionFor(onBoundary: boolean, cornerAdds: number | undefined): string {
  if (onBoundary) return t('lab.ray.outline');
  return t(AT_CORNER[cornerAdds ?? -1] ?? 'lab.ray.count');
}

export const RAY: Page<RayReading> = {
  title: 'lab.ray.title',
  zoom: ZOOM,
  start: point(170, 69),
  room: { x: 3, y: 8, width: 222, height: 116 },
  createFigure,

  read({ to: at }) {
    const hit = insidePolygon(at, ROCK);
    const counted = SLOPES.filter(
      ({ top, bottom }) => top.y <= at.y && at.y < bottom.y && sideOfLine(top, bottom, at) < 0,
    );
    const corners = ROCK.points.filter(({ x, y }) => y === at.y && x < at.x).sort((a, b) => b.x - a.x);
    const adds = corners.map((corner) => counted.filter(({ top }) => top === corner).length);
    return {
      at,
      counted,
      corners,
      hit,
      verdict: hit ? t('lab.verdict.inside') : t('lab.verdict.outside'),
      rows: [
        [t('lab.ray.point'), pair(at)],
        [
          t('lab.ray.corners'),
          adds.length > 0
            ? t('lab.ray.onRay', { corners: adds.length, sum: adds.join(' + ') })
            : t('lab.ray.noCorners'),
        ],
        [
          t('lab.ray.edges'),
          t(counted.length % 2 ? 'lab.ray.odd' : 'lab.ray.even', { edges: counted.length }),
        ],
      ],
      caption: captionFor(locatePoint(at, ROCK) === 'boundary', adds[0]),
    };
  },
};

/** Higher than this, the edges' numbers would meet the verdict or the summit, so they hang below the ray. */
const NUMBERS_BELOW_UNTIL = 44;

function createFigure(): Figure<RayReading> {
  return {
    backdrop: landscape(ROCK, ZOOM),
    draw({ bitmap, write }, { at, counted, corners }) {
      for (const { top, bottom } of counted) stroke(bitmap, top, bottom, 'q', 3);
      stroke(bitmap, { x: 0, y: at.y }, at, 'H');
      for (const end of [...corners, ...counted.map(({ bottom }) => bottom)]) dot(bitmap, end, 'q', false);
      for (const { top } of counted) dot(bitmap, top, 'q');
      const crossings = counted
        .map(
          ({ top, bottom }) => top.x + Math.round(((bottom.x - top.x) * (at.y - top.y)) / (bottom.y - top.y)),
        )
        .sort((a, b) => a - b);
      let free = 4;
      crossings.forEach((crossing, i) => {
        // Edges that meet at a peak cross the ray at one place, and each needs room for its number.
        const x = Math.max(free, crossing);
        free = x + 9;
        write(`${i + 1}`, { x, y: at.y + (at.y < NUMBERS_BELOW_UNTIL ? 12 : -12) }, 'q');
      });
      sight(bitmap, at, 'w');
      dot(bitmap, at, 'H');
    },
  };
}
