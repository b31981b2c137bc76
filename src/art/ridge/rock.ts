/** Paints solid rock: exactly the pixels of the terrain's spans, with a rim, turf or snow, facets and strata. */

import { type Bitmap, plot } from '../bitmap.ts';
import { shade } from '../draw.ts';
import { hills, speckle } from '../noise.ts';
import type { Ink } from '../palette.ts';
import type { Scenery } from './scenery.ts';
import { banded } from './sky.ts';
import { type Column, type Span, spanAt, surfaceOf, type Terrain } from './terrain.ts';

const SNOW: readonly Ink[] = ['U', 'H', 'w'];
const GOLD: readonly Ink[] = ['o', 'p', 'q'];
/** Rows in one layer of rock. */
const STRATUM = 9;

/** One pixel of rock, with what is known of its column. */
interface Grain {
  readonly terrain: Terrain;
  readonly column: Column;
  readonly span: Span;
  readonly x: number;
  readonly y: number;
  /** Rows by which the strata are folded here, and the rows of turf. */
  readonly fold: number;
  readonly cover: number;
}

function isAir({ terrain, x, y }: Grain, dx: number): boolean {
  return !spanAt(terrain.columnAt(x + dx), y);
}

/** From −1 to 1: how much the slope above faces the light. Its edges wander, which cuts the face in facets. */
function sunlight({ terrain, x, y }: Grain, depth: number): number {
  const above = x + Math.round((hills(x / 40, y / 7) - 0.5) * Math.min(depth, 22) + depth / 5);
  const rise = surfaceOf(terrain.columnAt(above - 2)) - surfaceOf(terrain.columnAt(above + 2));
  return Math.max(-1, Math.min(1, rise / 2));
}

/** Each layer is broken into blocks, light along the top and dark along the joints. */
function strata({ x, y, fold }: Grain): number {
  const [layer, row] = [Math.floor((y + fold) / STRATUM), (y + fold) % STRATUM];
  const along = (x + row / 2) / (15 + 16 * speckle(layer, 1)) + 9 * speckle(layer, 2);
  const block = speckle(Math.floor(along), layer);
  if (row === STRATUM - 1 && block > 0.2) return -0.9;
  if (along - Math.floor(along) < 0.05 && block > 0.45) return -0.8;
  return (row === 0 && block > 0.35 ? 0.6 : 0) + 0.5 * (block - 0.5);
}

function runway({ x, y }: Grain, depth: number): Ink {
  if (depth === 4 && (x & 31) < 16) return '7';
  if (depth === 9) return (x & 15) < 8 ? 'w' : 'R';
  return depth === 0 ? '7' : depth === 10 ? 'k' : shade(['2', '3'], 1.2 - depth / 8, x, y);
}

function inkOf(grain: Grain, scenery: Scenery): Ink {
  const { column, span, x, y, cover } = grain;
  const { rock, rim, underside, snowline } = scenery;
  const grounded = column.ground.includes(span);
  // Rock that runs off the screen has no edge there.
  const depth = span.top > 0 ? y - span.top : Number.POSITIVE_INFINITY;
  const height = span === column.ground.at(-1) ? Number.POSITIVE_INFINITY : span.bottom - y;

  if (column.kind === 'runway' && depth <= 10) return runway(grain, depth);
  const fromTunnel = grounded ? depth : height;
  if (column.kind === 'lode' && fromTunnel < 4) return shade(GOLD, 2 - fromTunnel / 2 - (x & 4) / 4, x, y);
  const snowy = span.top + 2 * cover < snowline;
  if (depth === 0 || isAir(grain, -1)) return y < snowline ? scenery.snowRim : rim;
  if (height === 0 || isAir(grain, 1)) return underside;

  const light = grounded ? sunlight(grain, depth) : 0.3;
  const lying = cover + (snowy && grounded ? Math.min(9, (snowline - span.top) / 3) : 0);
  if (depth < lying) {
    return shade(snowy ? SNOW : scenery.turf, banded(2.1 + 0.7 * light - (1.5 * depth) / lying), x, y);
  }
  const side = isAir(grain, -3) ? 0.9 : isAir(grain, 3) ? -0.5 : 0;
  const nearness = 0.2 + 0.8 / (1 + Math.min(depth, 2 * height) / (grounded ? 26 : 36));
  const level = (rock.length - 1) * nearness * (0.74 + 0.22 * light) + side - (depth < lying + 1.5 ? 1 : 0);
  return shade(rock, banded(level + strata(grain)), x, y);
}

/** Paints the world's columns from `left` on, as many as the bitmap is wide. */
export function paintRock(bitmap: Bitmap, terrain: Terrain, left: number): void {
  for (let x = left; x < left + bitmap.width; x++) {
    const column = terrain.columnAt(x);
    const fold = Math.round(16 * hills(x / 70, 1) + 3 * hills(x / 13, 2));
    const cover = 3 + 4 * hills(x / 3, 3);
    for (const span of [...column.ground, ...column.aloft]) {
      const keying = column.ground.includes(span) ? 40 : 0;
      for (let y = span.top; y <= span.bottom; y++) {
        // One region's ground is keyed into the next one's, a layer at a time.
        const keyed = Math.floor(keying * speckle(Math.floor((y + fold) / STRATUM), 4));
        const scenery = terrain.sceneryAt(x + keyed);
        plot(bitmap, x - left, y, inkOf({ terrain, column, span, x, y, fold, cover }, scenery));
      }
    }
  }
}
