/** How Ridge looks: its world, its HUD, and its pictures for the menus. */

import { type Bitmap, createBitmap, inkAt, paint, stamp } from '../../art/bitmap.ts';
import { speckle } from '../../art/noise.ts';
import { plane } from '../../art/ridge/plane.ts';
import { camp, can, checkpoint, crate } from '../../art/ridge/props.ts';
import type { RidgeRun } from '../../game/ridge/index.ts';
import { shear, type Tilt } from '../../game/ridge/index.ts';
import { SCREEN } from '../../game/run.ts';
import { PICTURE, type StageView, THUMBNAIL } from '../stage-view.ts';
import { cameraOf } from './camera.ts';
import { addClassicHud } from './classic-hud.ts';
import { addGhost } from './ghost.ts';
import { addArcadeHud } from './hud.ts';
import { paintBackdrop } from './layers.ts';
import { paintTerrain, terrainOf } from './terrain.ts';
import { addWorld } from './world.ts';

const posed = (tilt: Tilt): Bitmap => plane((x) => shear(x, tilt), 0);

function cut(source: Bitmap, left: number, top: number, width: number, height: number): Bitmap {
  return paint(width, height, (x, y) => inkAt(source, left + x, top + y));
}

/** The plane climbs the Classic mountain's first peak, at dawn. */
function picture(): Bitmap {
  const { width, height } = PICTURE;
  const [screen, rock] = [createBitmap(SCREEN, SCREEN), createBitmap(width, SCREEN)];
  paintBackdrop(screen, 0, 0);
  paintTerrain(rock, terrainOf({ mode: 'classic', seed: 0 }), 18);
  const bitmap = cut(screen, 72, 84, width, height);
  stamp(bitmap, rock, 0, -132);
  stamp(bitmap, posed(-2), 30, 8);
  return bitmap;
}

/** The plane throws sparks from a strip of ground in `inks`. */
function skimming(inks: readonly ['D', 'C', 'B'] | readonly ['q', 'p', 'o']): Bitmap {
  const bitmap = paint(
    26,
    20,
    (x, y) => inks[y - 17] ?? (y > 12 && x < 9 && speckle(x, y) < 0.25 ? 'p' : undefined),
  );
  stamp(bitmap, posed(0), 1, -1);
  return bitmap;
}

function first(frames: readonly Bitmap[]): Bitmap {
  return frames[0] ?? createBitmap(0, 0);
}

function delivery(): Bitmap {
  const bitmap = createBitmap(26, 20);
  stamp(bitmap, first(camp()), 2, 8);
  stamp(bitmap, first(crate()), 10, 1);
  return bitmap;
}

export const RIDGE_VIEW: StageView<RidgeRun> = {
  addWorld,
  addHud: (layers, { mode }) => (mode !== 'classic' ? addArcadeHud(layers) : addClassicHud(layers)),
  addGhost,
  cueRow: 62,
  thumbnail: () => paint(THUMBNAIL.width, THUMBNAIL.height, () => 'a'),
  camera: cameraOf,
  picture,
  legend: () => [
    { icon: posed(-2), text: '↑ ↓ climb and dive. ← → are the throttle.' },
    { icon: skimming(['D', 'C', 'B']), text: 'Skim the rock to score. Closer and faster pays more.' },
    { icon: first(can()), text: 'Fuel is found low, and burns faster up high.' },
    { icon: delivery(), text: '● drops a crate. Hit a camp for points and fuel.' },
    { icon: skimming(['q', 'p', 'o']), text: 'Golden tunnels are tight, and pay triple.' },
    { icon: first(checkpoint()), text: 'After a crash, the next plane starts at the last flag.' },
  ],
};
