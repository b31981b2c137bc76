/** The editor's buttons along the top, the row of a tool's variants, and the caption under them. */

import { type Bitmap, inkAt, paint, stamp } from '../../art/bitmap.ts';
import { fillRect } from '../../art/draw.ts';
import { textWidth } from '../../art/font.ts';
import type { Ink } from '../../art/palette.ts';
import { type Box, fillRounded, inset } from '../../art/panel.ts';
import { EDITOR_ICONS } from '../../art/workshop.ts';
import { SCREEN } from '../../game/run.ts';
import { onChange } from '../hud.ts';
import type { Host } from '../layers.ts';
import { DEPTH } from '../look.ts';
import { addSheet } from '../pictures.ts';
import { addText, fitted } from '../text.ts';
import { BUTTON, TOOLBAR } from './layout.ts';

export const BUTTONS_ACROSS = SCREEN / BUTTON;

export interface ButtonFace {
  readonly box: Box;
  readonly icon: Bitmap;
  /** `held` is the tool in hand, and `lit` the thing to do next. */
  readonly state: 'plain' | 'dim' | 'held' | 'lit';
  readonly hasVariants?: boolean;
  readonly locked?: boolean;
  /** A bar along its foot, filled from 0 to 1. */
  readonly gauge?: number;
}

/** A button's face, and its upper edge. */
const INKS: Record<ButtonFace['state'], readonly [Ink, Ink]> = {
  plain: ['b', 'c'],
  dim: ['a', 'b'],
  held: ['d', 'e'],
  lit: ['B', 'D'],
};

export const buttonBox = (column: number, row = 0): Box => ({
  x: column * BUTTON,
  y: row * BUTTON,
  width: BUTTON,
  height: BUTTON,
});

/** The picture's shape alone, as a shade. */
const dimmed = (icon: Bitmap): Bitmap =>
  paint(icon.width, icon.height, (x, y) => ((inkAt(icon, x, y) ?? 'k') === 'k' ? undefined : '3'));

function drawGauge(bitmap: Bitmap, { x, y, width, height }: Box, share: number): void {
  const [left, top, length] = [x + 2, y + height - 3, width - 4];
  fillRect(bitmap, left, top, length, 2, 'k');
  fillRect(bitmap, left, top, Math.ceil(Math.min(1, share) * length), 2, share > 0.9 ? 'R' : 'G');
}

function drawButton(bitmap: Bitmap, button: ButtonFace, chosen: boolean): void {
  const { box, icon, state, gauge } = button;
  const [[ink, edge], face] = [INKS[state], inset(box, 1)];
  fillRect(bitmap, box.x, box.y, box.width, box.height, 'k');
  if (chosen) fillRounded(bitmap, box, 'q');
  fillRounded(bitmap, face, edge);
  fillRounded(bitmap, { ...face, y: face.y + 1, height: face.height - 1 }, ink);
  const [left, top] = [box.x + ((BUTTON - icon.width) >> 1), box.y + ((BUTTON - icon.height) >> 1)];
  stamp(bitmap, state === 'dim' ? dimmed(icon) : icon, left, gauge === undefined ? top : top - 1);
  if (gauge !== undefined) drawGauge(bitmap, face, gauge);
  if (button.locked) stamp(bitmap, EDITOR_ICONS.lock, box.x + BUTTON - 9, box.y + 2);
  if (!button.hasVariants) return;
  for (const i of [1, 2, 3]) fillRect(bitmap, box.x + BUTTON - 2 - i, box.y + BUTTON - 6 + i, i, 1, 'p');
}

/** Returns the function that shows the buttons, with a bright rim round any that the cursor is on. */
export function addButtons(
  host: Host,
): (buttons: readonly ButtonFace[], chosen: ButtonFace | undefined, dim: boolean) => void {
  const sheet = addSheet(host, SCREEN, 2 * BUTTON, DEPTH.panel);
  return (buttons, chosen, dim) =>
    sheet.redraw((bitmap) => {
      fillRect(bitmap, 0, 0, TOOLBAR.width, TOOLBAR.height, 'k');
      for (const button of buttons)
        drawButton(bitmap, dim ? { ...button, state: 'dim' } : button, button === chosen);
    });
}

export const CAPTION_HEIGHT = 12;

/** Returns the function that shows one line, as near under column `x` as fits. An empty one hides it. */
export function addCaptionPlate(host: Host): (text: string, ink: Ink, x: number, y: number) => void {
  const sheet = addSheet(host, SCREEN, CAPTION_HEIGHT, DEPTH.panel);
  const label = addText(host, 0, 0, '');
  return onChange((text, ink, x, y) => {
    const line = fitted(text, SCREEN - 8);
    const width = textWidth(line) + 7;
    const left = Math.max(0, Math.min(SCREEN - width, x - (width >> 1)));
    label.set(line, ink);
    label.moveTo(left + 3, y + 2);
    sheet.image.setY(y).setVisible(text !== '');
    sheet.redraw((bitmap) => fillRounded(bitmap, { x: left, y: 0, width, height: CAPTION_HEIGHT }, 'k'));
  });
}
