/** Shows one run: its stage's world, the effects, and the HUD and X-ray where they are wanted. */

import type Phaser from 'phaser';
import { colourOf } from '../art/palette.ts';
import { type GameEvent, type Run, shapesOf } from '../game/index.ts';
import { SCREEN } from '../game/run.ts';
import { addEffects } from './effects.ts';
import { CAPTION } from './hud.ts';
import { DEPTH, look } from './look.ts';
import { STAGE_VIEWS } from './stages.ts';
import { addImage, addSheet, bake } from './textures.ts';
import { drawXray, veil } from './xray.ts';

export interface RunView {
  /** Ages the effects by one step. Answers whether hit-stop takes this step from the rules. */
  tick(): boolean;
  react(events: readonly GameEvent[]): void;
  /** `lift` moves the world up the screen, to show a part of it above a panel. */
  draw(xray: boolean, lift?: number): void;
  /** Hides the prompts and banners, while a menu or the count-in has the player's eye. */
  hush(on: boolean): void;
}

/** How far down the screen the contact is, or else the player. */
export function focusOf(run: Run): number {
  const shapes = shapesOf(run);
  const shape =
    shapes.find(({ kind }) => kind === 'contact') ?? shapes.find((s) => 'role' in s && s.role === 'player');
  if (!shape || shape.kind === 'beam') return SCREEN / 2;
  const { y } = shape.kind === 'circle' ? shape.circle : shape.kind === 'polygon' ? shape.at : shape.point;
  return y - STAGE_VIEWS[run.stage].camera(run).y;
}

export function addRunView(scene: Phaser.Scene, run: Run, { hud }: { hud: boolean }): RunView {
  const stage = STAGE_VIEWS[run.stage];
  // A shake or a lift bares the edge of the canvas.
  scene.cameras.main.setBackgroundColor(colourOf('k', look.palette));
  const effects = addEffects(scene);
  const parts = [stage.addWorld(scene, run, effects), ...(hud ? [stage.addHud(scene, run)] : [])];
  const dimmer = addImage(scene, 0, 0, bake(scene, 'veil', veil), DEPTH.live - 1);
  const live = addSheet(scene, 'live', SCREEN, SCREEN, DEPTH.live);
  const captions = scene.children.list.filter(({ name }) => name === CAPTION);

  return {
    hush(on) {
      for (const caption of captions) caption.cameraFilter = on ? scene.cameras.main.id : 0;
    },
    tick: effects.tick,
    react(events) {
      for (const part of parts) part.react(run, events);
    },
    draw(xray, lift = 0) {
      const camera = stage.camera(run);
      dimmer.setVisible(xray);
      live.redraw((bitmap) => {
        for (const part of parts) part.draw(run, bitmap);
        const shake = effects.draw(bitmap, camera);
        scene.cameras.main.setScroll(shake.x, shake.y + lift);
        if (xray) drawXray(bitmap, shapesOf(run), camera);
      });
    },
  };
}
