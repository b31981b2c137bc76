/** The word or number that counts the player in, clear of the middle where the action is. */

import type Phaser from 'phaser';
import { textWidth } from '../art/font.ts';
import { drawPanel } from '../art/panel.ts';
import { SCREEN } from '../game/run.ts';
import { onChange } from './hud.ts';
import { DEPTH } from './look.ts';
import { addText } from './text.ts';
import { addSheet } from './textures.ts';

const [TOP, HEIGHT] = [44, 29];

/** Answers with the function that shows a word. An empty one hides it. */
export function addCountIn(scene: Phaser.Scene): (word: string) => void {
  const sheet = addSheet(scene, 'count-in', SCREEN, HEIGHT, DEPTH.panel);
  const label = addText(scene, SCREEN / 2, TOP + 7, '', { align: 'centre', scale: 2, ink: 'q' });
  sheet.image.setY(TOP).setScrollFactor(0);
  return onChange((word) => {
    const half = textWidth(word) + 10;
    label.set(word);
    sheet.image.setVisible(word !== '');
    sheet.redraw((bitmap) =>
      drawPanel(bitmap, { x: SCREEN / 2 - half, y: 0, width: 2 * half + 1, height: HEIGHT }),
    );
  });
}
