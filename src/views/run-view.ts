/** Shows one run: its stage's world, the effects, and the HUD and X-ray where they are wanted. */

import type Phaser from 'phaser';
import { colourOf } from '../art/palette.ts';
import type { Point } from '../collision/index.ts';
import { type GameEvent, type Run, shapesOf } from '../game/index.ts';
import { SCREEN } from '../game/run.ts';
import { addEffects } from './effects.ts';
import { CAPTION, onChange } from './hud.ts';
import { DEPTH, look } from './look.ts';
import { STAGE_VIEWS } from './stages.ts';
import { addImage, addSheet, bake } from './textures.ts';
import { drawXray, paper, veil } from './xray.ts';

export interface RunView {
  /** Ages the effects by one step. Answers whether hit-stop takes this step from the rules. */
  tick(): boolean;
  react(events: readonly GameEvent[]): void;
  /** `lift` moves the world up the screen, to show a part of it above a panel. */
  draw(xray: boolean, lift?: number): void;
  /** Hides the prompts and banners, while a menu or the count-in has the player's eye. */
  hush(on: boolean): void;
}

/** Where on the screen the contact is, or else the player. */
export function focusOf(run: Run): Point {
  const shapes = shapesOf(run);
  const shape =
    shapes.find(({ kind }) => kind === 'contact') ?? shapes.find((s) => 'role' in s && s.role === 'player');
  if (!shape || shape.kind === 'beam') return { x: SCREEN / 2, y: SCREEN / 2 };
  const { x, y } = shape.kind === 'circle' ? shape.circle : shape.kind === 'polygon' ? shape.at : shape.point;
  const camera = STAGE_VIEWS[run.stage].camera(run);
  return { x: x - camera.x, y: y - camera.y };
}

export function addRunView(scene: Phaser.Scene, run: Run, { hud }: { hud: boolean }): RunView {
  const stage = STAGE_VIEWS[run.stage];
  const eye = scene.cameras.main.setBackgroundColor(colourOf('k', look.palette));
  const effects = addEffects(scene);
  const parts = [stage.addWorld(scene, run, effects), ...(hud ? [stage.addHud(scene, run)] : [])];
  const covers = [
    addImage(scene, 0, 0, bake(scene, 'paper', paper), DEPTH.paper).setScrollFactor(0),
    addImage(scene, 0, 0, bake(scene, 'veil', veil), DEPTH.live - 1).setScrollFactor(0),
  ];
  const live = addSheet(scene, 'live', SCREEN, SCREEN, DEPTH.live);
  const captions = scene.children.list.filter(({ name }) => name === CAPTION);
  const showXray = onChange((on: boolean) => {
    for (const cover of covers) cover.setVisible(on);
    // What the paper hides need not be drawn.
    for (const child of scene.children.list) {
      if ('depth' in child && Number(child.depth) < DEPTH.paper) child.cameraFilter = on ? eye.id : 0;
    }
  });

  return {
    hush(on) {
      for (const caption of captions) caption.cameraFilter = on ? eye.id : 0;
    },
    tick: effects.tick,
    react(events) {
      for (const part of parts) part.react(run, events);
    },
    draw(xray, lift = 0) {
      const camera = stage.camera(run);
      showXray(xray);
      live.redraw((bitmap) => {
        for (const part of parts) part.draw(run, bitmap, xray);
        const shake = effects.draw(xray ? undefined : bitmap, camera);
        eye.setScroll(shake.x, shake.y + lift);
        // Only a shake or a lift bares the camera's background.
        eye.transparent = shake.x === 0 && shake.y + lift === 0;
        if (xray) drawXray(bitmap, shapesOf(run), { ...camera, zoom: 1 });
      });
    },
  };
}
