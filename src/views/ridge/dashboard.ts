/** The dark band along the top of the screen, on which the HUD reads against any sky. */

import { baked } from '../../art/baked.ts';
import { paint } from '../../art/bitmap.ts';
import { SCREEN } from '../../game/run.ts';
import { MARGIN } from '../hud.ts';
import type { Host } from '../layers.ts';
import { DEPTH } from '../look.ts';
import { addPicture } from '../pictures.ts';

export const SECOND_ROW = MARGIN + 10;
export const DASHBOARD_HEIGHT = 25;

const band = baked(() => paint(SCREEN, DASHBOARD_HEIGHT, (_, y) => (y === DASHBOARD_HEIGHT - 1 ? 'd' : 'a')));

export function addDashboard(host: Host): void {
  addPicture(host, band(), 0, 0, DEPTH.hud - 1);
}
