/** What a stage offers so that any scene can show its runs: played, raced, watched or as the title's demo. */

import type { Bitmap } from '../art/bitmap.ts';
import type { Point } from '../collision/index.ts';
import type { Course, GameEvent, Run } from '../game/index.ts';
import type { Effects } from './effects.ts';
import type { Prompt } from './foot-line.ts';
import type { Layer } from './layers.ts';

/** The layers that own a run's pictures. Places are in screen pixels. */
export interface RunLayers {
  /** Decoration behind everything, which X-ray hides. A sideways shake would bare its edges, so it ignores one. */
  readonly sky: Layer;
  /** What the rules know of. It shakes. */
  readonly world: Layer;
  /** The run being raced. X-ray hides it, as nothing tests it against the player. */
  readonly ghost: Layer;
  readonly hud: Layer;
  /** Prompts and banners, which give way to a menu or the count-in. */
  readonly captions: Layer;
}

export interface RunPart<R> {
  /** Called after each step with what happened. */
  react(run: R, events: readonly GameEvent[]): void;
  /**
   * Called each frame, also while paused. `live` is a clear screen-sized bitmap above the sprites.
   * Under `xray`, leave out any decoration that could pass for a tested shape.
   */
  draw(run: R, live: Bitmap, xray: boolean): void;
}

export interface Hud<R> extends RunPart<R> {
  /** What it has to say at the screen's foot. */
  prompt(run: R): Prompt | undefined;
}

export const PICTURE = { width: 88, height: 72 } as const;
export const THUMBNAIL = { width: 48, height: 28 } as const;

/** The run handed to `addWorld` and `addHud` may already be under way. */
export interface StageView<R = Run, C = Course> {
  /** Sky, rock, sprites and their effects. */
  addWorld(layers: RunLayers, run: R, effects: Effects): RunPart<R>;
  /** Score, lives and banners. */
  addHud(layers: RunLayers, run: R, effects: Effects): Hud<R>;
  /** Returns the function that draws `ghost` on the screen of `run`, in `GHOST_INK` at `DEPTH.ghost`. */
  addGhost(layer: Layer): { draw(ghost: R, run: R): void };
  /** The world pixel at the screen's top left. */
  camera(run: R): Point;
  /** The screen's row round which a lesson's words stand. */
  readonly cueRow: number;
  /** The stage's picture in the menus, of the size `PICTURE`. */
  picture(): Bitmap;
  /** A written course's picture, of the size `THUMBNAIL`. */
  thumbnail(course: C): Bitmap;
  /** Up to six rows for the how-to-play page: a sprite of at most 26×21 px, and at most 70 characters. */
  legend(): readonly { readonly icon: Bitmap; readonly text: string }[];
}
