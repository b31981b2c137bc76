/** The word or number that counts the player in, clear of the action. */

import { textWidth, wrapText } from '../art/font.ts';
import { drawPanel } from '../art/panel.ts';
import { SCREEN } from '../game/run.ts';
import { addPrompt, onChange } from './hud.ts';
import type { Host } from './layers.ts';
import { DEPTH } from './look.ts';
import { addSheet } from './pictures.ts';
import { addText } from './text.ts';

const HEIGHT = 29;
const LINE_WIDTH = 222;
const TOP = { high: 44, low: 160 } as const;

/** Where a panel stands, when the player is at height `clearOf`. */
export function rowClearOf(clearOf: number): number {
  return clearOf < 110 ? TOP.low : TOP.high;
}

/** Returns the function that shows a word, and up to two lines under it. An empty word hides both. */
export function addCountIn(host: Host, clearOf: number): (word: string, line?: string) => void {
  const top = rowClearOf(clearOf);
  const sheet = addSheet(host, SCREEN, HEIGHT, DEPTH.panel);
  const label = addText(host, SCREEN / 2, top + 7, '', { align: 'centre', scale: 2, ink: 'q' });
  const prompts = [0, 1].map((i) => addPrompt(host, top + HEIGHT - 1 + 16 * i));
  sheet.image.setY(top);
  return onChange((word, line) => {
    const half = textWidth(word) + 10;
    label.set(word);
    const lines = wrapText((word && line) ?? '', LINE_WIDTH);
    for (const [i, show] of prompts.entries()) show(lines[i] ?? '', 'L');
    sheet.image.setVisible(word !== '');
    sheet.redraw((bitmap) =>
      drawPanel(bitmap, { x: SCREEN / 2 - half, y: 0, width: 2 * half + 1, height: HEIGHT }),
    );
  });
}
