/**
 * The side of a line: Classic's two tests on the cross product, and the bounded beam that they stand for.
 * The laser lies on graph paper, with its band and the parallelogram whose area is the product.
 */

import { type Bitmap, paint, plot } from '../../../art/bitmap.ts';
import { COMET_ART } from '../../../art/comets/comets.ts';
import { saucer } from '../../../art/comets/ufo.ts';
import { line, outline } from '../../../art/draw.ts';
import {
  circle,
  type Point,
  point,
  segment,
  segmentHitsCircle,
  segmentsIntersect,
  sideOfLine,
} from '../../../collision/index.ts';
import { CLASSIC, KINDS } from '../../../game/comets/index.ts';
import { t } from '../../../words/index.ts';
import { dot, type Figure, lens, plus, put, stroke } from '../figure.ts';
import { FIGURE } from '../layout.ts';
import { type Move, type Page, pair, type Reading, signed } from '../page.ts';

const ZOOM = 3;
const shown = lens(ZOOM);

const PIVOT = point(38, 22);
/** Far shorter than the game's, which makes the same band wide enough to see. */
const WAY = point(12, -5);
const AIM = point(PIVOT.x + WAY.x, PIVOT.y + WAY.y);
const BEAM = segment(PIVOT.x - WAY.x, PIVOT.y - WAY.y, AIM.x, AIM.y);
/** The same places in the figure. */
const [pivot, aim, tail] = [shown(PIVOT), shown(AIM), shown({ x: BEAM.x1, y: BEAM.y1 })];

interface LineReading extends Reading, Move {
  /** From the pivot to the comet. */
  readonly offset: Point;
  readonly moved: boolean;
}

function inBand(p: Point): boolean {
  return Math.abs(sideOfLine(PIVOT, AIM, p)) < CLASSIC.sensitivity;
}

/** Whether the comet's picture, with its outline, touches the beam's, which is bold. */
function coversBeam(at: Point): boolean {
  const { x, y } = shown(at);
  return segmentHitsCircle(segment(tail.x, tail.y, aim.x, aim.y), circle(x, y, KINDS.plain.radius + 2));
}

function times(...factors: number[]): string {
  return factors.map((factor) => (factor < 0 ? `(${signed(factor)})` : factor)).join('×');
}

/** Each way in which the three tests can agree or differ. Only a move that touches the beam is a plain HIT. */
const VERDICTS = {
  clear: 'miss',
  covering: 'miss',
  near: 'near',
  crossed: 'hit',
  touched: 'hit',
  crossedBeyond: 'falseHit',
  bandBeyond: 'falseHit',
} as const;

function outcomeOf(band: boolean, sweep: boolean, bounded: boolean, offset: Point): keyof typeof VERDICTS {
  if (bounded) return sweep ? 'crossed' : 'touched';
  if (sweep) return 'crossedBeyond';
  if (!band) return coversBeam(plus(PIVOT, offset)) ? 'covering' : 'clear';
  const along = offset.x * WAY.x + offset.y * WAY.y;
  return Math.abs(along) <= WAY.x ** 2 + WAY.y ** 2 ? 'near' : 'bandBeyond';
}

export const LINE: Page<LineReading> = {
  title: 'lab.line.title',
  zoom: ZOOM,
  start: point(32, 11),
  room: { x: 2, y: 2, width: 72, height: 38 },
  createFigure,

  read({ from, to }) {
    const [before, side] = [sideOfLine(PIVOT, AIM, from), sideOfLine(PIVOT, AIM, to)];
    const band = inBand(to);
    const sweep = before * side < 0;
    const bounded = segmentsIntersect(BEAM, segment(from.x, from.y, to.x, to.y));
    const offset = point(to.x - PIVOT.x, to.y - PIVOT.y);
    const product = `${times(WAY.x, offset.y)} − ${times(WAY.y, offset.x)}`;
    const outcome = outcomeOf(band, sweep, bounded, offset);
    const moved = from.x !== to.x || from.y !== to.y;
    return {
      from,
      to,
      offset,
      moved,
      hit: VERDICTS[outcome] !== 'miss',
      verdict: t(`lab.verdict.${VERDICTS[outcome]}`),
      caption: t(`lab.line.${outcome}`),
      rows: [
        [t('lab.line.side'), `${product} = ${signed(side)}`],
        [t('lab.line.band'), `${Math.abs(side)} ${band ? '<' : '≥'} ${CLASSIC.sensitivity}`, band],
        moved
          ? [t('lab.line.sweep'), t('lab.line.flip', { before: signed(before), after: signed(side) }), sweep]
          : [t('lab.line.sweep'), t('lab.line.waits')],
        [t('lab.line.bounded'), bounded ? t('lab.line.met') : t('lab.line.missed'), bounded],
      ],
    };
  },
};

const way = { x: aim.x - pivot.x, y: aim.y - pivot.y };
const along = (times: number): Point => plus(pivot, { x: times * way.x, y: times * way.y });

function graphPaper(): Bitmap {
  const paper = paint(FIGURE.width, FIGURE.height, (x, y) => {
    const cell = { x: Math.floor(x / ZOOM), y: Math.floor(y / ZOOM) };
    if (inBand(cell)) return 'n';
    const ruled = (x - pivot.x) % (4 * ZOOM) === 0 || (y - pivot.y) % (4 * ZOOM) === 0;
    if (sideOfLine(PIVOT, AIM, cell) > 0) return ruled ? 'c' : 'b';
    return ruled ? 'b' : 'a';
  });
  line(paper, along(-4), along(4), 'q', 3);
  return paper;
}

function shadeArea(bitmap: Bitmap, at: Point): void {
  const far = plus(at, way);
  for (let y = 0; y < bitmap.height; y += 2) {
    for (let x = (y >> 1) & 1; x < bitmap.width; x += 2) {
      const p = { x, y };
      const betweenLong = sideOfLine(pivot, aim, p) * sideOfLine(at, far, p) < 0;
      if (betweenLong && sideOfLine(pivot, at, p) * sideOfLine(aim, far, p) < 0) plot(bitmap, x, y, 'F');
    }
  }
  outline(bitmap, [pivot, aim, far, at], { x: 0, y: 0 }, 'G');
}

function createFigure(): Figure<LineReading> {
  const [ufo, rock] = [saucer(), COMET_ART.plain.frames()];
  return {
    backdrop: graphPaper(),
    draw(pen, { from, to, offset, moved }) {
      const [start, at] = [shown(from), shown(to)];
      put(pen, ufo, pivot);
      shadeArea(pen.bitmap, at);
      stroke(pen.bitmap, tail, aim, 'L', 3);
      line(pen.bitmap, tail, aim, 'w');
      dot(pen.bitmap, tail, 'L');
      dot(pen.bitmap, aim, 'w');
      stroke(pen.bitmap, start, at, 'p');
      dot(pen.bitmap, start, 'p', false);
      put(pen, rock, at);
      dot(pen.bitmap, at, 'w');
      // However a drag winds, the tests see only its two ends, as they do of a comet's step.
      if (moved) pen.write(t('lab.line.straight'), { x: 0, y: 7 }, 'p');
      // The labels that would be in the comet's way change sides.
      const away = sideOfLine(PIVOT, AIM, to) > 0 ? -1 : 1;
      pen.write(t('lab.line.centre', { at: pair(offset) }), plus(at, { x: 0, y: -15 * away }), 'q');
      pen.write(pair(WAY), plus(aim, { x: 12 * away, y: 16 * away }), 'L');
      pen.write(t('lab.line.bandTag'), plus(along(-2), { x: 6 * away, y: 13 * away }), 'p');
      pen.write(t('lab.line.minusSide'), { x: 20, y: 36 }, 'U');
      pen.write(t('lab.line.plusSide'), { x: FIGURE.width - 20, y: FIGURE.height - 8 }, 'U');
    },
  };
}
