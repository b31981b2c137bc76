/** The very polygons that the rules test, cut into columns for the painters. */

import type { Bitmap } from '../../art/bitmap.ts';
import { paintBehind, paintGrowth } from '../../art/ridge/growth.ts';
import { paintRock } from '../../art/ridge/rock.ts';
import { SCENERY, type Scenery } from '../../art/ridge/scenery.ts';
import type { Column, Span, Terrain } from '../../art/ridge/terrain.ts';
import type { Point, Polygon } from '../../collision/index.ts';
import { clamp } from '../../game/integers.ts';
import {
  CRATES,
  MOUNTAIN,
  REGIONS,
  type RidgeRun,
  remembered,
  type Section,
  sectionAt,
  sectionOf,
  spansAt,
  type TerrainSource,
  tunnelRowAt,
  WORLD,
} from '../../game/ridge/index.ts';

/** Pixels from one leg of a long arch to the next. */
const BAY = 32;

export function sceneryOf(region: number): Scenery {
  return SCENERY[region] ?? SCENERY[0];
}

/** The region of the world's column `x`. */
export function regionAt(run: RidgeRun, x: number): number {
  return run.mode === 'classic' ? 0 : sectionOf(run, sectionAt(x)).region;
}

function kindOf({ runway, region, camps }: Section, x: number, roofed: boolean): Column['kind'] {
  if (runway) return 'runway';
  if (roofed && REGIONS[region]?.roofed) return 'cave';
  return camps.some((camp) => Math.abs(camp.x - x) < CRATES.campWidth) ? 'clearing' : 'open';
}

/** Rock that reaches neither the ground nor the top of the screen is an arch, and is given legs. */
function legOf(aloft: readonly Polygon[], x: number): number | undefined {
  const arch = aloft.find(({ bounds }) => bounds.top > 0 && bounds.left < x && x < bounds.right)?.bounds;
  if (!arch) return undefined;
  const bays = Math.max(1, Math.round((arch.right - arch.left) / BAY));
  const along = ((x - arch.left) * bays) / (arch.right - arch.left);
  return Math.abs(2 * (along % 1) - 1);
}

/** From the top down. A made course may pile up rocks, and each pixel is to be painted only once. */
function spansOf(rocks: readonly Polygon[], x: number): Span[] {
  const spans: Span[] = [];
  for (const rock of rocks) spans.push(...spansAt(rock, x));
  if (spans.length < 2) return spans;
  const apart: Span[] = [];
  for (const span of spans.sort((a, b) => a.top - b.top)) {
    const last = apart.at(-1);
    if (!last || span.top > last.bottom) apart.push(span);
    else apart[apart.length - 1] = { top: last.top, bottom: Math.max(last.bottom, span.bottom) };
  }
  return apart;
}

function columnOf(source: TerrainSource, worldX: number): Column {
  const section = sectionOf(source, sectionAt(worldX));
  const x = worldX - section.origin.x;
  const ground = spansAt(section.rocks[0] as Polygon, x);
  const above = section.rocks.filter(({ bounds }, i) => i > 0 && bounds.left <= x && x <= bounds.right);
  const aloft = spansOf(above, x);
  const kind = kindOf(section, x, (aloft[0]?.top ?? 1) <= 0);
  return { ground, aloft, kind, leg: legOf(above, x), tunnel: tunnelRowAt(source, worldX) };
}

/** The Classic world is taller, and so is the row where its snow ends. */
const CLASSIC_SCENERY: Scenery = { ...SCENERY[0], snowline: 196 };

export function classicTerrain(): Terrain {
  return {
    columnAt: remembered((x) => ({
      ground: spansAt(MOUNTAIN, clamp(x, 0, WORLD.width - 1)),
      aloft: [],
      kind: 'open',
    })),
    sceneryAt: () => CLASSIC_SCENERY,
  };
}

export function terrainOf(source: TerrainSource): Terrain {
  return {
    columnAt: remembered((x) => columnOf(source, x)),
    sceneryAt: (x) => sceneryOf(sectionOf(source, sectionAt(x)).region),
  };
}

/** Paints the world's columns from `left` on, with their decoration. */
export function paintTerrain(bitmap: Bitmap, terrain: Terrain, left: number): void {
  for (const layer of [paintBehind, paintRock, paintGrowth]) layer(bitmap, terrain, left);
}

/** Paints `scratch` with the world's columns from `left` on, and puts it in place of those of `bitmap` from `at` on. */
export function repaintStrip(
  bitmap: Bitmap,
  at: number,
  scratch: Bitmap,
  terrain: Terrain,
  left: number,
): void {
  const { width, height, inks } = scratch;
  inks.fill(0);
  paintTerrain(scratch, terrain, left);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) bitmap.inks[y * bitmap.width + at + x] = inks[y * width + x] as number;
  }
}

/** The pixel of rock that is nearest to `place`, among the columns within `reach` of it. */
export function nearestRock(terrain: Terrain, place: Point, reach: number): Point {
  let [nearest, least] = [place, Number.POSITIVE_INFINITY];
  for (let x = place.x - reach; x <= place.x + reach; x += 2) {
    const { ground, aloft } = terrain.columnAt(x);
    for (const { top, bottom } of ground.concat(aloft)) {
      const y = clamp(place.y, top, bottom);
      const squared = (x - place.x) ** 2 + (y - place.y) ** 2;
      if (squared < least) [nearest, least] = [{ x, y }, squared];
    }
  }
  return nearest;
}
