/** How Ridge looks: its world, its HUD, its ghost, and its pictures for the menus. */

import type { RidgeCourse } from '../../game/index.ts';
import type { RidgeRun } from '../../game/ridge/index.ts';
import type { StageView } from '../stage-view.ts';
import { cameraOf } from './camera.ts';
import { addClassicHud } from './classic-hud.ts';
import { addGhost } from './ghost.ts';
import { addArcadeHud } from './hud.ts';
import { legend, picture, thumbnail } from './menu-pictures.ts';
import { addWorld } from './world.ts';

export const RIDGE_VIEW: StageView<RidgeRun, RidgeCourse> = {
  addWorld,
  addHud: (layers, run) => (run.mode === 'classic' ? addClassicHud(layers) : addArcadeHud(layers, run)),
  addGhost,
  camera: cameraOf,
  cueRow: 62,
  picture,
  thumbnail,
  legend,
};
