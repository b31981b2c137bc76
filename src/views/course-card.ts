/** The top of a course's card: its picture, some facts beside it, and the first lines of its board. */

import { type Bitmap, inkAt, magnified, paint, stamp } from '../art/bitmap.ts';
import { fillRect } from '../art/draw.ts';
import { LINE_HEIGHT, wrapText } from '../art/font.ts';
import { fillRounded, inset } from '../art/panel.ts';
import { type RunOptions, TRIALS } from '../game/index.ts';
import { t } from '../words/index.ts';
import type { Host } from './layers.ts';
import type { Pen } from './menu.ts';
import { addParagraph, BODY } from './page.ts';
import type { Sheet } from './pictures.ts';
import { pictureOf } from './stage-card.ts';
import { THUMBNAIL } from './stage-view.ts';
import { coursePicture } from './stages.ts';
import { type StandingLine, standingFace } from './standings.ts';
import { addText } from './text.ts';

export interface Fact {
  readonly name: string;
  readonly value: string;
  readonly icon?: Bitmap;
}

const LINES = 4;

export const CARD = {
  picture: { x: BODY.x + 7, y: BODY.y + 6, width: 2 * THUMBNAIL.width, height: 2 * THUMBNAIL.height },
  /** Of a fact that has no value. */
  factWidth: 100,
  /** In the picture's corner. */
  tab: { x: BODY.x + 9, y: BODY.y + 47, width: 54, height: 13 },
  board: { x: BODY.x + 5, y: BODY.y + 67, width: BODY.width - 10, height: LINES * LINE_HEIGHT },
  rows: { x: BODY.x + 3, y: BODY.y + 117, columns: 3, width: 73, height: 16 },
} as const;

/** The lines that a card has room for: the `focus` and the player, then the top people, and bots if room is left. */
export function topOfBoard<Racer extends Pick<StandingLine, 'who'>>(
  racers: readonly Racer[],
  focus: Racer | undefined,
): Racer[] {
  const people = racers.filter(({ who }) => who !== 'bot');
  const wanted = [focus, people.find(({ who }) => who === 'you'), ...people, ...racers.toReversed()];
  const shown = [...new Set(wanted)].filter((racer) => racer !== undefined).slice(0, LINES);
  const place = (racer: Racer): number => (racers.includes(racer) ? racers.indexOf(racer) : racers.length);
  return shown.sort((a, b) => place(a) - place(b));
}

/** A written course has a picture of its own. A seed has its stage's, cut to the same height. */
function pictureFor({ stage, trial, course }: RunOptions): Bitmap {
  const written = course ?? TRIALS.find(({ id }) => id === trial)?.course;
  if (written) return magnified(coursePicture(written), 2);
  const whole = pictureOf(stage);
  return paint(whole.width, CARD.picture.height, (x, y) =>
    inkAt(whole, x, y + ((whole.height - CARD.picture.height) >> 1)),
  );
}

/** A sentence in the three lines that are left under a made course's bests. */
function asFacts(sentence: string): Fact[] {
  const lines = wrapText(sentence, CARD.factWidth);
  return lines.slice(0, 3).map((line, i) => ({ name: i === 2 && lines[3] ? `${line}…` : line, value: '' }));
}

interface Card {
  readonly options: RunOptions;
  /** There is room for five, or for two and a made course's `finishers`. */
  readonly facts: readonly Fact[];
  readonly finishers?: string;
  /** The `marked` one is what Race and Watch mean. */
  readonly lines: readonly (StandingLine & { readonly marked: boolean })[];
}

export function addCourseCard(
  host: Host,
  { bitmap }: Sheet,
  { options, facts, finishers, lines }: Card,
): void {
  const [picture, { board }] = [pictureFor(options), CARD];
  const frame = { ...CARD.picture, width: picture.width };
  const write: Pen['write'] = (x, y, text, style) => addText(host, x, y, text, style);
  fillRounded(bitmap, inset(frame, -1), 'd');
  stamp(bitmap, picture, frame.x, frame.y);
  [...facts, ...asFacts(finishers ?? '')].forEach(({ name, value, icon }, i) => {
    const [left, y] = [frame.x + frame.width + 6, frame.y + 2 + i * LINE_HEIGHT];
    if (icon) stamp(bitmap, icon, left, y - 2);
    write(left + (icon ? icon.width + 2 : 0), y, name, { ink: i === 0 ? 'D' : 'U' });
    write(board.x + board.width - 5, y, value, { align: 'right', ink: 'q' });
  });
  fillRounded(bitmap, inset(board, -1), 'b');
  fillRect(bitmap, board.x + 2, CARD.rows.y + 3 * CARD.rows.height + 1, board.width - 4, 1, 'c');
  if (lines.length === 0)
    addParagraph(host, inset(board, 4), { ink: '6', align: 'centre' })(t('board.empty'));
  lines.forEach((line, i) => {
    const box = { ...board, y: board.y + i * LINE_HEIGHT, height: LINE_HEIGHT };
    // Unlike the cursor, which is elsewhere on the card.
    if (line.marked) {
      fillRounded(bitmap, box, 'c');
      fillRect(bitmap, box.x, box.y + 1, 2, box.height - 2, 'p');
    }
    standingFace(line)({ bitmap, box, chosen: false, write });
  });
}
