/** The panel of the results screen. */

import { stamp } from '../art/bitmap.ts';
import { fillRect } from '../art/draw.ts';
import { LINE_HEIGHT } from '../art/font.ts';
import { medalPicture } from '../art/medals.ts';
import type { Box } from '../art/panel.ts';
import { SCREEN } from '../game/run.ts';
import { addPrompt } from './hud.ts';
import type { Host } from './layers.ts';
import { DEPTH } from './look.ts';
import type { MenuLayout } from './menu.ts';
import { addPanels } from './page.ts';
import { addText, grouped } from './text.ts';

export const SCORECARD: Box = { x: 0, y: 112, width: SCREEN, height: 115 };

export const MOST_ROWS = 6;

interface Scorecard {
  readonly place: string;
  /** What sets the run apart from a plain one. */
  readonly marks: string;
  readonly score: string;
  readonly best: boolean;
  readonly standing: string;
  /** Up to `MOST_ROWS` names and amounts. */
  readonly breakdown: readonly (readonly [string, number])[];
  /** The ids of the medals just won. */
  readonly medals: readonly string[];
}

const [LEFT, COLUMN, GUTTER] = [10, 104, 12];

/** Returns the place left for the menu. */
export function addScorecard(host: Host, card: Scorecard): MenuLayout {
  const top = SCORECARD.y;
  const sheet = addPanels(host, [SCORECARD]);
  addPrompt(host, top - 14, DEPTH.panel + 2)(card.marks, 'p');
  addText(host, SCREEN / 2, top + 6, card.place, { align: 'centre', ink: 'L' });
  addText(host, SCREEN / 2, top + 19, card.score, { align: 'centre', scale: 2, ink: card.best ? 'p' : 'w' });
  addText(host, SCREEN / 2, top + 38, card.standing, { align: 'centre', ink: card.best ? 'D' : '7' });

  const spare = (3 - Math.ceil(card.breakdown.length / 2)) * (LINE_HEIGHT >> 1);
  card.breakdown.forEach(([name, amount], i) => {
    const x = card.breakdown.length === 1 ? (SCREEN - COLUMN) / 2 : LEFT + (i % 2) * (COLUMN + GUTTER);
    const y = top + 56 + spare + (i >> 1) * LINE_HEIGHT;
    addText(host, x, y, name, { ink: amount > 0 ? '6' : '4' });
    addText(host, x + COLUMN, y, grouped(amount), { align: 'right', ink: amount > 0 ? 'p' : '4' });
  });
  for (const y of [50, 90]) fillRect(sheet.bitmap, LEFT, top + y, SCREEN - 2 * LEFT, 1, 'c');
  for (const [i, id] of card.medals.entries())
    stamp(sheet.bitmap, medalPicture(id, true), SCREEN - 25 - 22 * i, 3);
  return { x: 6, y: top + 94, width: SCREEN - 12, pitch: 16, columns: 3 };
}
