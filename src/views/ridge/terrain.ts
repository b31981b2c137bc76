/** The very polygons that the rules test, cut into columns for the painters. */

import type { Bitmap } from '../../art/bitmap.ts';
import { paintBehind, paintGrowth } from '../../art/ridge/growth.ts';
import { paintRock } from '../../art/ridge/rock.ts';
import { SCENERY, type Scenery } from '../../art/ridge/scenery.ts';
import type { Column, Terrain } from '../../art/ridge/terrain.ts';
import type { Polygon } from '../../collision/index.ts';
import { clamp } from '../../game/integers.ts';
import type { RidgeRun } from '../../game/ridge/index.ts';
import {
  CRATES,
  LANDING,
  MOUNTAIN,
  type Piece,
  pieceOf,
  regionIndex,
  regionOf,
  remembered,
  sectionAt,
  spansAt,
  WORLD,
} from '../../game/ridge/index.ts';

/** Pixels from one leg of a long arch to the next. */
const BAY = 32;

export function sceneryOf(region: number): Scenery {
  return SCENERY[region] ?? SCENERY[0];
}

function kindOf({ section, lodes, camps }: Piece, x: number, covered: boolean): Column['kind'] {
  if (section === LANDING.section) return 'runway';
  if (covered && regionOf(section).roofed) return 'cave';
  if (lodes.some(({ left, right }) => left <= x && x <= right)) return 'lode';
  return camps.some((camp) => Math.abs(camp.x - x) < CRATES.campWidth) ? 'clearing' : 'open';
}

/** Rock that reaches neither the ground nor the top of the screen is an arch, and is given legs. */
function legOf(aloft: readonly Polygon[], x: number): { leg?: number } {
  const arch = aloft.find(({ bounds }) => bounds.top > 0 && bounds.left < x && x < bounds.right)?.bounds;
  if (!arch) return {};
  const bays = Math.max(1, Math.round((arch.right - arch.left) / BAY));
  const along = ((x - arch.left) * bays) / (arch.right - arch.left);
  return { leg: Math.abs(2 * (along % 1) - 1) };
}

function rangeColumn(seed: number, worldX: number): Column {
  const piece = pieceOf(seed, sectionAt(worldX));
  const x = worldX - piece.origin.x;
  const [ground = [], ...above] = piece.rocks.map((rock) => spansAt(rock, x));
  const aloft = above.flat();
  return { ground, aloft, kind: kindOf(piece, x, aloft.length > 0), ...legOf(piece.rocks.slice(1), x) };
}

const CLASSIC: Terrain = {
  columnAt: remembered((x) => ({
    ground: spansAt(MOUNTAIN, clamp(x, 0, WORLD.width - 1)),
    aloft: [],
    kind: 'open',
  })),
  sceneryAt: () => CLASSIC_SCENERY,
};

/** The Classic world is taller, and so is the row where its snow ends. */
const CLASSIC_SCENERY: Scenery = { ...SCENERY[0], snowline: 196 };

export function terrainOf({ mode, seed }: Pick<RidgeRun, 'mode' | 'seed'>): Terrain {
  if (mode === 'classic') return CLASSIC;
  return {
    columnAt: remembered((x) => rangeColumn(seed, x)),
    sceneryAt: (x) => sceneryOf(regionIndex(sectionAt(x))),
  };
}

/** Paints the world's columns from `left` on, with their decoration. */
export function paintTerrain(bitmap: Bitmap, terrain: Terrain, left: number): void {
  for (const layer of [paintBehind, paintRock, paintGrowth]) layer(bitmap, terrain, left);
}
