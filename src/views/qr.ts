/** A link as a QR code that fills the screen. */

import { encode } from 'uqr';
import { magnified, paint } from '../art/bitmap.ts';
import { fillRect } from '../art/draw.ts';
import { LINE_HEIGHT } from '../art/font.ts';
import { SCREEN } from '../game/run.ts';
import type { Host } from './layers.ts';
import { DEPTH } from './look.ts';
import { addPanels, HINTS_TOP } from './page.ts';
import { addPicture } from './pictures.ts';
import { addText, fitted } from './text.ts';

/** This many take 105 modules, which with their border fit above the hints at 2 px each. */
export const MOST_QR_CHARACTERS = 1000;

/** The caption stands under the code, if that leaves it room. */
export function addQrCode(host: Host, link: string, caption: string): void {
  const { size, data } = encode(link, { border: 4 });
  const scale = Math.max(2, Math.floor((HINTS_TOP - LINE_HEIGHT) / size));
  const code = magnified(
    paint(size, size, (x, y) => (data[y]?.[x] ? 'k' : 'w')),
    scale,
  );
  const spare = HINTS_TOP - code.height - LINE_HEIGHT;
  const top = Math.max(0, spare >> 1);
  fillRect(addPanels(host, []).bitmap, 0, 0, SCREEN, HINTS_TOP, 'b');
  addPicture(host, code, (SCREEN - code.width) >> 1, top, DEPTH.panel + 1);
  if (spare >= 0)
    addText(host, SCREEN / 2, top + code.height + 3, fitted(caption, SCREEN - 8), {
      align: 'centre',
      ink: 'q',
    });
}
