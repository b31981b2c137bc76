/** The near rock, as a ring of narrow tiles. Each is painted once, as it scrolls into view. */

import type Phaser from 'phaser';
import type { Terrain } from '../../art/ridge/terrain.ts';
import type { Point } from '../../collision/index.ts';
import { wrap } from '../../game/integers.ts';
import { WORLD } from '../../game/ridge/mountain.ts';
import { RANGE } from '../../game/ridge/tuning.ts';
import { SCREEN } from '../../game/run.ts';
import { DEPTH } from '../look.ts';
import { addSheet, type Sheet } from '../textures.ts';
import { paintTerrain } from './terrain.ts';

const TILE = 16;
/** Pixels that a shake may bare beyond the screen. */
const SHAKE = 2;
/** Enough that a new plane finds the tiles at its checkpoint still painted. */
const TILES = Math.ceil((RANGE.runUp + RANGE.section + SCREEN) / TILE) + 2;

export const ROCK_DEPTH = DEPTH.actors - 2;

export function addRock(scene: Phaser.Scene, terrain: Terrain): (camera: Point) => void {
  const ring: { readonly sheet: Sheet; left?: number }[] = [];

  function tileAt(left: number): Sheet {
    const slot = wrap(left / TILE, TILES);
    ring[slot] ??= { sheet: addSheet(scene, `rock-${slot}`, TILE, WORLD.height, ROCK_DEPTH) };
    const tile = ring[slot];
    if (tile.left !== left) tile.sheet.redraw((bitmap) => paintTerrain(bitmap, terrain, left));
    tile.left = left;
    return tile.sheet;
  }

  let shown: Sheet[] = [];
  return (camera) => {
    for (const { image } of shown) image.setVisible(false);
    shown = [];
    const first = Math.floor((camera.x - SHAKE) / TILE) * TILE;
    for (let left = first; left < camera.x + SCREEN + SHAKE; left += TILE) {
      const sheet = tileAt(left);
      sheet.image.setPosition(left - camera.x, -camera.y).setVisible(true);
      shown.push(sheet);
    }
  };
}
