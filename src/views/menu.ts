/** Draws any menu from its rows, and tells which row a finger is on and which lies beside another. */

import type { Bitmap } from '../art/bitmap.ts';
import { fillRect } from '../art/draw.ts';
import { CAPITAL_HEIGHT, LINE_HEIGHT, textWidth } from '../art/font.ts';
import { type Box, contains, drawPanel, fillRounded, inset } from '../art/panel.ts';
import type { Point } from '../collision/index.ts';
import { wrap } from '../game/integers.ts';
import { SCREEN } from '../game/run.ts';
import { type Key, t } from '../words/index.ts';
import type { Host } from './layers.ts';
import { DEPTH } from './look.ts';
import { addSheet } from './pictures.ts';
import { addText, fitted, type Label, type TextStyle } from './text.ts';

/** What a row is drawn with, and where. */
export interface Pen {
  readonly bitmap: Bitmap;
  readonly box: Box;
  readonly chosen: boolean;
  write(x: number, y: number, text: string, style: TextStyle): void;
}

export type Face = (pen: Pen) => void;

export interface Row {
  /** Tells it from the other rows of its menu, in any language. */
  readonly id: string;
  readonly label: string;
  /** Stands at the right. */
  readonly value?: string;
  /** A second, quieter line. */
  readonly detail?: string;
  /** Explains the row while the cursor is on it. */
  readonly note?: string;
  /** Locked, empty or not yet won. */
  readonly dim?: boolean;
  /** A place of its own, outside the layout. Such rows come after those that the layout places. */
  readonly box?: Box;
  /** Draws the row in place of its words, which are still announced. */
  readonly face?: Face;
  readonly choose?: () => void;
  /** Left and Right change the value by −1 and 1. A tap on the label gives 0. */
  readonly adjust?: (by: number) => void;
}

/** A row named by the text for `key`. With nothing to choose, it is dim. */
export function row(key: Key, choose: (() => void) | false | undefined, more: Partial<Row> = {}): Row {
  return { id: key, label: t(key), ...(choose ? { choose } : { dim: true }), ...more };
}

export interface Grid {
  readonly x: number;
  readonly y: number;
  readonly columns: number;
  /** Of one tile. */
  readonly width: number;
  readonly height: number;
}

/** Lays `tiles` out as text is read, and returns them column by column, so that Down moves down and reaches all. */
export function inGrid({ x, y, columns, width, height }: Grid, tiles: readonly Row[]): Row[] {
  const boxOf = (i: number): Box => ({
    x: x + width * (i % columns),
    y: y + height * Math.floor(i / columns),
    width,
    height,
  });
  return tiles.map((tile, i) => ({ ...tile, box: boxOf(i) })).sort((a, b) => a.box.x - b.box.x);
}

/** A row on a small panel of its own. */
export function asTab(tab: Row, box: Box): Row {
  const face: Face = (pen) => {
    drawPanel(pen.bitmap, inset(pen.box, -3));
    drawWords(tab, pen);
  };
  return { ...tab, box, face };
}

/** A question mark in the screen's top right corner, which spells the row out while the cursor is on it. */
export function asHelp(help: Row): Row {
  const box = { x: SCREEN - 30, y: 0, width: 30, height: 28 };
  const face: Face = ({ bitmap, chosen, write }) => {
    const words = chosen ? `${help.label}  ?` : '?';
    const width = textWidth(words) + 12;
    const room = { x: SCREEN - width, y: 0, width, height: 15 };
    drawPanel(bitmap, room, chosen ? 'p' : undefined);
    write(SCREEN - 6, 4, words, { ink: chosen ? 'w' : 'p', align: 'right', room });
  };
  return { ...help, box, face };
}

/** The rows fill the first column, then the next. */
export interface MenuLayout {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  /** Pixels from one row to the next. */
  readonly pitch: number;
  readonly columns?: number;
  /** The most rows that one column shows. A longer list turns its pages as the cursor moves. */
  readonly lines?: number;
}

export interface MenuView {
  /** While `resting`, every row's words are dim. */
  show(rows: readonly Row[], cursor: number, resting: boolean): void;
  /** The row at a pixel, and where on it: 0 on the label, −1 at the left arrow, 1 beyond that. */
  rowAt(at: Point): { readonly index: number; readonly side: number } | undefined;
  /** The next row to the right (1) or left (−1) on the same line, round the ends. */
  beside(index: number, by: number): number;
}

/** From a row's right edge to its left arrow. */
const VALUE_WIDTH = 92;
const ARROW_REACH = 24;

/** Where each row is. A row on another page is nowhere. */
function boxesOf(layout: MenuLayout | undefined, rows: readonly Row[], cursor: number): (Box | undefined)[] {
  if (!layout) return rows.map(({ box }) => box);
  const { x, y, pitch, columns = 1, lines } = layout;
  const tall = lines ?? Math.ceil(rows.filter(({ box }) => !box).length / columns);
  const width = Math.floor(layout.width / columns);
  const first = lines ? cursor - (cursor % lines) : 0;
  return rows.map(({ box }, i) => {
    const place = i - first;
    if (box || place < 0 || place >= tall * columns) return box;
    return { x: x + width * Math.floor(place / tall), y: y + pitch * (place % tall), width, height: pitch };
  });
}

function drawScrollBar(bitmap: Bitmap, layout: MenuLayout, count: number, cursor: number): void {
  const { x, y, width, pitch, lines = count } = layout;
  if (count <= lines) return;
  const height = Math.floor((lines * pitch) / Math.ceil(count / lines));
  fillRect(bitmap, x + width + 1, y + height * Math.floor(cursor / lines), 2, height, 'p');
}

/** A row as its words: the usual face. */
export function drawWords({ label, value, detail, dim, adjust }: Row, pen: Pen): void {
  const { bitmap, box, chosen, write } = pen;
  const y = box.y + ((box.height - CAPITAL_HEIGHT - (detail ? LINE_HEIGHT : 0) - 1) >> 1);
  const left = box.x + 12;
  const right = box.x + box.width - 6;

  if (chosen) {
    fillRounded(bitmap, box, 'd');
    write(box.x + 4, box.y + ((box.height - CAPITAL_HEIGHT - 1) >> 1), '▶', { ink: 'p' });
  }
  write(left, y, label, { ink: chosen ? (dim ? '6' : 'w') : dim ? '4' : '7' });
  if (detail) write(left, y + LINE_HEIGHT, detail, { ink: chosen ? 'H' : 'U' });
  if (!value) return;

  const ink = chosen ? 'q' : dim ? '4' : 'p';
  if (!adjust) write(right, y, fitted(value, right - left - textWidth(label) - 5), { ink, align: 'right' });
  else write(box.x + box.width - VALUE_WIDTH / 2 - 3, y, value, { ink, align: 'centre' });
  if (adjust && chosen) {
    write(box.x + box.width - VALUE_WIDTH, y, '◀', { ink: 'p' });
    write(right, y, '▶', { ink: 'p', align: 'right' });
  }
}

/** Without a layout, every row must have a box of its own. */
export function addMenu(host: Host, layout?: MenuLayout): MenuView {
  const sheet = addSheet(host, SCREEN, SCREEN, DEPTH.panel + 1);
  let boxes: (Box | undefined)[] = [];
  let labels: Label[] = [];
  return {
    show(rows, cursor, resting) {
      for (const { object } of labels) object.destroy();
      labels = [];
      boxes = boxesOf(layout, rows, cursor);
      sheet.redraw((bitmap) => {
        rows.forEach((row, i) => {
          const box = boxes[i];
          const face = row.face ?? ((pen: Pen) => drawWords(row, pen));
          const write: Pen['write'] = (x, y, text, style) =>
            labels.push(addText(host, x, y, text, { room: box, ...style, ...(resting && { ink: '5' }) }));
          if (box) face({ bitmap, box, chosen: i === cursor, write });
        });
        if (layout) drawScrollBar(bitmap, layout, rows.length, cursor);
      });
    },
    rowAt(at) {
      const index = boxes.findIndex((box) => box && contains(box, at));
      const box = boxes[index];
      if (!box) return undefined;
      const pastArrow = at.x - (box.x + box.width - VALUE_WIDTH);
      return { index, side: pastArrow < -ARROW_REACH ? 0 : pastArrow < ARROW_REACH ? -1 : 1 };
    },
    beside(index, by) {
      const line = boxes.flatMap((box, i) => (box && box.y === boxes[index]?.y ? [{ i, x: box.x }] : []));
      const order = line.sort((a, b) => a.x - b.x).map(({ i }) => i);
      return order[wrap(order.indexOf(index) + by, order.length)] ?? index;
    },
  };
}
