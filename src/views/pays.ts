/** What each grade pays, as one picture for each stage: its bands of air drawn to scale, and their key. */

import { type Bitmap, magnified, paint, stamp } from '../art/bitmap.ts';
import { COMET_ART } from '../art/comets/comets.ts';
import { saucer, shield } from '../art/comets/ufo.ts';
import { fillRect } from '../art/draw.ts';
import { LINE_HEIGHT } from '../art/font.ts';
import type { Ink } from '../art/palette.ts';
import { KINDS, SCORE, UFO } from '../game/comets/index.ts';
import { GRADES, type Grade, gradeOf } from '../game/grades.ts';
import type { Stage } from '../game/index.ts';
import { PASS, REACH } from '../game/ridge/index.ts';
import { formatNumber, t } from '../words/index.ts';
import type { Host } from './layers.ts';
import { addParagraph, BODY } from './page.ts';
import { BLANK } from './pictures.ts';
import { RATING_INKS } from './ratings.ts';
import { framesOf } from './ridge/plane.ts';
import { addText } from './text.ts';

/** In world pixels, each of which is drawn `zoom` wide. */
const PICTURE = { width: 70, height: 25, zoom: 3 } as const;

/** The tighter the band, the brighter, in every palette. */
const BANDS: Record<Grade, Ink> = { razor: 'H', close: 'o', near: '3' };

type Line = readonly [name: string, where: string, pay: string];

interface Pays {
  readonly gaps: Readonly<Record<Grade, number>>;
  readonly points: Readonly<Record<Grade, number>>;
  picture(): Bitmap;
  slip(): Line;
}

function centred(bitmap: Bitmap, [source = BLANK]: readonly Bitmap[], x: number, y: number): void {
  stamp(bitmap, source, x - (source.width >> 1), y - (source.height >> 1));
}

function bandAt(gap: number, gaps: Pays['gaps']): Ink | undefined {
  const grade = gradeOf(gap, gaps);
  return grade && BANDS[grade];
}

/** The UFO at the left, and a comet that has come just into the close band. */
function cometsPicture(): Bitmap {
  const [left, middle] = [12, PICTURE.height >> 1];
  const bitmap = paint(PICTURE.width, PICTURE.height, (x, y) => {
    const gap = Math.round(Math.hypot(x - left, y - middle)) - UFO.radius;
    return (gap > 0 && bandAt(gap, SCORE.gaps)) || 'k';
  });
  centred(bitmap, shield(UFO.radius).slice(2), left, middle);
  centred(bitmap, saucer(), left, middle);
  const range = UFO.radius + SCORE.gaps.close + KINDS.plain.radius - 2;
  centred(bitmap, COMET_ART.plain.frames(), left + range, middle);
  return bitmap;
}

/** The plane skims the razor band, before a rise. */
function ridgePicture(): Bitmap {
  const level = PICTURE.height - 5;
  const groundAt = (x: number): number => level - Math.max(0, Math.min(7, (x - 46) >> 1));
  const bitmap = paint(PICTURE.width, PICTURE.height, (x, y) => {
    if (y >= groundAt(x)) return (['C', 'B'] as const)[y - groundAt(x)] ?? 'm';
    const gaps = Array.from({ length: PICTURE.width }, (_, at) => Math.hypot(at - x, groundAt(at) - y));
    return bandAt(Math.round(Math.min(...gaps)), PASS.widest) ?? 'b';
  });
  centred(bitmap, framesOf(0), 24, level - PASS.widest.razor - REACH.y - 1);
  return bitmap;
}

const PAYS: Record<Stage, Pays> = {
  comets: {
    gaps: SCORE.gaps,
    points: { near: SCORE.near[0], close: SCORE.close[0], razor: SCORE.razor[0] },
    picture: cometsPicture,
    slip: () => [t('pays.far'), t('pays.far.where'), formatNumber(SCORE.far)],
  },
  ridge: {
    gaps: PASS.widest,
    points: PASS.pay,
    picture: ridgePicture,
    slip: () => [t('pays.scrape'), t('pays.scrape.where'), '0'],
  },
};

/** Draws the page below a tab, on the page's `bitmap`. Returns it in words. */
export function addPays(host: Host, bitmap: Bitmap, stage: Stage): string {
  const { gaps, points, picture, slip } = PAYS[stage];
  const [width, height] = [PICTURE.width * PICTURE.zoom, PICTURE.height * PICTURE.zoom];
  const [x, top] = [BODY.x + (BODY.width - width) / 2, BODY.y + 19];
  const grades = GRADES.toReversed();
  const lines = grades
    .map(
      (grade): Line => [
        t(`pays.${grade}`),
        t('pays.within', { gap: gaps[grade] }),
        formatNumber(points[grade]),
      ],
    )
    .concat([slip()]);
  const rowOf = (i: number): number => top + height + 6 + i * LINE_HEIGHT;
  const moral = t(`pays.${stage}`, { times: points.razor / points.near });
  stamp(bitmap, magnified(picture(), PICTURE.zoom), x, top);
  for (const [i, [name, where, pay]] of lines.entries()) {
    const grade = grades[i];
    if (grade) fillRect(bitmap, x + 4, rowOf(i), 9, 7, BANDS[grade]);
    addText(host, x + 18, rowOf(i), name.toUpperCase(), { ink: RATING_INKS[grade ?? 'far'] });
    addText(host, x + 78, rowOf(i), where, { ink: '7' });
    addText(host, x + width - 4, rowOf(i), pay, { align: 'right', ink: 'p' });
  }
  addParagraph(host, { x, y: rowOf(lines.length), width, height: 25 }, { ink: 'L', align: 'centre' })(moral);
  return [...lines.map((line) => `${line.join(', ')}.`), moral].join(' ');
}
