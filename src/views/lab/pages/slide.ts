/** A slide with its normals. The player aims a comet's one move, and sees where the rock lets it end. */

import { magnified } from '../../../art/bitmap.ts';
import { COMET_ART } from '../../../art/comets/comets.ts';
import { line, ring } from '../../../art/draw.ts';
import {
  circle,
  type Hit,
  type Point,
  point,
  polygon,
  slide,
  WHOLE_SWEEP,
} from '../../../collision/index.ts';
import { KINDS } from '../../../game/comets/index.ts';
import { t } from '../../../words/index.ts';
import { dot, type Figure, lens, plus, put, stroke, whole } from '../figure.ts';
import { type Page, pair, type Reading } from '../page.ts';
import { landscape } from '../scenery.ts';

const ZOOM = 2;
const shown = lens(ZOOM);

// biome-ignore format: a table of x and y
const CORNERS = [
  [-1, 64], [-1, 40], [14, 40], [54, 56], [74, 56], [88, 44], [92, 30], [115, 30], [115, 64],
] as const;

/** Units to a pixel. In whole pixels, rounding would make some slides stick. */
const FINE = 256;
const fine = ({ x, y }: Point): Point => point(x * FINE, y * FINE);
const coarse = ({ x, y }: Point): Point => ({ x: x / FINE, y: y / FINE });

export const ROCK = polygon(CORNERS.map(([x, y]) => point(x, y)));
const FINE_ROCK = polygon(ROCK.points.map(fine));
const { radius } = KINDS.plain;
const LAUNCH = point(14, 12);
/** Screen pixels of a normal's arrow, and of each barb. */
const ARROW = { length: 30, barb: 5 } as const;

/** Where the comet met a face, in pixels that may be fractions. */
interface Touch {
  readonly normal: Point;
  /** The normal, one pixel long. */
  readonly way: Point;
  readonly pixel: Point;
  readonly centre: Point;
}

interface SlideReading extends Reading {
  readonly aim: Point;
  readonly touches: readonly Touch[];
  readonly end: Point;
}

const scaled = ({ x, y }: Point, by: number): Point => ({ x: x * by, y: y * by });

function touchOf(hit: Hit): Touch {
  const { normal } = hit;
  const [way, pixel] = [scaled(normal, 1 / Math.hypot(normal.x, normal.y)), coarse(hit.pixel)];
  return { normal, way, pixel, centre: plus(pixel, scaled(way, radius)) };
}

function captionFor([first, second]: readonly Touch[], end: Point): string {
  if (!first) return t('lab.slide.clear');
  if (second) return t('lab.slide.faces');
  if (Math.hypot(end.x - first.centre.x, end.y - first.centre.y) < 1) return t('lab.slide.stops');
  return t('lab.slide.slides');
}

/** The library's normal has any length, so it is written one pixel long. */
function normalsOf([first, ...others]: readonly Touch[]): string {
  if (!first) return t('lab.slide.noNormal');
  const normal = pair(first.way, 2);
  return others.length > 0 ? t('lab.slide.normals', { normal, others: others.length }) : normal;
}

export const SLIDE: Page<SlideReading> = {
  title: 'lab.slide.title',
  zoom: ZOOM,
  start: point(56, 36),
  room: { x: 3, y: 3, width: 108, height: 57 },
  createFigure,

  read({ to: aim }) {
    const bodies = [{ shape: FINE_ROCK, at: point(0, 0) }];
    const { at, hits } = slide(circle(0, 0, radius * FINE), fine(LAUNCH), fine(aim), bodies);
    const [first] = hits;
    const [touches, end] = [hits.map(touchOf), coarse(at)];
    return {
      aim,
      touches,
      end,
      hit: first !== undefined,
      rows: [
        [
          t('lab.slide.cast'),
          first
            ? t('lab.slide.touches', { percent: Math.floor((100 * first.time) / WHOLE_SWEEP) })
            : t('lab.slide.noTouch'),
          first !== undefined,
        ],
        [t('lab.slide.normal'), normalsOf(touches)],
        [t('lab.slide.slide'), t('lab.slide.ends', { at: pair(end, 1) })],
      ],
      caption: captionFor(touches, end),
    };
  },
};

function createFigure(): Figure<SlideReading> {
  const frames = COMET_ART.plain.frames().map((frame) => magnified(frame, ZOOM));
  return {
    backdrop: landscape(ROCK, ZOOM),
    draw(pen, { aim, touches, end }) {
      const { bitmap } = pen;
      const path = [LAUNCH, ...touches.map(({ centre }) => centre), end].map(shown);
      for (const centre of path.slice(0, -1)) ring(bitmap, centre, radius * ZOOM, '6', 2);
      put(pen, frames, shown(end));
      line(bitmap, shown(LAUNCH), shown(aim), 'q', 3);
      path.forEach((to, i) => {
        stroke(bitmap, path[i - 1] ?? to, to, 'p');
      });
      for (const { pixel, way } of touches) {
        const along = (length: number, aside = 0): Point =>
          whole(plus(shown(pixel), { x: way.x * length - way.y * aside, y: way.y * length + way.x * aside }));
        const tip = along(ARROW.length);
        stroke(bitmap, shown(pixel), tip, 'H');
        for (const side of [-1, 1])
          line(bitmap, along(ARROW.length - ARROW.barb, side * (ARROW.barb - 2)), tip, 'H');
        dot(bitmap, shown(pixel), 'H');
      }
      const [first] = touches;
      dot(bitmap, shown(aim), 'w', false);
      pen.write(t('lab.slide.aimTag'), plus(shown(aim), { x: first ? 18 : 24, y: 0 }), 'w');
      if (first)
        pen.write(
          t('lab.slide.normalTag'),
          whole(plus(shown(first.pixel), scaled(first.way, ARROW.length + 10))),
          'H',
        );
    },
  };
}
