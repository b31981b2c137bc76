/** Comets in the menus: the stage's picture, a course's, and the legend of How to play. */

import { type Bitmap, createBitmap, outlined, paint, stamp } from '../../art/bitmap.ts';
import { COMET_ART } from '../../art/comets/comets.ts';
import { speck } from '../../art/comets/marks.ts';
import { farStars, nebula, planet, SKIES } from '../../art/comets/sky.ts';
import { nearRing, saucer, shield } from '../../art/comets/ufo.ts';
import { line, shade } from '../../art/draw.ts';
import type { Point } from '../../collision/index.ts';
import { type CometKind, HALF_TURN, KINDS, turnBetween, UFO } from '../../game/comets/index.ts';
import type { CometsCourse } from '../../game/index.ts';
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

/** Pixels between a course's route and the edge of its picture, and the fewest from one speck to the next. */
const ROUTE = { margin: 4, apart: 7 } as const;

/** Where each of a course's comets is due: time runs to the right, and the laser's turning runs down. */
function routeOf({ comets }: CometsCourse): (Point & { kind: CometKind; paired: boolean })[] {
  const due = comets.toSorted((a, b) => a.time - b.time);
  let turned = due[0]?.bearing ?? 0;
  const stops = due.map(({ kind, time, bearing }) => {
    const turn = turned + turnBetween(turned, bearing);
    if (kind !== 'pod') turned = turn;
    return {
      kind,
      time,
      turn,
      paired: due.some((other) => other.time === time && Math.abs(other.bearing - bearing) === HALF_TURN),
    };
  });
  const fit = (value: number, all: readonly number[], size: number): number => {
    const least = Math.min(...all);
    return (
      ROUTE.margin +
      Math.round(((size - 2 * ROUTE.margin - 1) * (value - least)) / (Math.max(...all) - least || 1))
    );
  };
  const [times, turns] = [stops.map(({ time }) => time), stops.map(({ turn }) => turn)];
  return stops.map(({ kind, paired, time, turn }) => ({
    kind,
    paired,
    x: fit(time, times, THUMBNAIL.width),
    y: fit(turn, turns, THUMBNAIL.height),
  }));
}

/** The laser's route as a bold line, mirrored if all come in pairs, with a speck for the comets that are not plain. */
export function thumbnail(course: CometsCourse): Bitmap {
  const { width, height } = THUMBNAIL;
  const ramp = (SKIES[course.sky] ?? SKIES[0]).nebula.slice(0, 3);
  const bitmap = paint(width, height, (x, y) => shade(ramp, 0.6 + (1.2 * y) / height, x, y));
  const route = routeOf(course);
  const comets = route.filter(({ kind }) => kind !== 'pod');
  const mirrored = ({ x, y }: Point): Point => ({ x, y: height - 1 - y });
  const lower = ({ x, y }: Point): Point => ({ x, y: y + 1 });
  for (const [i, to] of comets.entries()) {
    const from = comets[i - 1] ?? to;
    const [, bright = 'p', dim = 'o'] = COMET_ART[to.kind].inks;
    if (comets.every(({ paired }) => paired)) line(bitmap, mirrored(from), mirrored(to), 'L');
    line(bitmap, lower(from), lower(to), dim);
    line(bitmap, from, to, bright);
  }
  let last = -ROUTE.apart;
  for (const stop of route) {
    if (stop.kind === 'plain' || (stop.kind !== 'pod' && stop.x - last < ROUTE.apart)) continue;
    centred(bitmap, outlined(speck(stop.kind), 'k'), stop);
    last = stop.x;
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
