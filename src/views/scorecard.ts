/** The panel of the results: a score, what earned it, and room for a menu. */

import { fillRect, line } from '../art/draw.ts';
import { LINE_HEIGHT, textWidth } from '../art/font.ts';
import type { Ink } from '../art/palette.ts';
import type { Box } from '../art/panel.ts';
import { GRADES, type Grade } from '../game/grades.ts';
import { SCREEN } from '../game/run.ts';
import { formatList, formatNumber, t } from '../words/index.ts';
import type { Framing } from './framing.ts';
import type { Host } from './layers.ts';
import type { MenuLayout } from './menu.ts';
import { addPanels } from './page.ts';
import type { Sheet } from './pictures.ts';
import { addText, fitted } from './text.ts';

export const SCORECARD: Box = { x: 0, y: 96, width: SCREEN, height: 131 };

export const MOST_ROWS = 6;

export interface Scorecard {
  readonly place: string;
  /** What sets the run apart from a plain one. */
  readonly marks: string;
  readonly score: number;
  /** The score and the line under it are good news. */
  readonly best: boolean;
  readonly standing: string;
  readonly grades?: Readonly<Record<Grade, number>>;
  /** Up to `MOST_ROWS` names and amounts. */
  readonly breakdown: readonly (readonly [string, number])[];
}

const [LEFT, COLUMN, GUTTER] = [9, 102, 18];
const WIDTH = 2 * COLUMN + GUTTER;
const GRADE_INKS: Record<Grade, Ink> = { near: '7', close: 'p', razor: 'H' };

export const ABOVE_SCORECARD: Framing = { row: SCORECARD.y / 2, most: SCREEN - SCORECARD.y };

/** The card as it is announced. */
export function wordsOf({ place, marks, score, standing, grades, breakdown }: Scorecard): string {
  const counts = grades && formatList(GRADES.map((grade) => t(`results.${grade}`, { count: grades[grade] })));
  const earned = breakdown.map(([name, amount]) => `${name} ${formatNumber(amount)}`).join(', ');
  return [place, marks, t('results.score', { score }), standing, counts, earned].filter(Boolean).join('. ');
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

function addGrades(host: Host, y: number, grades: Readonly<Record<Grade, number>>): void {
  for (const [i, grade] of GRADES.entries()) {
    const style = { align: 'centre', ink: grades[grade] > 0 ? GRADE_INKS[grade] : '4' } as const;
    addText(
      host,
      SCREEN / 2 + 68 * (i - 1),
      y,
      t(`results.${grade}`, { count: grades[grade] }).toUpperCase(),
      style,
    );
  }
}

/** Dots lead from each name to its amount, and a rule parts the columns, so that no number reads with the wrong word. */
function addBreakdown(host: Host, { bitmap }: Sheet, top: number, rows: Scorecard['breakdown']): void {
  const lines = Math.ceil(rows.length / 2);
  const first = top + (MOST_ROWS / 2 - lines) * (LINE_HEIGHT >> 1);
  for (const [i, [name, amount]] of rows.entries()) {
    const x = rows.length === 1 ? (SCREEN - COLUMN) / 2 : LEFT + (i % 2) * (COLUMN + GUTTER);
    const y = first + (i >> 1) * LINE_HEIGHT;
    addText(host, x, y, name, { ink: amount > 0 ? '6' : '4' });
    addText(host, x + COLUMN, y, formatNumber(amount), { align: 'right', ink: amount > 0 ? 'p' : '4' });
    const [from, to] = [x + textWidth(name) + 3, x + COLUMN - textWidth(formatNumber(amount)) - 3];
    if (from < to) line(bitmap, { x: from, y: y + 6 }, { x: to, y: y + 6 }, 'd', 2);
  }
  if (rows.length > 1) fillRect(bitmap, SCREEN / 2, first - 1, 1, lines * LINE_HEIGHT - 2, 'd');
}

/** Returns the place left for the menu: two rows of three. */
export function addScorecard(host: Host, card: Scorecard): MenuLayout {
  const top = SCORECARD.y;
  const sheet = addPanels(host, [SCORECARD]);
  const spare = card.grades ? 0 : 5;
  addHeading(host, top + 5, card);
  addText(host, SCREEN / 2, top + 17 + spare, formatNumber(card.score), {
    align: 'centre',
    scale: 2,
    ink: card.best ? 'p' : 'w',
  });
  addText(host, SCREEN / 2, top + 35 + spare, card.standing, { align: 'centre', ink: card.best ? 'D' : '7' });
  if (card.grades) addGrades(host, top + 47, card.grades);
  addBreakdown(host, sheet, top + 61, card.breakdown);
  for (const y of [57, 94]) fillRect(sheet.bitmap, LEFT, top + y, WIDTH, 1, 'c');
  return { x: 6, y: top + 96, width: SCREEN - 12, pitch: 16, columns: 3 };
}
