/** The panel of the results: a score, how it came about, and room for a menu. */

import { fillRect } from '../art/draw.ts';
import { LINE_HEIGHT, textWidth } from '../art/font.ts';
import type { Box } from '../art/panel.ts';
import { SCREEN } from '../game/run.ts';
import type { Rating } from '../game/tape.ts';
import { formatList, formatNumber, sentences, t } from '../words/index.ts';
import type { Framing } from './framing.ts';
import type { Host } from './layers.ts';
import type { MenuLayout } from './menu.ts';
import { addPanels } from './page.ts';
import { RATING_INKS } from './ratings.ts';
import { addText, fitted, type Label, type TextStyle } from './text.ts';

export const SCORECARD: Box = { x: 0, y: 96, width: SCREEN, height: 131 };

export interface Scorecard {
  readonly place: string;
  /** What sets the run apart from a plain one. */
  readonly marks: string;
  readonly score: number;
  /** The score and the line under it are good news. */
  readonly best: boolean;
  readonly standing: string;
  /** What happened, and how often. */
  readonly counts: readonly { readonly kind?: Rating; readonly count: number; readonly text: string }[];
  /** Who won the race. */
  readonly verdict?: string;
  readonly advice?: string;
}

const LEFT = 9;
const WIDTH = SCREEN - 2 * LEFT;
const MENU_TOP = SCORECARD.y + 83;

export const ABOVE_SCORECARD: Framing = { row: SCORECARD.y / 2, most: SCREEN - SCORECARD.y };

/** The card as it is announced. */
export function wordsOf({ place, marks, score, standing, counts, verdict, advice }: Scorecard): string {
  const counted = formatList(counts.map(({ text }) => text));
  return sentences(place, marks, t('results.score', { score }), standing, counted, verdict, advice);
}

/** Where both do not fit, the place is cut short. */
function addHeading(host: Host, y: number, { place, marks }: Scorecard): void {
  if (!marks) {
    addText(host, SCREEN / 2, y, place, { align: 'centre', ink: 'L' });
    return;
  }
  addText(host, LEFT, y, fitted(place, WIDTH - textWidth(marks) - 5), { ink: 'L' });
  addText(host, LEFT + WIDTH, y, marks, { align: 'right', ink: 'p' });
}

/** With even gaps between them and at both ends. */
function addCounts(host: Host, y: number, { counts }: Scorecard): void {
  const words = counts.map((each) => ({ ...each, text: each.text.toUpperCase() }));
  const gap = (SCREEN - words.reduce((sum, { text }) => sum + textWidth(text), 0)) / (words.length + 1);
  let x = gap;
  for (const { kind, count, text } of words) {
    addText(host, Math.round(x), y, text, { ink: count === 0 ? '4' : kind ? RATING_INKS[kind] : '7' });
    x += textWidth(text) + gap;
  }
}

/** Returns the place left for the menu: three rows of three. */
export function addScorecard(host: Host, card: Scorecard): MenuLayout {
  const { best, verdict, advice } = card;
  const sheet = addPanels(host, [SCORECARD]);
  const lines = [[verdict, 'G'] as const, [advice, 'q'] as const].filter(([text]) => text);
  // What is not needed for those lines is shared out between the others.
  const spare = 2 * (2 - lines.length);
  const rowAt = (y: number, gaps: number): number => SCORECARD.y + y + gaps * spare;
  const centre = (y: number, text: string, style: TextStyle): Label =>
    addText(host, SCREEN / 2, y, text, { ...style, align: 'centre' });
  addHeading(host, rowAt(5, 1), card);
  centre(rowAt(16, 2), formatNumber(card.score), { scale: 2, ink: best ? 'p' : 'w' });
  centre(rowAt(34, 3), card.standing, { ink: best ? 'D' : '7' });
  addCounts(host, rowAt(46, 4), card);
  for (const [i, [text = '', ink]] of lines.entries()) centre(rowAt(59 + i * LINE_HEIGHT, 5), text, { ink });
  fillRect(sheet.bitmap, LEFT, MENU_TOP - 2, WIDTH, 1, 'c');
  return { x: 6, y: MENU_TOP, width: SCREEN - 12, pitch: 15, columns: 3 };
}
