/**
 * A short cut through Phaser's Canvas renderer, which saves, sets and restores the canvas's state for each
 * image and each letter. What is merely copied pixel for pixel needs none of that. All else goes the long way.
 */

import type Phaser from 'phaser';
import BitmapText from 'phaser/src/gameobjects/bitmaptext/static/BitmapText.js';
import Image from 'phaser/src/gameobjects/image/Image.js';

type Shown = Phaser.GameObjects.Image | Phaser.GameObjects.BitmapText;
type Renderer = Phaser.Renderer.Canvas.CanvasRenderer;
type Camera = Phaser.Cameras.Scene2D.Camera;

/** Draws with the top left corner at (x, y), or answers false if it cannot. */
type Copy<T> = (context: CanvasRenderingContext2D, object: T, x: number, y: number) => boolean;

const copyImage: Copy<Phaser.GameObjects.Image> = (context, { frame, flipX, flipY, isCropped }, x, y) => {
  if (flipX || flipY || isCropped) return false;
  const { source, cutX, cutY, cutWidth: width, cutHeight: height } = frame;
  context.drawImage(source.image as CanvasImageSource, cutX, cutY, width, height, x, y, width, height);
  return true;
};

/** In the game's font each letter starts where the last one ends. */
const copyText: Copy<Phaser.GameObjects.BitmapText> = (
  context,
  { text, fontData, fontSize, frame },
  x,
  y,
) => {
  if (text.includes('\n')) return false;
  const scale = fontSize / fontData.size;
  if (scale !== 1) context.imageSmoothingEnabled = false;
  const font = frame.source.image as CanvasImageSource;
  for (let i = 0, left = x; i < text.length; i++) {
    const glyph = fontData.chars[text.charCodeAt(i)];
    if (!glyph) continue;
    const { width, height } = glyph;
    if (text[i] !== ' ')
      context.drawImage(font, glyph.x, glyph.y, width, height, left, y, width * scale, height * scale);
    left += width * scale;
  }
  return true;
};

function isPlain({ scaleX, scaleY, rotation, alpha, originX, originY }: Shown): boolean {
  return scaleX === 1 && scaleY === 1 && rotation === 0 && alpha === 1 && originX === 0 && originY === 0;
}

function shortCut<T extends Shown>(
  kind: { renderCanvas(renderer: Renderer, object: T, camera: Camera, parent?: unknown): void },
  copy: Copy<T>,
): void {
  const longWay = kind.renderCanvas;
  kind.renderCanvas = (renderer, object, camera, parent) => {
    // The canvas already has the camera's scroll, so an object that stays put takes it back.
    const x = object.x + camera.scrollX * (1 - object.scrollFactorX);
    const y = object.y + camera.scrollY * (1 - object.scrollFactorY);
    const copied = !parent && isPlain(object) && copy(renderer.currentContext, object, x, y);
    if (!copied) longWay(renderer, object, camera, parent);
  };
}

shortCut(Image.prototype, copyImage);
shortCut(BitmapText.prototype, copyText);
