/** How Comets looks: its world, its HUD, its ghost, and its pictures for the menus. */

import type { CometsRun } from '../../game/comets/index.ts';
import type { CometsCourse } from '../../game/index.ts';
import type { StageView } from '../stage-view.ts';
import { addHud } from './hud.ts';
import { addGhost } from './laser.ts';
import { legend, picture, thumbnail } from './pictures.ts';
import { addWorld } from './world.ts';

export const COMETS_VIEW: StageView<CometsRun, CometsCourse> = {
  addWorld,
  addHud,
  addGhost,
  cueRow: 199,
  camera: () => ({ x: 0, y: 0 }),
  picture,
  thumbnail,
  legend,
};
