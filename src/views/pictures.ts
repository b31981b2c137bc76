/** The three ways to show a bitmap: a picture, a sheet to draw on, and sprites that come and go. */

import { type Bitmap, createBitmap } from '../art/bitmap.ts';
import type { Picture } from './display.ts';
import type { Host } from './layers.ts';

/** A bitmap that shows nothing. */
export const BLANK = createBitmap(0, 0);

/** (x, y) is its top left corner. It follows the camera only in a layer that does. */
export function addPicture(host: Host, bitmap: Bitmap, x: number, y: number, depth: number): Picture {
  const scene = 'adopt' in host ? host.scene : host;
  const picture = scene.add.picture(bitmap).setPosition(x, y).setDepth(depth);
  if ('adopt' in host) host.adopt(picture);
  return picture;
}

/** A picture with a bitmap of its own, to draw on at any time. */
export interface Sheet {
  readonly bitmap: Bitmap;
  readonly image: Picture;
  /** Clears the bitmap and lets `draw` fill it. */
  redraw(draw: (bitmap: Bitmap) => void): void;
}

/** A clear sheet at (0, 0). */
export function addSheet(host: Host, width: number, height: number, depth: number): Sheet {
  const bitmap = createBitmap(width, height);
  return {
    bitmap,
    image: addPicture(host, bitmap, 0, 0, depth),
    redraw(draw) {
      bitmap.inks.fill(0);
      draw(bitmap);
    },
  };
}

/** Shows a sprite with its middle pixel at (x, y). A frame that does not exist shows nothing. */
export type PutSprite = (sprite: Bitmap | undefined, x: number, y: number) => void;

/** Call the result once a frame, and `put` each sprite, from back to front. Their pictures are reused. */
export function addSprites(host: Host, depth: number): (draw: (put: PutSprite) => void) => void {
  const pictures: Picture[] = [];
  let used = 0;
  const put: PutSprite = (sprite, x, y) => {
    if (!sprite) return;
    const picture = pictures[used] ?? addPicture(host, sprite, 0, 0, depth);
    pictures[used++] = picture;
    picture.bitmap = sprite;
    picture.setPosition(x - (sprite.width >> 1), y - (sprite.height >> 1)).setVisible(true);
  };
  return (draw) => {
    used = 0;
    draw(put);
    for (let i = used; i < pictures.length; i++) pictures[i]?.setVisible(false);
  };
}
