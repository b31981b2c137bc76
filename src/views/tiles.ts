/** Menu rows that are pictures in a grid: a trial, a day of the calendar and a medal. */

import { BADGES } from '../art/badges.ts';
import { baked } from '../art/baked.ts';
import { type Bitmap, inkAt, paint, stamp } from '../art/bitmap.ts';
import { type Box, fillRounded, inset } from '../art/panel.ts';
import type { Par, Trial } from '../game/trials.ts';
import type { Face, Pen } from './menu.ts';
import { THUMBNAIL } from './stage-view.ts';
import { thumbnailOf } from './stages.ts';
import { grouped } from './text.ts';

export interface Grid {
  readonly x: number;
  readonly y: number;
  readonly columns: number;
  /** Of one tile. */
  readonly width: number;
  readonly height: number;
}

/** The place of a tile, counted along each line as text is read. */
export function tileBox({ x, y, columns, width, height }: Grid, index: number): Box {
  return { x: x + width * (index % columns), y: y + height * Math.floor(index / columns), width, height };
}

const fadedThumbnailOf = baked((trial: Trial) =>
  paint(THUMBNAIL.width, THUMBNAIL.height, (x, y) =>
    x % 2 === 0 && y % 2 === 0 ? inkAt(thumbnailOf(trial), x, y) : 'k',
  ),
);

/** A score in at most `digits` figures: 128450 in three is "128k". */
function shortened(score: number, digits: number): string {
  if (score < 10 ** digits) return digits > 4 ? grouped(score) : String(score);
  return score < 1e6 ? `${Math.floor(score / 1e3)}k` : `${Math.floor(score / 1e5) / 10}M`;
}

/** The cursor is a bright rim, which shows in every palette. */
function drawTile({ bitmap, box, chosen }: Pen, filled: boolean): void {
  if (chosen) fillRounded(bitmap, box, 'q');
  if (chosen || filled) fillRounded(bitmap, inset(box, 1), chosen ? 'd' : 'b');
}

function stampCentred({ bitmap, box }: Pen, picture: Bitmap, middle: number): void {
  stamp(bitmap, picture, box.x + ((box.width - picture.width) >> 1), box.y + middle - (picture.height >> 1));
}

export function trialTile(trial: Trial, open: boolean, score?: number, medal?: Par): Face {
  return (pen) => {
    const { bitmap, box, chosen, write } = pen;
    const middle = 3 + THUMBNAIL.height / 2;
    const foot = box.y + THUMBNAIL.height + 6;
    drawTile(pen, true);
    stampCentred(pen, open ? thumbnailOf(trial) : fadedThumbnailOf(trial), middle);
    if (!open) stampCentred(pen, BADGES.lock, middle);
    else if (score === undefined) write(box.x + (box.width >> 1), foot, 'NEW', { align: 'centre', ink: 'D' });
    else write(box.x + box.width - 3, foot, shortened(score, 5), { align: 'right', ink: chosen ? 'w' : '7' });
    if (medal) stamp(bitmap, BADGES[medal], box.x + 2, foot - 2);
  };
}

/** A tick marks a day that counts in a streak, and an arrow a score that was made late. */
export function dayTile(dayOfMonth: number, score: number | undefined, onTime: boolean, late: boolean): Face {
  return (pen) => {
    const { box, chosen, write } = pen;
    const [right, top] = [box.x + box.width - 2, box.y + 3];
    drawTile(pen, true);
    write(box.x + 3, top, String(dayOfMonth), { ink: chosen ? 'w' : score ? '7' : '4' });
    if (onTime) write(right, top, '✓', { align: 'right', ink: 'D' });
    if (late) write(onTime ? right - 7 : right, top, '←', { align: 'right', ink: 'g' });
    if (score) write(box.x + (box.width >> 1), top + 11, shortened(score, 4), { align: 'centre', ink: 'p' });
  };
}

export function pictureTile(picture: Bitmap): Face {
  return (pen) => {
    drawTile(pen, false);
    stampCentred(pen, picture, pen.box.height >> 1);
  };
}
