/**
 * The game's one kind of Phaser game object, and the frame that it is drawn on. Phaser sorts, scrolls and renders
 * pictures as it does its own images, but each stamps its inks on one screen-sized bitmap. That is coloured and put
 * on the canvas whole, in every frame. So no texture has to be uploaded or freed, and a new palette or a canvas that
 * the browser lost and restored is right in the next frame.
 */

import Phaser from 'phaser';
import { baked } from '../art/baked.ts';
import { type Bitmap, colourChanges, createBitmap, pixelTable, stamp } from '../art/bitmap.ts';
import type { Box } from '../art/panel.ts';
import { SCREEN } from '../game/run.ts';
import { look } from './look.ts';

declare module 'phaser' {
  interface Factory {
    picture(bitmap: Bitmap): Picture;
  }
}

const tableOf = baked(pixelTable);

const frameOf = baked((renderer: Phaser.Renderer.Canvas.CanvasRenderer): Bitmap => {
  const [frame, shown] = [createBitmap(SCREEN, SCREEN), createBitmap(SCREEN, SCREEN)];
  let palette = look.palette;
  const image = new ImageData(SCREEN, SCREEN);
  const pixels = new Uint32Array(image.data.buffer);
  const clear = (): void => void frame.inks.fill('k'.charCodeAt(0));
  clear();
  renderer.on(Phaser.Renderer.Events.POST_RENDER, () => {
    if (palette !== look.palette) shown.inks.fill(0);
    palette = look.palette;
    colourChanges(pixels, frame, shown, tableOf(palette));
    renderer.gameContext.putImageData(image, 0, 0);
    clear();
  });
  return frame;
});

/** A bitmap on the screen, placed by its top left corner. Drawing on the bitmap shows in the next frame. */
export class Picture extends Phaser.GameObjects.GameObject {
  bitmap: Bitmap;
  /** The words that it shows, if it is a label. */
  text = '';
  /** The box that those words are meant to keep within. */
  room?: Box = undefined;
  // Phaser's components give it these.
  declare x: number;
  declare y: number;
  declare readonly visible: boolean;
  declare readonly depth: number;
  declare readonly scrollFactorX: number;
  declare readonly scrollFactorY: number;
  declare readonly setPosition: (x: number, y: number) => this;
  declare readonly setY: (y: number) => this;
  declare readonly setVisible: (visible: boolean) => this;
  declare readonly setDepth: (depth: number) => this;
  declare readonly setScrollFactor: (x: number, y?: number) => this;

  constructor(scene: Phaser.Scene, bitmap: Bitmap) {
    super(scene, 'Picture');
    this.bitmap = bitmap;
    // Components add a field when it is first set. One order gives all pictures one shape, which is quicker to read.
    this.setPosition(0, 0).setDepth(0).setScrollFactor(0).setVisible(true);
  }

  get width(): number {
    return this.bitmap.width;
  }

  /** Most of a HUD's labels are empty at any time. */
  override willRender(): boolean {
    return this.visible && this.bitmap.width > 0;
  }

  /** Phaser's Canvas renderer calls this on each visible object, from back to front. */
  renderCanvas(
    renderer: Phaser.Renderer.Canvas.CanvasRenderer,
    _self: this,
    camera: Phaser.Cameras.Scene2D.Camera,
  ): void {
    this.stampOn(frameOf(renderer), camera);
  }

  stampOn(frame: Bitmap, { scrollX, scrollY }: Phaser.Cameras.Scene2D.Camera): void {
    const left = Math.round(this.x - scrollX * this.scrollFactorX);
    const top = Math.round(this.y - scrollY * this.scrollFactorY);
    stamp(frame, this.bitmap, left, top);
  }
}

/** Adds `scene.add.picture`. Call it once, before the game is made. */
export function registerPicture(): void {
  const { Depth, ScrollFactor, Transform, Visible } = Phaser.GameObjects.Components;
  Phaser.Class.mixin(Picture, [Depth, ScrollFactor, Transform, Visible]);
  Phaser.GameObjects.GameObjectFactory.register('picture', function addPicture(bitmap: Bitmap) {
    return this.existing(new Picture(this.scene, bitmap));
  });
}
