/** How Comets looks: its world, its HUD, and its pictures for the menus. */

import { type Bitmap, createBitmap, paint, stamp } from '../../art/bitmap.ts';
import { COMET_ART } from '../../art/comets/comets.ts';
import { farStars, nebula, planet, SKIES } from '../../art/comets/sky.ts';
import { nearRing, saucer, shield } from '../../art/comets/ufo.ts';
import type { Point } from '../../collision/index.ts';
import type { CometsRun } from '../../game/comets/index.ts';
import { KINDS, UFO } from '../../game/comets/index.ts';
import { PICTURE, type StageView, THUMBNAIL } from '../stage-view.ts';
import { addGhost } from './ghost.ts';
import { addHud } from './hud.ts';
import { drawLaser, GLOW } from './laser.ts';
import { drawTail } from './tail.ts';
import { addWorld } from './world.ts';

function still(frames: readonly Bitmap[], frame = 0): Bitmap {
  return frames[frame] ?? createBitmap(0, 0);
}

function picture(): Bitmap {
  const { width, height } = PICTURE;
  const bitmap = createBitmap(width, height);
  const centre = { x: width / 2, y: height / 2 };
  const put = (source: Bitmap, { x, y }: Point): void =>
    stamp(bitmap, source, x - (source.width >> 1), y - (source.height >> 1));
  const sky = { ...SKIES[0], planet: { x: 80, y: 112, radius: 62 } };
  for (const layer of [nebula(sky, width), still(farStars(width)), planet(sky, width)])
    stamp(bitmap, layer, 0, 0);
  drawLaser(bitmap, centre, { x: width, y: 17 }, GLOW);
  put(still(shield(UFO.radius), 2), centre);
  put(still(saucer()), centre);
  for (const [kind, head, end] of [
    ['plain', { x: 18, y: 17 }, { x: -8, y: -2 }],
    ['ice', { x: 72, y: 52 }, { x: 98, y: 67 }],
  ] as const) {
    drawTail(bitmap, { head, end, radius: KINDS[kind].radius, inks: COMET_ART[kind].inks }, 0);
    put(still(COMET_ART[kind].frames()), head);
  }
  return bitmap;
}

const icon = (kind: keyof typeof COMET_ART): Bitmap => still(COMET_ART[kind].frames());

export const COMETS_VIEW: StageView<CometsRun> = {
  addWorld,
  addHud,
  addGhost,
  cueRow: 208,
  thumbnail: () => paint(THUMBNAIL.width, THUMBNAIL.height, () => 'a'),
  camera: () => ({ x: 0, y: 0 }),
  picture,
  legend: () => [
    { icon: icon('plain'), text: 'The laser turns by itself. ● reverses it, and ← → steer it.' },
    { icon: still(nearRing(9), 1), text: 'Kills inside the ring pay tenfold and raise the multiplier.' },
    { icon: icon('ice'), text: 'Ice takes two passes.' },
    { icon: icon('splitter'), text: 'This splits, unless it dies inside the ring.' },
    { icon: icon('curver'), text: 'This one curves in.' },
    { icon: icon('pod'), text: 'Spare the pod: it docks and repairs a shield.' },
  ],
};
