/**
 * Decoration. What stands in the plane's air is dim, flat and has no rim, so that it never looks solid.
 * What is drawn in full colour grows on the rock's face, well inside its outline.
 */

import { baked } from '../baked.ts';
import { type Bitmap, plot, recolour, sprite, stamp } from '../bitmap.ts';
import { dither, shade } from '../draw.ts';
import { hills, speckle } from '../noise.ts';
import type { Ink } from '../palette.ts';
import type { Scenery } from './scenery.ts';
import { banded } from './sky.ts';
import { type Column, spanAt, surfaceOf, type Terrain } from './terrain.ts';

// biome-ignore format: pictures
const PLANTS: Record<Scenery['growth'], Bitmap> = {
  pine: sprite([
    '...C...',
    '..CBA..',
    '..CBA..',
    '.CCBAA.',
    '..BBA..',
    '.CCBBA.',
    'CCBBAAA',
    '.BBAAA.',
    'CBBBAAA',
    '...k...',
  ]),
  crystal: sprite([
    '...C...',
    '..CBA..',
    '..CBA..',
    'C.CBA..',
    'BACBA.C',
    'BACBACA',
    '.BCBABA',
    '.ABBAA.',
  ]),
  cactus: sprite([
    '...C...',
    '..CBA..',
    '..CBA.B',
    'C.CBA.B',
    'C.CBBBA',
    'BBCBA..',
    '..CBA..',
    '..CBA..',
    '..BAA..',
  ]),
};

/** A region's plant in full colour, and as a flat shape on the skyline. */
const plantsOf = baked(({ growth, leaves: [A, B, C], behind }: Scenery) => ({
  near: recolour(PLANTS[growth], { A, B, C }),
  far: recolour(PLANTS[growth], { A: behind, B: behind, C: behind, k: behind }),
}));

/** There is at most one plant in each plot of this many pixels each way. */
const PLOT = 11;

/** Calls `visit` with a column in each plot that reaches into the bitmap. */
function eachPlot(bitmap: Bitmap, left: number, row: number, visit: (x: number, luck: number) => void): void {
  for (let i = Math.floor(left / PLOT) - 1; i * PLOT < left + bitmap.width + PLOT; i++) {
    // Plants keep together in groves.
    visit(i * PLOT + Math.floor(speckle(i, row) * 7), speckle(row, i) + hills(i / 4, row / 3));
  }
}

/** The pixels of air under a cave's roof at which none of its far wall shows. */
const DAYLIGHT = 195;

function caveWall(x: number, y: number): Ink {
  return shade(['k', 'a', 'b'], banded(0.2 + 1.7 * hills(x / 9 + 2 * hills(x / 30, y / 14), y / 70)), x, y);
}

/** The far wall of a cave, which thins out as the roof rises at its mouth, or the far leg of an arch. */
function paintGap(bitmap: Bitmap, terrain: Terrain, left: number, x: number, column: Column): void {
  const { kind, leg, aloft } = column;
  if (kind !== 'cave' && leg === undefined) return;
  // A cave's wall runs behind any rock that floats in it. Legs stand under the lowest rock.
  const [roof, floor] = [aloft.at(kind === 'cave' ? 0 : -1)?.bottom ?? 0, surfaceOf(column)];
  for (let y = roof; y < floor; y++) {
    const waist = ((2 * (y - roof)) / (floor - roof) - 1) ** 2;
    if (kind === 'cave' || leg === undefined) {
      if (dither(x, y, (DAYLIGHT - (floor - roof)) / 60)) plot(bitmap, x - left, y, caveWall(x, y));
    } else if (leg < 0.14 + 0.5 * waist ** 2 && dither(x, y, 0.5)) {
      plot(bitmap, x - left, y, terrain.sceneryAt(x).behind);
    }
  }
}

/** Paints what lies behind the plane's path: a cave's far wall, the far legs of arches, and distant trees. */
export function paintBehind(bitmap: Bitmap, terrain: Terrain, left: number): void {
  for (let x = left; x < left + bitmap.width; x++) paintGap(bitmap, terrain, left, x, terrain.columnAt(x));
  eachPlot(bitmap, left, 0, (x, luck) => {
    const feet = [x - 3, x + 3].map((side) => terrain.columnAt(side));
    const [low, high] = [Math.max(...feet.map(surfaceOf)), Math.min(...feet.map(surfaceOf))];
    if (luck < 1.05 || low - high > 5 || feet.some(({ kind, tunnel }) => kind !== 'open' || tunnel)) return;
    const plant = plantsOf(terrain.sceneryAt(x)).far;
    stamp(bitmap, plant, x - 3 - left, low + 2 + (x & 1) - plant.height);
  });
}

/** Paints the plants on the rock's face. */
export function paintGrowth(bitmap: Bitmap, terrain: Terrain, left: number): void {
  for (let row = 1; row * PLOT < bitmap.height; row++) {
    eachPlot(bitmap, left, row, (x, luck) => {
      const y = row * PLOT + (x % 5);
      if (!spanAt(terrain.columnAt(x), y)) return;
      const { growth, snowline } = terrain.sceneryAt(x);
      if (luck < (growth === 'pine' ? 1.1 : 1.45) || y < snowline - PLOT) return;
      const rooted = [-5, 0, 5].every((dx) => {
        const column = terrain.columnAt(x + dx);
        const span = spanAt(column, y);
        const clear = column.kind === 'runway' ? 12 : 3;
        if (!span || y - clear < span.top || y + PLOT + 3 > span.bottom) return false;
        return growth === 'crystal' || (column.ground.includes(span) && y - span.top < 30);
      });
      if (rooted) stamp(bitmap, plantsOf(terrain.sceneryAt(x)).near, x - 3 - left, y);
    });
  }
}
