/** A close-up of the contact that ended a run. */

import { createBitmap, stamp } from '../art/bitmap.ts';
import { drawPanel } from '../art/panel.ts';
import type { Point } from '../collision/index.ts';
import { SCREEN } from '../game/run.ts';
import type { Shape } from '../game/shapes.ts';
import { t } from '../words/index.ts';
import { addHudSheet, addHudText, MARGIN } from './hud.ts';
import type { Host } from './layers.ts';
import { drawXray } from './xray.ts';

const ZOOM = 4;
/** World pixels that show on each side of the contact. */
const REACH = 9;
const SIDE = 2 * REACH * ZOOM + 1;
const RIM = 3;

/** It stands in a top corner, on the side away from `clearOf`, an x on screen. */
export function addLoupe(host: Host, shapes: readonly Shape[], contact: Point, clearOf: number): void {
  const box = { x: 0, y: 0, width: SIDE + 2 * RIM, height: SIDE + 2 * RIM + 11 };
  const left = clearOf > SCREEN / 2 ? MARGIN : SCREEN - MARGIN - box.width;
  const closeUp = createBitmap(SIDE, SIDE);
  drawXray(closeUp, shapes, { x: contact.x - REACH, y: contact.y - REACH, zoom: ZOOM });
  addHudSheet(host, left, MARGIN, box.width, box.height).redraw((bitmap) => {
    drawPanel(bitmap, box, 'q');
    stamp(bitmap, closeUp, RIM, RIM + 11);
  });
  addHudText(host, left + (box.width >> 1), MARGIN + 5, { align: 'centre', ink: 'q' }).set(
    t('loupe.heading', { zoom: ZOOM }),
  );
}
