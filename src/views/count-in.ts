/** The word or number that counts the player in, clear of the action. */

import { textWidth } from '../art/font.ts';
import { drawPanel } from '../art/panel.ts';
import { SCREEN } from '../game/run.ts';
import { addPrompt, onChange } from './hud.ts';
import type { Host } from './layers.ts';
import { DEPTH } from './look.ts';
import { addSheet } from './pictures.ts';
import { addText } from './text.ts';

const HEIGHT = 29;
const TOP = { high: 44, low: 160 } as const;

/** Where a panel stands, when the player is at height `clearOf`. */
export function rowClearOf(clearOf: number): number {
  return clearOf < 110 ? TOP.low : TOP.high;
}

/** Returns the function that shows a word, and a line under it. An empty word hides both. */
export function addCountIn(host: Host, clearOf: number): (word: string, line?: string) => void {
  const top = rowClearOf(clearOf);
  const sheet = addSheet(host, SCREEN, HEIGHT, DEPTH.panel);
  const label = addText(host, SCREEN / 2, top + 7, '', { align: 'centre', scale: 2, ink: 'q' });
  const showLine = addPrompt(host, top + HEIGHT - 1);
  sheet.image.setY(top);
  return onChange((word, line) => {
    const half = textWidth(word) + 10;
    label.set(word);
    showLine((word && line) ?? '', 'L');
    sheet.image.setVisible(word !== '');
    sheet.redraw((bitmap) =>
      drawPanel(bitmap, { x: SCREEN / 2 - half, y: 0, width: 2 * half + 1, height: HEIGHT }),
    );
  });
}
