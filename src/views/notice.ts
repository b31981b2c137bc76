/** A message in a box over any screen: a medal, a bad link, or trouble with saving. */

import { LINE_HEIGHT, textWidth, wrapText } from '../art/font.ts';
import { drawPanel } from '../art/panel.ts';
import { SCREEN } from '../game/run.ts';
import { onChange } from './hud.ts';
import type { Host } from './layers.ts';
import { DEPTH } from './look.ts';
import { addSheet } from './pictures.ts';
import { addText, type Label } from './text.ts';

const TEXT_WIDTH = 212;

/** Returns the function that shows a message with its top at `top`, or as near as fits. An empty one hides it. */
export function addNotice(host: Host, top: number): (text: string) => void {
  const sheet = addSheet(host, SCREEN, SCREEN / 2, DEPTH.text + 1);
  sheet.image.setVisible(false);
  let labels: Label[] = [];
  return onChange((text) => {
    const lines = wrapText(text, TEXT_WIDTH);
    const half = (Math.max(...lines.map(textWidth)) >> 1) + 7;
    const box = { x: SCREEN / 2 - half, y: 0, width: 2 * half + 1, height: lines.length * LINE_HEIGHT + 7 };
    const y = Math.min(top, SCREEN - box.height - 2);
    sheet.image.setY(y).setVisible(text !== '');
    sheet.redraw((bitmap) => drawPanel(bitmap, box, 'p'));
    for (const { object } of labels) object.destroy();
    const style = { ink: 'q', align: 'centre', depth: DEPTH.text + 2 } as const;
    labels = lines.map((line, i) => addText(host, SCREEN / 2, y + 5 + i * LINE_HEIGHT, line, style));
  });
}
