/** The figures' backdrops and the plane, from the stages' own art. It is night, so that the geometry stands out. */

import { type Bitmap, createBitmap, inkAt, magnified, paint, recolour, stamp } from '../../art/bitmap.ts';
import { farStars, nebula, SKIES } from '../../art/comets/sky.ts';
import { PROPELLER_FRAMES, plane } from '../../art/ridge/plane.ts';
import { paintRock } from '../../art/ridge/rock.ts';
import { SCENERY } from '../../art/ridge/scenery.ts';
import { farRange } from '../../art/ridge/sky.ts';
import type { Column } from '../../art/ridge/terrain.ts';
import { locatePoint, type Polygon } from '../../collision/index.ts';
import { HULLS, remembered, spansAt } from '../../game/ridge/index.ts';
import { FIGURE } from './layout.ts';

const DAWN = SCENERY[0];
const NIGHT = SCENERY.at(-1) ?? DAWN;

let skyLayers: readonly Bitmap[] | undefined;

export function space(): Bitmap {
  skyLayers ??= [nebula(SKIES[0], FIGURE.width), ...farStars(FIGURE.width).slice(0, 1)];
  const bitmap = createBitmap(FIGURE.width, FIGURE.height);
  for (const layer of skyLayers) stamp(bitmap, layer, 0, 0);
  return bitmap;
}

/** Exactly the pixels of `rock`, before a far range. */
export function landscape(rock: Polygon, zoom: number): Bitmap {
  const bitmap = space();
  stamp(bitmap, farRange(NIGHT.ranges[0], NIGHT.ranges[0].top + FIGURE.height / 2), 0, FIGURE.height / 2);
  const near = createBitmap(FIGURE.width / zoom, FIGURE.height / zoom);
  const columnAt = remembered((x): Column => ({ ground: spansAt(rock, x), aloft: [], kind: 'open' }));
  const scenery = { ...DAWN, rim: 'C', snowline: 0 } as const;
  paintRock(near, { columnAt, sceneryAt: () => scenery }, 0);
  stamp(bitmap, magnified(near, zoom), 0, 0);
  return bitmap;
}

/** The plane without the black outside its hull, which would cover rock and make a touch look like a gap. */
export function planeFrames(zoom: number): Bitmap[] {
  return Array.from({ length: PROPELLER_FRAMES }, (_, frame) => {
    const art = plane(() => 0, frame);
    const bare = paint(art.width, art.height, (x, y) => {
      const fromMiddle = { x: x - (art.width >> 1), y: y - (art.height >> 1) };
      return locatePoint(fromMiddle, HULLS[0]) === 'outside' ? undefined : inkAt(art, x, y);
    });
    return magnified(bare, zoom);
  });
}

/** The plane's own paint is too bright for an outline to show on it. */
export function dimmedPlane(zoom: number): Bitmap[] {
  // biome-ignore format: a table
  const dimmed = { w: '3', q: '3', 7: '3', 6: '2', 5: '2', R: 'n', n: 'm', g: 'n', H: 'F', L: 'F', U: 'E' } as const;
  return planeFrames(zoom).map((frame) => recolour(frame, dimmed));
}
