/** The top of the debrief: both scores along the course over the multiplier, and a mark for each comet or pass. */

import { type Bitmap, recolour, sprite, stamp } from '../art/bitmap.ts';
import { fillRect, line } from '../art/draw.ts';
import { LINE_HEIGHT, textWidth } from '../art/font.ts';
import type { Ink } from '../art/palette.ts';
import { type Box, fillRounded } from '../art/panel.ts';
import { MULTIPLIER } from '../game/grades.ts';
import type { Rating } from '../game/tape.ts';
import { formatNumber } from '../words/index.ts';
import type { Host } from './layers.ts';
import { DEPTH, GHOST_INK } from './look.ts';
import type { Face } from './menu.ts';
import { BODY } from './page.ts';
import { addSheet, type Sheet } from './pictures.ts';
import { MARK_LINE, markOf, RATING_INKS } from './ratings.ts';
import { addText, fitted } from './text.ts';

export const GRAPH: Box = { x: BODY.x + 8, y: BODY.y + 17, width: BODY.width - 16, height: 56 };

const RIGHT = GRAPH.x + GRAPH.width;
const MARKS_TOP = GRAPH.y + GRAPH.height + 2;
const COUNTS_TOP = MARKS_TOP + 16;

export const ADVICE_BOX: Box = { x: GRAPH.x - 2, y: COUNTS_TOP + 11, width: GRAPH.width + 4, height: 25 };

/** Where the rows begin, and the width of the button at the end of each. */
export const ROWS = { x: BODY.x + 5, y: ADVICE_BOX.y + 26, width: BODY.width - 10, pitch: 15, button: 54 };

interface Curve {
  readonly name: string;
  readonly score: number;
  readonly columns: readonly { readonly score: number; readonly multiplier: number }[];
}

export interface Graph {
  readonly own: Curve;
  readonly rival?: Curve;
  readonly marks: readonly { readonly column: number; readonly kind: Rating }[];
  /** The key to the marks. */
  readonly counts: readonly { readonly kind: Rating; readonly count: number; readonly text: string }[];
}

/** Where marks fall on one column, the later kinds here are drawn over the earlier. */
const MARK_ORDER: readonly Rating[] = ['razor', 'close', 'near', 'far', 'scrape', 'hit'];

function drawCurve(bitmap: Bitmap, { columns }: Curve, top: number, ink: Ink, stroke: string): void {
  const points = columns.map(({ score }, i) => ({
    x: GRAPH.x + i,
    y: GRAPH.y + GRAPH.height - 2 - Math.round(((GRAPH.height - 4) * score) / top),
  }));
  let drawn = 0;
  for (const [i, to] of points.entries()) {
    const from = points[i - 1] ?? to;
    line(bitmap, from, to, ink, stroke, drawn);
    drawn += Math.max(1, Math.abs(to.y - from.y));
  }
}

function drawMultiplier(bitmap: Bitmap, { columns }: Curve, rowOf: (multiplier: number) => number): void {
  for (const [i, { multiplier }] of columns.entries()) {
    const y = rowOf(multiplier);
    fillRect(bitmap, GRAPH.x + i, y, 1, GRAPH.y + GRAPH.height - y, 'c');
    fillRect(bitmap, GRAPH.x + i, y, 1, 1, 'd');
  }
}

function drawMarks(bitmap: Bitmap, { marks }: Graph): void {
  fillRect(bitmap, GRAPH.x, MARKS_TOP + MARK_LINE, GRAPH.width, 1, 'c');
  for (const kind of MARK_ORDER) {
    const mark = markOf(kind);
    const columns = new Set(marks.filter((each) => each.kind === kind).map(({ column }) => column));
    for (const column of columns) stamp(bitmap, mark, GRAPH.x + column - (mark.width >> 1), MARKS_TOP);
  }
}

function addKey(host: Host, bitmap: Bitmap, { own, rival, counts }: Graph): void {
  const y = GRAPH.y - LINE_HEIGHT;
  const words = ({ name, score }: Curve, room: number): string =>
    `${fitted(name, room - textWidth(` ${formatNumber(score)}`))} ${formatNumber(score)}`;
  const mine = words(own, rival ? GRAPH.width / 2 - 12 : GRAPH.width);
  fillRect(bitmap, GRAPH.x, y + 3, 7, 1, 'w');
  addText(host, GRAPH.x + 10, y, mine);
  if (rival) {
    const theirs = words(rival, GRAPH.width - textWidth(mine) - 26);
    const x = RIGHT - textWidth(theirs);
    line(bitmap, { x: x - 11, y: y + 3 }, { x: x - 4, y: y + 3 }, GHOST_INK, '--.');
    addText(host, x, y, theirs, { ink: GHOST_INK });
  }
  const spare = GRAPH.width - counts.reduce((sum, { text }) => sum + textWidth(text) + 6, 0);
  let x = GRAPH.x;
  for (const { kind, count, text } of counts) {
    const isSlip = kind === 'far' || kind === 'scrape';
    stamp(bitmap, markOf(kind), x, COUNTS_TOP - (isSlip ? 7 : 1));
    addText(host, x + 6, COUNTS_TOP, text, { ink: count > 0 ? RATING_INKS[kind] : '4' });
    x += textWidth(text) + 6 + Math.floor(spare / (counts.length - 1));
  }
}

/** Returns the function that points out a column. */
export function addGraph(host: Host, graph: Graph): (column: number | undefined) => void {
  const { own, rival } = graph;
  const sheet = (depth: number): Sheet => addSheet(host, RIGHT + 4, ADVICE_BOX.y, DEPTH.panel + depth);
  const [under, pointer, over] = [sheet(1), sheet(2), sheet(3)];
  const top = Math.max(1, own.score, rival?.score ?? 0);
  const most = Math.max(MULTIPLIER.steady, ...own.columns.map(({ multiplier }) => multiplier));
  const rowOf = (multiplier: number): number =>
    GRAPH.y + GRAPH.height - Math.round(((GRAPH.height - 5) * multiplier) / most);
  const label = addText(host, GRAPH.x + 2, rowOf(most) - 3, `×${most}`, { ink: 'e' });
  fillRounded(under.bitmap, GRAPH, 'k');
  line(
    under.bitmap,
    { x: GRAPH.x + label.object.width + 4, y: rowOf(most) },
    { x: RIGHT - 1, y: rowOf(most) },
    'd',
    3,
  );
  drawMultiplier(under.bitmap, own, rowOf);
  if (rival) drawCurve(over.bitmap, rival, top, GHOST_INK, '--.');
  drawCurve(over.bitmap, own, top, 'w', '-');
  drawMarks(over.bitmap, graph);
  addKey(host, over.bitmap, graph);
  return (column) =>
    pointer.redraw((bitmap) => {
      if (column === undefined) return;
      const x = GRAPH.x + column;
      line(bitmap, { x, y: GRAPH.y }, { x, y: GRAPH.y + GRAPH.height }, 'p', 2);
      for (let i = 0; i < 3; i++) fillRect(bitmap, x - 2 + i, GRAPH.y + i, 5 - 2 * i, 1, 'p');
    });
}

/** What earned the score, in the graph's place. Dots lead from each name to its amount. */
export function addEarnings(host: Host, rows: readonly (readonly [string, number])[]): void {
  const { bitmap } = addSheet(host, RIGHT, ADVICE_BOX.y, DEPTH.panel + 1);
  const pitch = 13;
  const top = BODY.y + ((ADVICE_BOX.y - BODY.y - rows.length * pitch + 10) >> 1);
  const [left, right] = [GRAPH.x + 24, RIGHT - 24];
  for (const [i, [name, amount]] of rows.entries()) {
    const [y, figure] = [top + i * pitch, formatNumber(amount)];
    addText(host, left, y, name, { ink: amount > 0 ? '7' : '4' });
    addText(host, right, y, figure, { align: 'right', ink: amount > 0 ? 'p' : '4' });
    line(
      bitmap,
      { x: left + textWidth(name) + 3, y: y + 6 },
      { x: right - textWidth(figure) - 3, y: y + 6 },
      'd',
      2,
    );
  }
}

/** A word on a small button. */
export function buttonFace(word: string): Face {
  return ({ bitmap, box, chosen, write }) => {
    fillRounded(
      bitmap,
      { ...box, x: box.x + 2, y: box.y + 1, width: box.width - 2, height: box.height - 2 },
      chosen ? 'p' : 'd',
    );
    fillRounded(
      bitmap,
      { x: box.x + 3, y: box.y + 2, width: box.width - 4, height: box.height - 4 },
      chosen ? 'd' : 'a',
    );
    write(box.x + 1 + (box.width >> 1), box.y + 4, fitted(word, box.width - 8), {
      align: 'centre',
      ink: chosen ? 'w' : '7',
    });
  };
}

// biome-ignore format: a picture
const GRAPH_ICON = sprite([
  '......ww',
  '......ww',
  '...ww.ww',
  '...ww.ww',
  'ww.ww.ww',
  'ww.ww.ww',
  'ww.ww.ww',
]);

/** A row with a little graph at its right end, which stands for its debrief. */
export function withGraphIcon(face: Face, dim: boolean): Face {
  return (pen) => {
    const { bitmap, box, chosen } = pen;
    const icon = recolour(GRAPH_ICON, { w: dim ? '3' : chosen ? 'w' : 'e' });
    face(pen);
    stamp(bitmap, icon, box.x + box.width - icon.width - 4, box.y + ((box.height - 8) >> 1));
  };
}
