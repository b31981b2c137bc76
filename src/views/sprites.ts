/** Shows a changing number of sprites each frame, reusing Phaser's images. */

import type Phaser from 'phaser';
import { SCREEN } from '../game/run.ts';
import { SHAKE } from './look.ts';

/** Shows a frame of a baked texture with its middle pixel at (x, y). */
export type PutSprite = (key: string, frame: number, x: number, y: number) => void;

/** Call the result once a frame, and `put` each sprite, from back to front. */
export function addSprites(scene: Phaser.Scene, depth: number): (draw: (put: PutSprite) => void) => void {
  const images: Phaser.GameObjects.Image[] = [];
  let used = 0;
  const put: PutSprite = (key, frame, x, y) => {
    const image = images[used] ?? scene.add.image(0, 0, key).setOrigin(0).setDepth(depth);
    images[used++] = image;
    if (image.texture.key !== key || Number(image.frame.name) !== frame) image.setTexture(key, frame);
    image.setPosition(x - (image.width >> 1), y - (image.height >> 1));
    image.setVisible(image.x < SCREEN + SHAKE && image.x + image.width > -SHAKE);
  };
  return (draw) => {
    used = 0;
    draw(put);
    for (let i = used; i < images.length; i++) images[i]?.setVisible(false);
  };
}
