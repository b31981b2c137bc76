/** Comets in the menus: the stage's picture, a course's, and the legend of How to play. */

import { type Bitmap, createBitmap, outlined, sprite, stamp } from '../../art/bitmap.ts';
import { COMET_ART } from '../../art/comets/comets.ts';
import { speck } from '../../art/comets/marks.ts';
import { farStars, nebula, planet, SKIES, type Sky } from '../../art/comets/sky.ts';
import { nearRing, saucer, shield } from '../../art/comets/ufo.ts';
import { line } from '../../art/draw.ts';
import type { Point } from '../../collision/index.ts';
import { HALF_TURN, KINDS, UFO } from '../../game/comets/index.ts';
import type { CometsCourse, CourseComet } from '../../game/course.ts';
import { SCREEN } from '../../game/run.ts';
import { t } from '../../words/index.ts';
import { BLANK } from '../pictures.ts';
import { PICTURE, type StageView, THUMBNAIL } from '../stage-view.ts';
import { drawLaser } from './laser.ts';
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
  const sky: Sky = { ...SKIES[0], planet: [80, 112, 62] };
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

/** The most comets in a course's picture, and the pixels from its middle to the first and to the last. */
const FIELD = { comets: 6, nearest: 8, furthest: 13, wide: 1.7, tail: 5 } as const;

const SMALL_UFO = outlined(sprite(['..HL..', '.LLUU.', '776655', '.4433.']), 'k');

/** The comets in a row that say most about a course: those of the most kinds, and of those the closest in time. */
function sampleOf({ comets }: CometsCourse): CourseComet[] {
  const due = comets.toSorted((a, b) => a.time - b.time);
  const stretches = due.slice(0, Math.max(1, due.length - FIELD.comets + 1)).map((first, i) => {
    const stretch = due.slice(i, i + FIELD.comets);
    const kinds = new Set(stretch.map(({ kind }) => kind)).size;
    return { stretch, kinds, span: (stretch.at(-1) ?? first).time - first.time };
  });
  return stretches.sort((a, b) => b.kinds - a.kinds || a.span - b.span)[0]?.stretch ?? [];
}

/** The field in small: the course's sky, the UFO and its laser, and some of its comets on their way in. */
export function thumbnail(course: CometsCourse): Bitmap {
  const { width, height } = THUMBNAIL;
  const sky = SKIES[course.sky] ?? SKIES[0];
  const [x, y, radius] = sky.planet.map((pixels) => (pixels * height) / SCREEN) as [number, number, number];
  const bitmap = nebula(sky, width, height);
  stamp(bitmap, planet({ ...sky, planet: [(x * width) / height, y, radius] }, width, height), 0, 0);
  const at = (bearing: number, range: number): Point => ({
    x: Math.round(width / 2 + FIELD.wide * range * Math.sin((Math.PI * bearing) / HALF_TURN)),
    y: Math.round(height / 2 - 0.9 * range * Math.cos((Math.PI * bearing) / HALF_TURN)),
  });
  const comets = sampleOf(course);
  const [first = 0, last = first] = [comets[0]?.time, comets.at(-1)?.time];
  const aim = (comets[0]?.bearing ?? 0) - HALF_TURN / 8;
  line(bitmap, at(aim, -width), at(aim, width), 'L');
  centred(bitmap, SMALL_UFO, at(0, 0));
  for (const { kind, time, bearing, curl } of comets.toReversed()) {
    const range = FIELD.nearest + ((FIELD.furthest - FIELD.nearest) * (time - first)) / (last - first || 1);
    const tail = at(bearing - 70 * curl, range + FIELD.tail);
    if (kind !== 'pod') line(bitmap, at(bearing, range), tail, COMET_ART[kind].inks[3] ?? 'n');
    centred(bitmap, outlined(speck(kind), 'k'), at(bearing, range));
  }
  return bitmap;
}

export const legend: StageView['legend'] = () => [
  { icon: icon('plain'), text: t('legend.comets.laser') },
  { icon: still(nearRing(9), 1), text: t('legend.comets.ring') },
  { icon: icon('ice'), text: t('legend.comets.ice') },
  { icon: icon('splitter'), text: t('legend.comets.splitter') },
  { icon: icon('curver'), text: t('legend.comets.curver') },
  { icon: icon('pod'), text: t('legend.comets.pod') },
];
