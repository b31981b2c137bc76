/** Draws any menu from its rows, and tells which row a finger is on. */

import { type Bitmap, stamp } from '../art/bitmap.ts';
import { CAPITAL_HEIGHT, LINE_HEIGHT } from '../art/font.ts';
import { type Box, contains, fillRounded } from '../art/panel.ts';
import type { Point } from '../collision/index.ts';
import { SCREEN } from '../game/run.ts';
import type { Host } from './layers.ts';
import { DEPTH } from './look.ts';
import { addSheet } from './pictures.ts';
import { addText, type Label, type TextStyle } from './text.ts';

export interface Row {
  readonly label: string;
  /** Stands at the right. */
  readonly value?: string;
  /** A second, quieter line. */
  readonly detail?: string;
  /** Explains the row while the cursor is on it. */
  readonly note?: string;
  readonly icon?: Bitmap;
  /** Locked, empty or not yet won. */
  readonly dim?: boolean;
  readonly choose?: () => void;
  /** Left and Right change the value by −1 and 1. A tap on the label gives 0. */
  readonly adjust?: (by: number) => void;
}

/** The rows fill the first column, then the next. */
export interface MenuLayout {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  /** Pixels from one row to the next. */
  readonly pitch: number;
  readonly columns?: number;
}

export interface MenuView {
  show(rows: readonly Row[], cursor: number): void;
  /** The row at a pixel, and where on it: 0 on the label, −1 at the left arrow, 1 beyond that. */
  rowAt(at: Point): { readonly index: number; readonly side: number } | undefined;
}

/** From a row's right edge to its left arrow. */
const VALUE_WIDTH = 92;
const ARROW_REACH = 24;

export function rowsPerColumn({ columns = 1 }: MenuLayout, count: number): number {
  return Math.ceil(count / columns);
}

function boxesOf(layout: MenuLayout, count: number): Box[] {
  const tall = rowsPerColumn(layout, count);
  const width = Math.floor(layout.width / (layout.columns ?? 1));
  return Array.from({ length: count }, (_, i) => {
    return {
      x: layout.x + width * Math.floor(i / tall),
      y: layout.y + layout.pitch * (i % tall),
      width,
      height: layout.pitch,
    };
  });
}

function addRow(host: Host, bitmap: Bitmap, row: Row, box: Box, chosen: boolean): Label[] {
  const { icon, detail, value } = row;
  const labels: Label[] = [];
  const y = box.y + ((box.height - CAPITAL_HEIGHT - (detail ? LINE_HEIGHT : 0) - 1) >> 1);
  const write = (x: number, text: string, style: TextStyle, top = y): number =>
    labels.push(addText(host, x, top, text, style));
  const left = box.x + 12 + (icon ? icon.width + 2 : 0);
  const right = box.x + box.width - 6;

  if (chosen) {
    fillRounded(bitmap, box, 'd');
    write(box.x + 4, '▶', { ink: 'p' }, box.y + ((box.height - CAPITAL_HEIGHT - 1) >> 1));
  }
  if (icon) stamp(bitmap, icon, box.x + 10, box.y + ((box.height - icon.height) >> 1));
  write(left, row.label, { ink: chosen ? 'w' : row.dim ? '4' : '7' });
  if (detail) write(left, detail, { ink: chosen ? 'H' : 'U' }, y + LINE_HEIGHT);
  if (!value) return labels;

  const ink = chosen ? 'q' : row.dim ? '4' : 'p';
  if (!row.adjust) write(right, value, { ink, align: 'right' });
  else write(box.x + box.width - VALUE_WIDTH / 2 - 3, value, { ink, align: 'centre' });
  if (row.adjust && chosen) {
    write(box.x + box.width - VALUE_WIDTH, '◀', { ink: 'p' });
    write(right, '▶', { ink: 'p', align: 'right' });
  }
  return labels;
}

export function addMenu(host: Host, layout: MenuLayout): MenuView {
  const sheet = addSheet(host, SCREEN, SCREEN, DEPTH.panel + 1);
  let boxes: Box[] = [];
  let labels: Label[] = [];
  return {
    show(rows, cursor) {
      for (const { object } of labels) object.destroy();
      boxes = boxesOf(layout, rows.length);
      sheet.redraw((bitmap) => {
        labels = rows.flatMap((row, i) =>
          boxes[i] ? addRow(host, bitmap, row, boxes[i], i === cursor) : [],
        );
      });
    },
    rowAt(at) {
      const index = boxes.findIndex((box) => contains(box, at));
      const box = boxes[index];
      if (!box) return undefined;
      const pastArrow = at.x - (box.x + box.width - VALUE_WIDTH);
      return { index, side: pastArrow < -ARROW_REACH ? 0 : pastArrow < ARROW_REACH ? -1 : 1 };
    },
  };
}
