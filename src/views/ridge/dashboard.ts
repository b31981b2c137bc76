/** The dark band along the top of the screen, on which the HUD reads against any sky. */

import type Phaser from 'phaser';
import { paint } from '../../art/bitmap.ts';
import { SCREEN } from '../../game/run.ts';
import { MARGIN } from '../hud.ts';
import { DEPTH } from '../look.ts';
import { addImage, bake } from '../textures.ts';

export const SECOND_ROW = MARGIN + 10;
export const DASHBOARD_HEIGHT = 25;

export function addDashboard(scene: Phaser.Scene): void {
  const key = bake(scene, 'dashboard', () =>
    paint(SCREEN, DASHBOARD_HEIGHT, (_, y) => (y === DASHBOARD_HEIGHT - 1 ? 'd' : 'a')),
  );
  addImage(scene, 0, 0, key, DEPTH.hud - 1).setScrollFactor(0);
}
