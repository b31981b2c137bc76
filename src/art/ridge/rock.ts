/** Paints solid rock: exactly the pixels of the terrain's spans, with a rim, turf or snow, facets and strata. */

import { type Bitmap, plot } from '../bitmap.ts';
import { shade } from '../draw.ts';
import { hills, speckle } from '../noise.ts';
import type { Ink } from '../palette.ts';
import type { Scenery } from './scenery.ts';
import { banded } from './sky.ts';
import { type Column, type Span, surfaceOf, type Terrain } from './terrain.ts';

const SNOW: readonly Ink[] = ['U', 'H', 'w'];
const GOLD: readonly Ink[] = ['o', 'p', 'q'];
/** Rows in one layer of rock. */
const STRATUM = 9;
/** The row below which rock is no mountain. */
const LOWLAND = 195;

/** Columns to each side at which a pixel looks for air, to find its rim and its lit or shaded side. */
const SIDE = 3;

/** What the pixels of one span have in common. Rock is painted during play, so it is worked out once. */
interface Core {
  readonly terrain: Terrain;
  readonly kind: Column['kind'];
  readonly x: number;
  /** The rows of its upper and lower surface. Rock that runs off the screen has none there. */
  readonly top: number;
  readonly bottom: number;
  readonly grounded: boolean;
  /** Which of its faces is a golden tunnel's, if either is. */
  readonly gilt: 'top' | 'bottom' | undefined;
  /** Rows by which the strata are folded here, and the rows of turf. */
  readonly fold: number;
  readonly cover: number;
  /** For the columns from `SIDE` to the left to `SIDE` to the right, 1 in each row of rock. */
  readonly solid: readonly Uint8Array[];
}

/** One stratum, where a core passes through it. */
interface Layer {
  readonly index: number;
  readonly scenery: Scenery;
  /** The width of its blocks in pixels, and the blocks by which it is shifted. */
  readonly block: number;
  readonly shift: number;
}

const FAR_OFF = 1 << 20;

function isAir({ solid }: Core, dx: number, y: number): boolean {
  return solid[SIDE + dx]?.[y] === 0;
}

/** From −1 to 1: how much the slope above faces the light. Its edges wander, which cuts the face in facets. */
function sunlight({ terrain, x, top }: Core, y: number): number {
  const above = x + Math.round((hills(x / 40, y / 7) - 0.5) * Math.min(y - top, 22) + (y - top) / 5);
  const rise = surfaceOf(terrain.columnAt(above - 2)) - surfaceOf(terrain.columnAt(above + 2));
  return Math.max(-1, Math.min(1, rise / 2));
}

/** Each layer is broken into blocks, light along the top and dark along the joints. */
function strata({ x, fold }: Core, layer: Layer, y: number): number {
  const row = (y + fold) % STRATUM;
  const along = (x + row / 2) / layer.block + layer.shift;
  const tone = speckle(Math.floor(along), layer.index);
  if (row === STRATUM - 1 && tone > 0.2) return -0.9;
  if (along - Math.floor(along) < 0.05 && tone > 0.45) return -0.8;
  return (row === 0 && tone > 0.35 ? 0.6 : 0) + 0.5 * (tone - 0.5);
}

/** From 0 in the lowlands, where strata show, to 1 high on a mountain, where spurs do. */
function loftiness({ top, kind }: Core, y: number): number {
  return kind === 'cave' ? 0 : Math.max(0, Math.min(1, (LOWLAND - 0.6 * top - 0.4 * y) / 45));
}

/** From −1 to 1: the lit and the shaded sides of the spurs that run down and outward from a summit. */
function spur({ x }: Core, y: number, light: number): number {
  const across = x + Math.sign(light) * 0.55 * y + 7 * hills(x / 23, y / 11);
  return Math.max(-1, Math.min(1, 9 * (hills(across / 9, y / 70) - 0.5)));
}

function runway(x: number, y: number, depth: number): Ink {
  if (depth === 4 && (x & 31) < 16) return '7';
  if (depth === 9) return (x & 15) < 8 ? 'w' : 'R';
  return depth === 0 ? '7' : depth === 10 ? 'k' : shade(['2', '3'], 1.2 - depth / 8, x, y);
}

function inkOf(core: Core, layer: Layer, y: number): Ink {
  const { kind, x, top, grounded, cover } = core;
  const { rock, turf, rim, snowRim, underside, snowline } = layer.scenery;
  const depth = y - top;
  const height = core.bottom - y;

  if (kind === 'runway' && depth <= 10) return runway(x, y, depth);
  const fromTunnel = core.gilt === 'top' ? depth : core.gilt === 'bottom' ? height : FAR_OFF;
  if (fromTunnel < 5) return fromTunnel === 4 ? 'k' : shade(GOLD, 2 - fromTunnel / 2 - (x & 4) / 4, x, y);
  if (depth === 0 || isAir(core, -1, y)) return y < snowline ? snowRim : rim;
  if (height === 0 || isAir(core, 1, y)) return underside;

  const light = grounded ? sunlight(core, y) : 0.3;
  const lift = grounded ? loftiness(core, y) : 0;
  const relief = lift > 0 ? spur(core, y, light) * Math.abs(light) : 0;
  const snowy = top + 2 * cover < snowline;
  // Snow lies deeper the higher the summit, and reaches furthest down the gullies.
  const drifts = snowy && grounded ? ((snowline - top) / 4) * (0.75 - 0.65 * relief) : 0;
  const lying = cover + drifts;
  if (depth < lying && snowy) return shade(SNOW, banded(1.9 + 0.6 * light - (0.7 * depth) / lying), x, y);
  if (depth < lying) return shade(turf, banded(2.1 + 0.7 * light - (1.5 * depth) / lying), x, y);
  const side = isAir(core, -SIDE, y) ? 0.9 : isAir(core, SIDE, y) ? -0.5 : 0;
  const nearness = 0.2 + 0.8 / (1 + Math.min(depth, 2 * height) / (grounded ? 26 + 50 * lift : 36));
  const level = (rock.length - 1) * nearness * (0.74 + 0.22 * light) + side - (depth < lying + 1.5 ? 1 : 0);
  return shade(rock, banded(level + 0.7 * lift * relief + (1 - lift) * strata(core, layer, y)), x, y);
}

function layerOf({ terrain, x, grounded }: Core, index: number): Layer {
  // One region's ground is keyed into the next one's, a layer at a time.
  const scenery = terrain.sceneryAt(grounded ? x + Math.floor(40 * speckle(index, 4)) : x);
  return { index, scenery, block: 15 + 16 * speckle(index, 1), shift: 9 * speckle(index, 2) };
}

function paintSpan(bitmap: Bitmap, left: number, span: Span, core: Core): void {
  let layer: Layer | undefined;
  for (let y = span.top; y <= span.bottom; y++) {
    const index = Math.floor((y + core.fold) / STRATUM);
    if (layer?.index !== index) layer = layerOf(core, index);
    plot(bitmap, core.x - left, y, inkOf(core, layer, y));
  }
}

function solidRows({ ground, aloft }: Column, height: number): Uint8Array {
  const rows = new Uint8Array(height);
  for (const { top, bottom } of ground.concat(aloft)) rows.fill(1, top, bottom + 1);
  return rows;
}

/** Paints the world's columns from `left` on, as many as the bitmap is wide. */
export function paintRock(bitmap: Bitmap, terrain: Terrain, left: number): void {
  const solids = Array.from({ length: bitmap.width + 2 * SIDE }, (_, i) =>
    solidRows(terrain.columnAt(left - SIDE + i), bitmap.height),
  );
  for (let x = left; x < left + bitmap.width; x++) {
    const { kind, ground, aloft, tunnel = Number.NaN } = terrain.columnAt(x);
    const spans = aloft.concat(ground);
    const [roof, floor] = [
      spans.findLast(({ bottom }) => bottom < tunnel),
      spans.find(({ top }) => top > tunnel),
    ];
    const fold = Math.round(16 * hills(x / 70, 1) + 3 * hills(x / 13, 2));
    const cover = 3 + 4 * hills(x / 3, 3);
    const solid = solids.slice(x - left, x - left + 2 * SIDE + 1);
    for (const span of spans) {
      const gilt = span === floor ? 'top' : span === roof ? 'bottom' : undefined;
      const top = span.top > 0 ? span.top : -FAR_OFF;
      const bottom = span === ground.at(-1) ? FAR_OFF : span.bottom;
      const grounded = ground.includes(span);
      paintSpan(bitmap, left, span, { terrain, kind, x, top, bottom, grounded, gilt, fold, cover, solid });
    }
  }
}
