/** Menu rows that are pictures in a grid: a trial, a day of the calendar, a letter, a medal and a tab. */

import { BADGES } from '../art/badges.ts';
import { baked } from '../art/baked.ts';
import { type Bitmap, inkAt, paint, stamp } from '../art/bitmap.ts';
import { disc, fillRect } from '../art/draw.ts';
import { fillRounded, inset } from '../art/panel.ts';
import type { Par, Trial } from '../game/trials.ts';
import { formatNumber, t } from '../words/index.ts';
import { drawWords, type Face, type Pen, type Row } from './menu.ts';
import { THUMBNAIL } from './stage-view.ts';
import { thumbnailOf } from './stages.ts';

const fadedThumbnailOf = baked((trial: Trial) =>
  paint(THUMBNAIL.width, THUMBNAIL.height, (x, y) =>
    (x + y) % 2 === 0 ? inkAt(thumbnailOf(trial), x, y) : 'k',
  ),
);

/** A score in at most `digits` figures: 128450 in three is "128k". */
function shortened(score: number, digits: number): string {
  if (score < 10 ** digits) return digits > 4 ? formatNumber(score) : String(score);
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

interface TrialState {
  readonly open: boolean;
  readonly score?: number;
  readonly par?: Par;
  /** The speed of a slowed finish that the tile shows. */
  readonly slowed?: number;
}

export function trialTile(trial: Trial, { open, score, par, slowed }: TrialState): Face {
  return (pen) => {
    const { bitmap, box, chosen, write } = pen;
    const middle = 3 + THUMBNAIL.height / 2;
    const foot = box.y + THUMBNAIL.height + 6;
    drawTile(pen, true);
    stampCentred(pen, open ? thumbnailOf(trial) : fadedThumbnailOf(trial), middle);
    if (!open) stampCentred(pen, BADGES.lock, middle);
    else if (score === undefined)
      write(box.x + (box.width >> 1), foot, t('trials.new').toUpperCase(), { align: 'centre', ink: 'D' });
    else write(box.x + box.width - 3, foot, shortened(score, 5), { align: 'right', ink: chosen ? 'w' : '7' });
    if (par) stamp(bitmap, BADGES[par], box.x + 2, foot - 2);
    if (slowed) write(box.x + 5, foot - 12, t('value.speed', { speed: slowed }), { ink: 'o', rimmed: true });
  };
}

interface DayState {
  readonly score?: number;
  readonly onTime: boolean;
  readonly late: boolean;
  readonly assisted: boolean;
}

/** A tick marks a day that counts in a streak, an arrow a score that was made late, and a star an assisted one. */
export function dayTile(dayOfMonth: number, { score, onTime, late, assisted }: DayState): Face {
  return (pen) => {
    const { box, chosen, write } = pen;
    const [right, top] = [box.x + box.width - 2, box.y + 3];
    drawTile(pen, true);
    write(box.x + 3, top, String(dayOfMonth), { ink: chosen ? 'w' : score ? '7' : '4' });
    if (onTime) write(right, top, '✓', { align: 'right', ink: 'D' });
    if (late) write(onTime ? right - 7 : right, top, '←', { align: 'right', ink: 'g' });
    if (score === undefined) return;
    const figure = assisted ? `${shortened(score, 3)}*` : shortened(score, 4);
    write(box.x + (box.width >> 1), top + 11, figure, { align: 'centre', ink: assisted ? 'o' : 'p' });
  };
}

export function letterTile(letter: string): Face {
  return (pen) => {
    drawTile(pen, true);
    pen.write(pen.box.x + (pen.box.width >> 1), pen.box.y + 5, letter.trim() || '_', { align: 'centre' });
  };
}

export function pictureTile(picture: Bitmap): Face {
  return (pen) => {
    drawTile(pen, false);
    stampCentred(pen, picture, pen.box.height >> 1);
  };
}

export function tabTile(label: string, isOpen: boolean): Face {
  return (pen) => {
    const { bitmap, box, write } = pen;
    drawTile(pen, true);
    if (isOpen) fillRect(bitmap, box.x + 1, box.y + box.height - 3, box.width - 2, 2, 'p');
    write(box.x + (box.width >> 1), box.y + 3, label.toUpperCase(), {
      ink: isOpen ? 'p' : '5',
      align: 'centre',
    });
  };
}

/** A row's words, over the badge of each trial or the socket that waits for it. */
export function badgeShelf(words: Row, pars: readonly (Par | undefined)[]): Face {
  return (pen) => {
    const { bitmap, box, chosen } = pen;
    const pitch = Math.floor((box.width - 10) / pars.length);
    if (chosen) fillRounded(bitmap, box, 'd');
    drawWords(words, { ...pen, box: { ...box, height: 13 } });
    pars.forEach((par, i) => {
      const [x, y] = [box.x + 11 + i * pitch, box.y + 15];
      if (par) stamp(bitmap, BADGES[par], x, y);
      else disc(bitmap, { x: x + 5, y: y + 5 }, 3, 'c');
    });
  };
}
