/** The near rock, as a ring of tiles. Each is painted once, a narrow strip at a time as it scrolls into view. */

import { createBitmap } from '../../art/bitmap.ts';
import type { Terrain } from '../../art/ridge/terrain.ts';
import type { Point } from '../../collision/index.ts';
import { wrap } from '../../game/integers.ts';
import { RANGE, WORLD } from '../../game/ridge/index.ts';
import { SCREEN } from '../../game/run.ts';
import type { Host } from '../layers.ts';
import { DEPTH, SHAKE } from '../look.ts';
import { addSheet, type Sheet } from '../pictures.ts';
import { repaintStrip } from './terrain.ts';

/** Widths in pixels. Few wide tiles are quick to show, and a narrow strip is quick to paint. */
const TILE = 128;
const STRIP = 4;
/** Enough that a new plane finds the tiles at its flag still painted. */
const TILES = Math.ceil((RANGE.runUp + RANGE.section + SCREEN) / TILE) + 1;

export const ROCK_DEPTH = DEPTH.actors - 2;

interface Tile {
  readonly sheet: Sheet;
  /** For each of its strips, the world's column that it was last painted for. */
  readonly strips: number[];
}

export function addRock(host: Host, terrain: Terrain): (camera: Point) => void {
  const ring = Array.from(
    { length: TILES },
    (): Tile => ({
      sheet: addSheet(host, TILE, WORLD.height, ROCK_DEPTH),
      strips: [],
    }),
  );
  const scratch = createBitmap(STRIP, WORLD.height);

  /** Paints the strip that begins at the world's column `left`, unless it is there already. */
  function paintStrip({ sheet, strips }: Tile, left: number): void {
    const offset = wrap(left, TILE);
    if (strips[offset / STRIP] === left) return;
    strips[offset / STRIP] = left;
    repaintStrip(sheet.bitmap, offset, scratch, terrain, left);
  }

  return (camera) => {
    const from = camera.x - SHAKE;
    const to = camera.x + SCREEN + SHAKE;
    for (const tile of ring) tile.sheet.image.setVisible(false);
    for (let left = from - wrap(from, TILE); left < to; left += TILE) {
      const tile = ring[wrap(left / TILE, TILES)];
      if (!tile) continue;
      for (let x = left; x < Math.min(to, left + TILE); x += STRIP) {
        if (x + STRIP > from) paintStrip(tile, x);
      }
      tile.sheet.image.setPosition(left - camera.x, -camera.y).setVisible(true);
    }
  };
}
