/** Shows one run: its stage's world, the effects, and the ghost, the HUD and X-ray where they are wanted. */

import type Phaser from 'phaser';
import type { Point } from '../collision/index.ts';
import { type GameEvent, type Run, shapesOf } from '../game/index.ts';
import { SCREEN } from '../game/run.ts';
import { cueWords } from '../words/rules.ts';
import { addEffects } from './effects.ts';
import { type Asides, addFootLine } from './foot-line.ts';
import { addLayer, type Layer } from './layers.ts';
import { DEPTH } from './look.ts';
import { addPicture, addSheet } from './pictures.ts';
import { STAGE_VIEWS } from './stages.ts';
import { addCue, addStatus } from './status.ts';
import { drawXray, paper, veil } from './xray.ts';

export interface RunViewOptions {
  readonly hud: boolean;
  /** A word that stands in the HUD throughout, such as PRACTICE. */
  readonly tag?: string;
  /** Leaves out the prompts that teach, where the run is being looked back at. Warnings stay. */
  readonly review?: boolean;
}

/** It reads its run afresh in each `draw`, and keeps no real time: without `tick` it stands still. */
export interface RunView {
  /** Ages the effects by one step. Returns whether hit-stop takes this step from the rules. */
  tick(): boolean;
  react(events: readonly GameEvent[]): void;
  /** `lift` moves the world up the screen, to show a part of it above a panel. */
  draw(xray: boolean, lift?: number): void;
  /** Hides the prompts, banners and pop-ups, while a menu or the count-in has the player's eye. */
  hush(on: boolean): void;
  /** Offers these to the line at the foot. Returns whether the notice has its turn there. */
  tell(asides: Asides): boolean;
  /** A layer for a screen's own panel, which stays behind whatever can hit the player. The caller destroys it. */
  addPanelLayer(): Layer;
  /** Shows another run of the same course as a ghost, and in the HUD its name and the lead over it. */
  setGhost(ghost: Run | undefined, name?: string): void;
  /** Removes it from a scene that goes on. */
  destroy(): void;
}

const NO_ASIDES: Asides = { notice: '', hint: '' };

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

export function addRunView(scene: Phaser.Scene, run: Run, { hud, tag, review }: RunViewOptions): RunView {
  const stage = STAGE_VIEWS[run.stage];
  const layers = {
    sky: addLayer(scene, { x: 0, y: 1 }),
    world: addLayer(scene, { x: 1, y: 1 }),
    ghost: addLayer(scene, { x: 1, y: 1 }),
    covers: addLayer(scene),
    hud: addLayer(scene),
    captions: addLayer(scene),
  };
  // Anywhere else in Ridge, a razor's plate could hide rock that the plane is about to meet.
  const plateAtFoot = run.stage === 'ridge';
  const effects = addEffects(layers.world, layers.captions, {
    words: () => [layers.world, layers.hud, layers.captions].flatMap((layer) => layer.words()),
    plateAtFoot,
  });
  // The HUD is drawn first, so that the world's words can keep clear of its own.
  const stageHud = hud ? stage.addHud(layers, run, effects) : undefined;
  const parts = [...(stageHud ? [stageHud] : []), stage.addWorld(layers, run, effects)];
  const foot = addFootLine(layers.captions);
  const status = hud ? addStatus(layers.hud, run, tag) : undefined;
  const cue = hud ? addCue(layers.captions, stage.cueRow) : undefined;
  const ghostView = stage.addGhost(layers.ghost);
  const live = addSheet(layers.world, SCREEN, SCREEN, DEPTH.live);
  addPicture(layers.covers, paper(), 0, 0, DEPTH.paper);
  addPicture(layers.covers, veil(), 0, 0, DEPTH.veil);
  layers.covers.setVisible(false);
  let ghost: Run | undefined;
  let ghostName = '';
  let asides = NO_ASIDES;
  let hushed = false;
  let panels: Layer | undefined;
  const isPlated = (): boolean => plateAtFoot && effects.namesRazor();

  return {
    tick: effects.tick,
    react(events) {
      for (const part of parts) part.react(run, events);
    },
    draw(xray, lift = 0) {
      const camera = stage.camera(run);
      layers.sky.setVisible(!xray);
      layers.covers.setVisible(xray);
      // X-ray's veil dims the sprites, and must not dim the words that stand behind them.
      for (const layer of [layers.hud, layers.captions, panels])
        layer?.raise(xray ? DEPTH.veil - DEPTH.ghost : 0);
      layers.ghost.setVisible(ghost !== undefined && !xray);
      if (ghost) ghostView.draw(ghost, run);
      status?.(ghost, ghostName);
      cue?.(cueWords(run));
      const prompt = stageHud?.prompt(run);
      if (isPlated()) foot(undefined, NO_ASIDES);
      else foot(review && !prompt?.warning ? undefined : prompt, asides);
      live.redraw((bitmap) => {
        for (const part of parts) part.draw(run, bitmap, xray);
        const shake = effects.draw(xray ? undefined : bitmap, camera, hushed);
        scene.cameras.main.setScroll(shake.x, shake.y + lift);
        if (xray) drawXray(bitmap, shapesOf(run), { ...camera, zoom: 1 });
      });
    },
    hush(on) {
      hushed = on;
      layers.captions.setVisible(!on);
    },
    tell(next) {
      asides = next;
      return !hushed && !isPlated() && !stageHud?.prompt(run)?.warning;
    },
    addPanelLayer() {
      panels = addLayer(scene);
      return panels;
    },
    setGhost(next, name = '') {
      [ghost, ghostName] = [next, name];
    },
    destroy() {
      for (const layer of Object.values(layers)) layer.destroy();
    },
  };
}
