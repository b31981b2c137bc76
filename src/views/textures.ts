/** Turns bitmaps into Phaser textures, and keeps the bitmaps so that a new palette can repaint them all. */

import type Phaser from 'phaser';
import { type Bitmap, colourChanges, colourInto, createBitmap, pixelTable, stamp } from '../art/bitmap.ts';
import { type Look, look } from './look.ts';

interface Baked {
  readonly bitmap: Bitmap;
  readonly texture: Phaser.Textures.CanvasTexture;
  /** Only a new palette changes it. */
  readonly fixed: boolean;
}

const baked = new Map<string, Baked>();
let table = pixelTable(look.palette);

/** Browsers copy from an `ImageBitmap` faster than from a canvas. Until there is one, the canvas serves. */
function freeze({ source: [source], canvas, imageData }: Phaser.Textures.CanvasTexture): void {
  if (!source) return;
  const painted = table;
  source.image = canvas;
  createImageBitmap(imageData).then(
    (image) => painted === table && Object.assign(source, { image }),
    () => {},
  );
}

function repaint({ bitmap, texture, fixed }: Baked): void {
  colourInto(texture.pixels, bitmap, table);
  texture.context.putImageData(texture.imageData, 0, 0);
  if (fixed) freeze(texture);
}

/** Repaints only what differs from the inks in `shown`, and brings those up to date. */
function repaintChanges({ bitmap, texture }: Baked, shown: Uint8Array): void {
  const { left, top, right, bottom } = colourChanges(texture.pixels, bitmap, shown, table);
  if (left > right) return;
  texture.context.putImageData(texture.imageData, 0, 0, left, top, right - left + 1, bottom - top + 1);
}

function addTexture(scene: Phaser.Scene, key: string, bitmap: Bitmap, fixed: boolean): Baked {
  const texture = scene.textures.createCanvas(key, bitmap.width, bitmap.height);
  if (!texture) throw new Error(`The texture "${key}" could not be made`);
  const entry = { bitmap, texture, fixed };
  baked.set(key, entry);
  repaint(entry);
  return entry;
}

export function setLook(next: Look): void {
  const recolours = next.palette !== look.palette;
  Object.assign(look, next);
  if (!recolours) return;
  table = pixelTable(look.palette);
  baked.forEach(repaint);
}

/**
 * Makes the texture `key` the first time that it is asked for, and answers with the key.
 * Several bitmaps become its frames, numbered from 0.
 */
export function bake(scene: Phaser.Scene, key: string, make: () => Bitmap | readonly Bitmap[]): string {
  if (baked.has(key)) return key;
  const frames = [make()].flat();
  const width = Math.max(...frames.map((frame) => frame.width));
  const height = Math.max(...frames.map((frame) => frame.height));
  const strip = createBitmap(width, height * frames.length);
  for (const [i, frame] of frames.entries()) stamp(strip, frame, 0, i * height);
  const { texture } = addTexture(scene, key, strip, true);
  for (const [i, frame] of frames.entries()) texture.add(i, 0, 0, i * height, frame.width, frame.height);
  return key;
}

/** An image placed by its top left corner. */
export function addImage(
  scene: Phaser.Scene,
  x: number,
  y: number,
  key: string,
  depth: number,
): Phaser.GameObjects.Image {
  return scene.add.image(x, y, key).setOrigin(0).setDepth(depth);
}

/** A picture that is drawn on while the game runs. */
export interface Sheet {
  readonly bitmap: Bitmap;
  readonly image: Phaser.GameObjects.Image;
  /** Puts the bitmap on screen as it now is. */
  show(): void;
  /** Clears the bitmap, lets `draw` fill it, and shows it. */
  redraw(draw: (bitmap: Bitmap) => void): void;
}

/** A clear sheet at (0, 0). Its texture outlives the scene and serves the next sheet of that `key`. */
export function addSheet(
  scene: Phaser.Scene,
  key: string,
  width: number,
  height: number,
  depth: number,
): Sheet {
  const entry = baked.get(key) ?? addTexture(scene, key, createBitmap(width, height), false);
  const { bitmap } = entry;
  const shown = bitmap.inks.slice();
  const show = (): void => repaintChanges(entry, shown);
  const redraw = (draw: (bitmap: Bitmap) => void): void => {
    bitmap.inks.fill(0);
    draw(bitmap);
    show();
  };
  redraw(() => {});
  return { bitmap, image: addImage(scene, 0, 0, key, depth), show, redraw };
}
