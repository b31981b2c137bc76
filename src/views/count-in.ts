/** The word or number that counts the player in, behind whatever can hit them. */

import { textWidth, wrapText } from '../art/font.ts';
import { drawPanel } from '../art/panel.ts';
import { SCREEN } from '../game/run.ts';
import { addPrompt, HIGH_BANNER, onChange } from './hud.ts';
import type { Host } from './layers.ts';
import { DEPTH } from './look.ts';
import { addSheet } from './pictures.ts';
import { addText } from './text.ts';

const HEIGHT = 29;
const LINE_WIDTH = 222;
const LINE_PITCH = 16;
/** Pixels above and below the player's middle that the words leave free. */
const ROOM = 18;
const TOP = { high: HIGH_BANNER, low: 160 } as const;

/** Where a panel stands, when the player is at height `clearOf`. */
export function rowClearOf(clearOf: number): number {
  return clearOf < 110 ? TOP.low : TOP.high;
}

/** Returns the function that shows a word, with `sentences` under it. An empty word hides it all. */
export function addCountIn(
  host: Host,
  clearOf: number,
  sentences: readonly string[],
): (word: string) => void {
  const lines = sentences.flatMap((sentence) => wrapText(sentence, LINE_WIDTH));
  const height = HEIGHT + LINE_PITCH * lines.length;
  const top = Math.min(rowClearOf(clearOf), SCREEN - height - 2);
  // Lines that would reach down to the player stand below them.
  const reaches = top < clearOf && top + height > clearOf - ROOM;
  const lowest = SCREEN - LINE_PITCH * lines.length - 2;
  const linesTop = reaches ? Math.min(Math.max(TOP.low, clearOf + ROOM), lowest) : top + HEIGHT - 1;
  const sheet = addSheet(host, SCREEN, HEIGHT, DEPTH.notes);
  const labels = [1, 2].map((scale) =>
    addText(host, SCREEN / 2, top + 15 - 4 * scale, '', {
      align: 'centre',
      scale,
      ink: 'q',
      depth: DEPTH.notes,
    }),
  );
  const prompts = lines.map((_, i) => addPrompt(host, linesTop + LINE_PITCH * i, DEPTH.notes));
  sheet.image.setY(top);
  return onChange((word) => {
    const scale = 2 * textWidth(word) <= LINE_WIDTH - 6 ? 2 : 1;
    const half = ((scale * textWidth(word)) >> 1) + 10;
    for (const [i, label] of labels.entries()) label.set(i + 1 === scale ? word : '');
    for (const [i, show] of prompts.entries()) show(word && (lines[i] ?? ''), 'L');
    sheet.image.setVisible(word !== '');
    sheet.redraw((bitmap) =>
      drawPanel(bitmap, { x: SCREEN / 2 - half, y: 0, width: 2 * half + 1, height: HEIGHT }),
    );
  });
}
