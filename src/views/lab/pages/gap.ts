/** The gap between two shapes: the plane's least distance from rock in whole pixels, and the grade that it earns. */

import { outline, ring } from '../../../art/draw.ts';
import { gap, type Point, point, polygon } from '../../../collision/index.ts';
import { GRADES, type Grade, gradeOf } from '../../../game/grades.ts';
import { clamp } from '../../../game/integers.ts';
import { HULLS, PASS } from '../../../game/ridge/index.ts';
import { t } from '../../../words/index.ts';
import { dot, type Figure, lens, plus, put, stroke } from '../figure.ts';
import type { Page, Reading, Row } from '../page.ts';
import { dimmedPlane, landscape } from '../scenery.ts';

const ZOOM = 3;
const shown = lens(ZOOM);

// biome-ignore format: a table of x and y
const CORNERS = [
  [-1, 43], [-1, 37], [12, 39], [26, 35], [37, 25], [43, 33], [54, 38], [66, 34], [77, 36], [77, 43],
] as const;

export const ROCK = polygon(CORNERS.map(([x, y]) => point(x, y)));
const HULL = HULLS[0];
/** The most pixels that the page asks about. */
const LIMIT = 16;

/** The shortest line from the hull to the rock. Its ends may be fractions. */
interface Span {
  readonly from: Point;
  readonly to: Point;
  readonly length: number;
}

interface GapReading extends Reading {
  readonly plane: Point;
  readonly pixels: number | undefined;
  /** Only while there is air between them, within the limit. */
  readonly span: Span | undefined;
}

/** For each edge of `corners`, its point nearest to `p`. */
function feetOf(p: Point, corners: readonly Point[]): Point[] {
  return corners.map((a, i) => {
    const b = corners.at(i - 1) ?? a;
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const share = clamp(((p.x - a.x) * dx + (p.y - a.y) * dy) / (dx * dx + dy * dy), 0, 1);
    return { x: a.x + share * dx, y: a.y + share * dy };
  });
}

/** `gap` says only how far, so the figure finds where. Outlines that do not touch are nearest at a corner of one. */
function shortestSpan(plane: Point): Span {
  const hull = HULL.points.map((corner) => plus(corner, plane));
  const span = (from: Point, to: Point): Span => ({
    from,
    to,
    length: Math.hypot(to.x - from.x, to.y - from.y),
  });
  return [
    ...hull.flatMap((corner) => feetOf(corner, ROCK.points).map((foot) => span(corner, foot))),
    ...ROCK.points.flatMap((corner) => feetOf(corner, hull).map((foot) => span(foot, corner))),
  ].reduce((best, each) => (each.length < best.length ? each : best));
}

/** Rounded up, as the gap is, so that a hair over 6 does not read as 6.00. */
function hundredths(length: number): string {
  return (Math.ceil(length * 100 - 1e-9) / 100).toFixed(2);
}

const nameOf = (grade: Grade): string => t(`lab.grade.${grade}`);

function captionFor(pixels: number | undefined, grade: Grade | undefined): string {
  if (pixels === undefined) return t('lab.gap.far', { limit: LIMIT });
  if (pixels === 0) return t('lab.gap.touching');
  if (!grade) return t('lab.gap.apart');
  return t('lab.gap.graded', { grade: nameOf(grade) });
}

function rowsFor(pixels: number | undefined, span: Span | undefined, grade: Grade | undefined): Row[] {
  const grades = GRADES.map((each) => `${nameOf(each)} ≤ ${PASS.widest[each]}`);
  if (pixels === undefined)
    return [
      [t('lab.gap.distance'), t('lab.gap.over', { limit: LIMIT })],
      [t('lab.gap.gap'), t('lab.gap.beyond')],
      [t('lab.gap.grades'), grades.join(', ')],
    ];
  return [
    [t('lab.gap.distance'), span ? hundredths(span.length) : t('lab.gap.noAir')],
    [t('lab.gap.gap'), span ? t('lab.gap.rounded', { pixels }) : '0'],
    grade
      ? [t('lab.gap.grade'), t('lab.gap.earns', { pixels, widest: PASS.widest[grade], grade: nameOf(grade) })]
      : [t('lab.gap.grades'), grades.join(', ')],
  ];
}

export const GAP: Page<GapReading> = {
  title: 'lab.gap.title',
  zoom: ZOOM,
  start: point(30, 10),
  room: { x: 11, y: 5, width: 54, height: 32 },
  createFigure,

  read({ to: plane }) {
    const pixels = gap(HULL, plane, ROCK, LIMIT);
    const span = pixels ? shortestSpan(plane) : undefined;
    const grade = pixels ? gradeOf(pixels, PASS.widest) : undefined;
    return {
      plane,
      pixels,
      span,
      hit: pixels === 0,
      ...(grade && { verdict: nameOf(grade).toUpperCase() }),
      rows: rowsFor(pixels, span, grade),
      caption: captionFor(pixels, grade),
    };
  },
};

function createFigure(): Figure<GapReading> {
  const frames = dimmedPlane(ZOOM);
  return {
    backdrop: landscape(ROCK, ZOOM),
    draw(pen, { plane, pixels, span, hit }) {
      put(pen, frames, shown(plane));
      outline(pen.bitmap, HULL.points, shown(plane), hit ? 'p' : 'H', 1, ZOOM);
      if (!pixels || !span) return;
      const [from, to] = [shown(span.from), shown(span.to)];
      ring(pen.bitmap, from, pixels * ZOOM, 'p', 2);
      stroke(pen.bitmap, from, to, 'w');
      for (const end of [from, to]) dot(pen.bitmap, end, 'w');
      pen.write(t('lab.gap.pixels', { pixels }), { x: to.x, y: to.y + 13 }, 'p');
    },
  };
}
