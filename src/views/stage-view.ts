/** What a stage offers so that any scene can show its runs: in play, as the title's demo or as a replay. */

import type Phaser from 'phaser';
import type { Bitmap } from '../art/bitmap.ts';
import type { Point } from '../collision/index.ts';
import type { GameEvent, Run } from '../game/index.ts';
import type { Effects } from './effects.ts';

/** Views place things in screen pixels, and leave Phaser's camera to the scene. They die with the scene. */
export interface RunPart<R> {
  /** Called after each step with what happened. */
  react(run: R, events: readonly GameEvent[]): void;
  /**
   * Called each frame, also while paused. `live` is a clear screen-sized bitmap above the sprites.
   * Under `xray`, leave out any decoration that could pass for a tested shape.
   */
  draw(run: R, live: Bitmap, xray: boolean): void;
}

export const PICTURE = { width: 88, height: 72 } as const;

/** The run handed to `addWorld` and `addHud` may already be under way. */
export interface StageView<R = Run> {
  /** Sky, rock, sprites and their effects. */
  addWorld(scene: Phaser.Scene, run: R, effects: Effects): RunPart<R>;
  /** Score, lives, prompts and banners. The demo and the replay go without. */
  addHud(scene: Phaser.Scene, run: R): RunPart<R>;
  /** The world pixel at the screen's top left. */
  camera(run: R): Point;
  /** The stage's picture in the menus, of the size `PICTURE`. */
  picture(): Bitmap;
  /** Up to six rows for the how-to-play page: a sprite of at most 26×20 px, and at most 70 characters. */
  legend(): readonly { readonly icon: Bitmap; readonly text: string }[];
}
