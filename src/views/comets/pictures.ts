/** Comets in the menus: the stage's picture, each trial's, and the legend of How to play. */

import { type Bitmap, createBitmap, paint, stamp } from '../../art/bitmap.ts';
import { COMET_ART } from '../../art/comets/comets.ts';
import { speck } from '../../art/comets/marks.ts';
import { farStars, nebula, planet, SKIES } from '../../art/comets/sky.ts';
import { nearRing, saucer, shield } from '../../art/comets/ufo.ts';
import { disc, line, ring, shade } from '../../art/draw.ts';
import type { Point } from '../../collision/index.ts';
import { courseOf, dueOf, HALF_TURN, KINDS, UFO, waveOf } from '../../game/comets/index.ts';
import { BLANK } from '../pictures.ts';
import { PICTURE, type StageView, THUMBNAIL } from '../stage-view.ts';
import { drawLaser } from './laser.ts';
import { skyOfTrial } from './sky.ts';
import { drawTail } from './tail.ts';

const still = (frames: readonly Bitmap[], frame = 0): Bitmap => frames[frame] ?? BLANK;
const icon = (kind: keyof typeof COMET_ART): Bitmap => still(COMET_ART[kind].frames());

function centred(bitmap: Bitmap, source: Bitmap, { x, y }: Point): void {
  stamp(bitmap, source, x - (source.width >> 1), y - (source.height >> 1));
}

export function picture(): Bitmap {
  const { width, height } = PICTURE;
  const bitmap = createBitmap(width, height);
  const pivot = { x: width / 2, y: height / 2 };
  const sky = { ...SKIES[0], planet: { x: 80, y: 112, radius: 62 } };
  for (const layer of [nebula(sky, width), still(farStars(width)), planet(sky, width)])
    stamp(bitmap, layer, 0, 0);
  drawLaser(bitmap, { pivot, aim: { x: width, y: 17 }, heading: 1 }, 1);
  centred(bitmap, still(shield(UFO.radius), 2), pivot);
  centred(bitmap, still(saucer()), pivot);
  for (const [kind, head, end] of [
    ['plain', { x: 18, y: 17 }, { x: -8, y: -2 }],
    ['ice', { x: 72, y: 52 }, { x: 98, y: 67 }],
  ] as const) {
    drawTail(bitmap, { head, end, radius: KINDS[kind].radius, inks: COMET_ART[kind].inks }, 0);
    centred(bitmap, icon(kind), head);
  }
  return bitmap;
}

/** The most comets in a trial's picture. */
const SPECKS = 12;

/** The last comets of a trial as if all in flight at once: the later, the farther out. */
export function thumbnail(trial: string): Bitmap {
  const { width, height } = THUMBNAIL;
  const ramp = (SKIES[skyOfTrial(trial)] ?? SKIES[0]).nebula.slice(0, 3);
  const bitmap = paint(width, height, (x, y) =>
    shade(ramp, 2.2 - Math.hypot(x / width - 0.5, y / height - 0.5) * 3, x, y),
  );
  const centre = { x: width / 2, y: height / 2 };
  const { arrivals } = waveOf(courseOf({ mode: 'trial', seed: 0, trial }), 0);
  const comets = arrivals
    .map((arrival) => ({ ...arrival, ...dueOf(arrival) }))
    .sort((a, b) => a.time - b.time)
    .slice(-SPECKS);
  const [first, last] = [comets[0]?.time ?? 0, comets.at(-1)?.time ?? 1];
  for (const { kind, bearing, time } of comets) {
    const place = (out: number, turn = 0): Point => ({
      x: centre.x + Math.round((8 + 13 * out) * Math.sin((Math.PI * (bearing + turn)) / HALF_TURN)),
      y: centre.y - Math.round((6 + 5 * out) * Math.cos((Math.PI * (bearing + turn)) / HALF_TURN)),
    });
    const out = (time - first) / (last - first);
    line(bitmap, place(out), place(out + 0.5), COMET_ART[kind].inks.at(-2) ?? 'n');
    centred(bitmap, speck(kind), place(out));
  }
  disc(bitmap, centre, 3, 'U');
  ring(bitmap, centre, 3, 'w');
  return bitmap;
}

export const legend: StageView['legend'] = () => [
  { icon: icon('plain'), text: '● reverses the laser. In Arcade, ←→ steer it too.' },
  { icon: still(nearRing(9), 1), text: 'Kill in the ring: the closer, the more it pays. Razors go to ×16.' },
  { icon: icon('ice'), text: 'Ice takes two passes.' },
  { icon: icon('splitter'), text: 'This splits, unless it dies inside the ring.' },
  { icon: icon('curver'), text: 'This one curves in.' },
  { icon: icon('pod'), text: 'Spare a pod: it mends a shield, or after a boss brings a bargain.' },
];
