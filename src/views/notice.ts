/** A message in a box over any screen: a medal, a bad link, or trouble with saving. */

import { createBitmap } from '../art/bitmap.ts';
import { LINE_HEIGHT, textWidth, wrapText } from '../art/font.ts';
import type { Ink } from '../art/palette.ts';
import { drawPanel } from '../art/panel.ts';
import { SCREEN } from '../game/run.ts';
import { onChange } from './hud.ts';
import type { Host } from './layers.ts';
import { DEPTH } from './look.ts';
import { addPicture, BLANK } from './pictures.ts';
import { addText, type Label } from './text.ts';

const TEXT_WIDTH = 226;

/**
 * Returns the function that shows a message with its top at `top`, or as near as fits. An empty one hides it.
 * It spans the screen, so that it cuts no line in half; or, `inPlay`, it is snug and stays behind every danger.
 */
export function addNotice(
  host: Host,
  top: number,
  inPlay = false,
): (text: string, ink?: Ink, rim?: Ink) => void {
  const depth = inPlay ? DEPTH.notes : DEPTH.text + 1;
  const panel = addPicture(host, BLANK, 0, 0, depth);
  let labels: Label[] = [];
  const show = onChange((text: string, ink: Ink, rim: Ink) => {
    const lines = wrapText(text, TEXT_WIDTH);
    const half = ((inPlay ? Math.max(0, ...lines.map(textWidth)) : TEXT_WIDTH) >> 1) + 6;
    const box = { x: 0, y: 0, width: 2 * half + 1, height: lines.length * LINE_HEIGHT + 5 };
    const y = Math.min(top, SCREEN - box.height);
    panel.setPosition(SCREEN / 2 - half, y).setVisible(text !== '');
    panel.bitmap = createBitmap(box.width, box.height);
    drawPanel(panel.bitmap, box, rim);
    for (const { object } of labels) object.destroy();
    const style = { ink, align: 'centre', depth } as const;
    labels = lines.map((line, i) => addText(host, SCREEN / 2, y + 4 + i * LINE_HEIGHT, line, style));
  });
  return (text, ink = 'q', rim = 'p') => show(text, ink, rim);
}
