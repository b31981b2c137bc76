/** Wires the handheld, Phaser and the scenes together. */

import Phaser from 'phaser';
import { createApp } from './app/app.ts';
import { exposeProbe } from './app/probe.ts';
import { SCREEN } from './game/run.ts';
import { showFailure } from './handheld/failure.ts';
import { startScenes } from './scenes/index.ts';
import { registerPicture } from './views/display.ts';

/** Phaser loads three textures as it boots. The game draws none, and a host's policy may forbid Phaser's `data:` ones. */
const ANY_IMAGE = 'icons/favicon.png';

async function start(): Promise<void> {
  const app = await createApp();
  const postBoot = (game: Phaser.Game): void => {
    try {
      startScenes(game, app, () => exposeProbe(game, app));
    } catch (cause) {
      showFailure(cause);
    }
  };

  registerPicture();
  new Phaser.Game({
    type: Phaser.CANVAS,
    parent: app.handheld.screen,
    width: SCREEN,
    height: SCREEN,
    pixelArt: true,
    // Every screen covers the whole canvas.
    clearBeforeRender: false,
    banner: false,
    images: { default: ANY_IMAGE, missing: ANY_IMAGE, white: ANY_IMAGE },
    autoFocus: false,
    // The handheld scales the canvas, reads the input and keeps the time.
    scale: { mode: Phaser.Scale.NONE, expandParent: false },
    input: { keyboard: false, mouse: false, touch: false, gamepad: false, windowEvents: false },
    fps: { smoothStep: false },
    callbacks: { postBoot },
  });
}

start().catch(showFailure);
