/** Ridge in the menus: the stage's picture, a course's thumbnail, and the legend. */

import { type Bitmap, createBitmap, inkAt, paint, plot, stamp } from '../../art/bitmap.ts';
import { fillRect, shade } from '../../art/draw.ts';
import { speckle } from '../../art/noise.ts';
import type { Ink } from '../../art/palette.ts';
import { spanAt, surfaceOf, type Terrain } from '../../art/ridge/terrain.ts';
import type { RidgeCourse } from '../../game/index.ts';
import { fixturesNear, type Tilt, windAt } from '../../game/ridge/index.ts';
import { SCREEN } from '../../game/run.ts';
import { t } from '../../words/index.ts';
import { BLANK } from '../pictures.ts';
import { PICTURE, type StageView, THUMBNAIL } from '../stage-view.ts';
import { DASHBOARD_HEIGHT } from './dashboard.ts';
import { props } from './fixtures.ts';
import { paintBackdrop } from './parallax.ts';
import { framesOf } from './plane.ts';
import { classicTerrain, paintTerrain, terrainOf } from './terrain.ts';

const posed = (tilt: Tilt): Bitmap => framesOf(tilt)[0] ?? BLANK;

/** The plane climbs the Classic mountain's first peak, at dawn. */
export function picture(): Bitmap {
  const { width, height } = PICTURE;
  const [screen, rock] = [createBitmap(SCREEN, SCREEN), createBitmap(width, SCREEN)];
  paintBackdrop(screen, 0, 0);
  paintTerrain(rock, classicTerrain(), 18);
  const bitmap = paint(width, height, (x, y) => inkAt(screen, 72 + x, 84 + y));
  stamp(bitmap, rock, 0, -132);
  stamp(bitmap, posed(-2), 30, 8);
  return bitmap;
}

/** World pixels to one of a thumbnail's. */
const SCALE = { x: 12, y: 8 } as const;
const SPAN = THUMBNAIL.width * SCALE.x;
const DOTS = { cans: 'D', camps: 'w', boulders: 'R' } as const;

/** The first column of the part of a course in which most happens: slopes, rock aloft and fixtures. */
function busiestPart(course: RidgeCourse, terrain: Terrain): number {
  const interest = (left: number): number => {
    let sum = 0;
    for (let x = left; x < left + SPAN; x += SCALE.x) {
      const column = terrain.columnAt(x);
      sum += Math.abs(surfaceOf(column) - surfaceOf(terrain.columnAt(x + SCALE.x))) + 4 * column.aloft.length;
    }
    const kinds = Object.keys(DOTS) as (keyof typeof DOTS)[];
    return (
      sum +
      30 * kinds.flatMap((kind) => fixturesNear({ seed: 0, course }, kind, left + SPAN / 2, SPAN / 2)).length
    );
  };
  const lefts = Array.from(
    { length: Math.max(1, Math.floor((course.finish - SPAN) / 120)) },
    (_, i) => 120 * i,
  );
  const sums = lefts.map(interest);
  return lefts[sums.indexOf(Math.max(...sums))] ?? 0;
}

/** The busiest part of the course from afar, in its region's light. */
export function thumbnail(course: RidgeCourse): Bitmap {
  const source = { seed: 0, course };
  const terrain = terrainOf(source);
  const left = busiestPart(course, terrain);
  const rowOf = (y: number): number => DASHBOARD_HEIGHT + y * SCALE.y;
  const bitmap = paint(THUMBNAIL.width, THUMBNAIL.height, (x, y) => {
    const worldX = left + x * SCALE.x;
    const [column, { sky, rock, rim }] = [terrain.columnAt(worldX), terrain.sceneryAt(worldX)];
    const solid = (row: number): boolean => spanAt(column, Math.min(SCREEN, rowOf(row))) !== undefined;
    const gilt = column.tunnel !== undefined && Math.abs(column.tunnel - rowOf(y)) < 4 * SCALE.y;
    if (solid(y) && !(solid(y - 1) && solid(y + 1))) return gilt ? 'p' : rim;
    if (solid(y)) return shade(rock, solid(y - 3) ? 1 : 2, x, y);
    if (windAt(source, worldX) !== 0 && x % 2 === 0 && (x + y) % 6 < 2) return 'G';
    return column.kind === 'cave' ? 'k' : shade(sky, (y / THUMBNAIL.height) * (sky.length - 2), x, y);
  });
  for (const [kind, ink] of Object.entries(DOTS) as [keyof typeof DOTS, Ink][]) {
    for (const at of fixturesNear(source, kind, left + SPAN / 2, SPAN / 2)) {
      const [x, y] = [Math.round((at.x - left) / SCALE.x), Math.round((at.y - DASHBOARD_HEIGHT) / SCALE.y)];
      fillRect(bitmap, x - 2, y - 2, 4, 4, 'k');
      fillRect(bitmap, x - 1, y - 1, 2, 2, ink);
    }
  }
  return bitmap;
}

/** The plane `gap` pixels over a strip of ground in `inks`. */
function overGround(inks: readonly Ink[], gap: number): Bitmap {
  const bitmap = paint(26, 20, (_, y) => inks[y - 17]);
  stamp(bitmap, posed(0), 1, 3 - gap);
  return bitmap;
}

function scraping(): Bitmap {
  const bitmap = overGround(['7', '4', '3'], 0);
  for (let i = 0; i < 40; i++) {
    const back = Math.floor(10 * speckle(i, 1));
    plot(bitmap, 9 - back, 16 - Math.floor(0.5 * back * speckle(i, 2)), i % 2 ? 'p' : 'w');
  }
  return bitmap;
}

function delivery(): Bitmap {
  const bitmap = createBitmap(26, 20);
  stamp(bitmap, props().camp[0] ?? BLANK, -3, 8);
  stamp(bitmap, props().crate, 10, 1);
  return bitmap;
}

export const legend: StageView['legend'] = () => [
  { icon: posed(-2), text: t('legend.ridge.controls') },
  { icon: overGround(['D', 'C', 'B'], 4), text: t('legend.ridge.skim') },
  { icon: scraping(), text: t('legend.ridge.scrape') },
  { icon: props().can[0] ?? BLANK, text: t('legend.ridge.fuel') },
  { icon: delivery(), text: t('legend.ridge.crate') },
  { icon: overGround(['q', 'p', 'o'], 4), text: t('legend.ridge.tunnel') },
];
