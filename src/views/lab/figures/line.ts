/** The laser on graph paper: its two sides, its band, and the parallelogram whose area is the cross product. */

import { type Bitmap, paint, plot } from '../../../art/bitmap.ts';
import { COMET_ART } from '../../../art/comets/comets.ts';
import { saucer } from '../../../art/comets/ufo.ts';
import { line, outline } from '../../../art/draw.ts';
import { type Point, sideOfLine } from '../../../collision/index.ts';
import { dot, type Figure, lens, put, stroke } from '../figure.ts';
import { FIGURE } from '../layout.ts';
import { pair, plus } from '../lesson.ts';
import { AIM, BEAM, inBand, LINE, type LineReading, PIVOT, WAY } from '../lessons/line.ts';

const { zoom } = LINE;
const shown = lens(LINE);
const [pivot, aim, tail] = [shown(PIVOT), shown(AIM), shown({ x: BEAM.x1, y: BEAM.y1 })];
const way = { x: aim.x - pivot.x, y: aim.y - pivot.y };
const along = (times: number): Point => plus(pivot, { x: times * way.x, y: times * way.y });

function graphPaper(): Bitmap {
  const paper = paint(FIGURE.width, FIGURE.height, (x, y) => {
    const cell = { x: Math.floor(x / zoom), y: Math.floor(y / zoom) };
    if (inBand(cell)) return 'n';
    const ruled = (x - pivot.x) % (4 * zoom) === 0 || (y - pivot.y) % (4 * zoom) === 0;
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

export function lineFigure(): Figure<LineReading> {
  const [ufo, rock] = [saucer(), COMET_ART.plain.frames()];
  return {
    backdrop: graphPaper(),
    draw(pen, { from, to, offset }) {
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
      // The labels that would be in the comet's way change sides.
      const away = sideOfLine(PIVOT, AIM, to) > 0 ? -1 : 1;
      pen.write(pair(offset), plus(at, { x: 0, y: -15 * away }), 'q');
      pen.write(pair(WAY), plus(aim, { x: 12 * away, y: 16 * away }), 'L');
      pen.write('band', plus(along(-2), { x: 6 * away, y: 13 * away }), 'p');
      pen.write('− side', { x: 20, y: 36 }, 'U');
      pen.write('+ side', { x: FIGURE.width - 20, y: FIGURE.height - 8 }, 'U');
    },
  };
}
