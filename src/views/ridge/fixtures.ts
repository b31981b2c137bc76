/** What stands or falls along the range: flags, camps, cans, crates and boulders. */

import type Phaser from 'phaser';
import type { Bitmap } from '../../art/bitmap.ts';
import { boulder, camp, can, checkpoint, crate, pointer, warning } from '../../art/ridge/props.ts';
import { locatePoint, type Point } from '../../collision/index.ts';
import { BOULDER, BOULDER_REACH } from '../../game/ridge/boulders.ts';
import { pixelOf } from '../../game/ridge/flight.ts';
import { cansNear } from '../../game/ridge/fuel.ts';
import { shelfOf } from '../../game/ridge/layout.ts';
import type { ArcadeRidgeRun } from '../../game/ridge/state.ts';
import { type Piece, piecesNear, placed } from '../../game/ridge/terrain.ts';
import { CRATES, SKIM } from '../../game/ridge/tuning.ts';
import { SCREEN } from '../../game/run.ts';
import { DEPTH, look } from '../look.ts';
import { addSprites } from '../sprites.ts';
import { addText } from '../text.ts';
import { bake } from '../textures.ts';

/** Shows a sprite with its middle at a place in the world, moved by (dx, dy). */
type PutInWorld = (key: string, frame: number, at: Point, dx?: number, dy?: number) => void;

/** As `addSprites`, for places in the world. */
export function addWorldSprites(
  scene: Phaser.Scene,
  depth: number,
): (camera: Point, draw: (put: PutInWorld) => void) => void {
  const sprites = addSprites(scene, depth);
  return (camera, draw) =>
    sprites((put) =>
      draw((key, frame, { x, y }, dx = 0, dy = 0) => put(key, frame, x + dx - camera.x, y + dy - camera.y)),
    );
}

/** 0 and 1 by turns, each for 20 steps: slow enough to be no flash. */
export function beatOf({ steps }: { readonly steps: number }): number {
  return look.reducedMotion ? 0 : Math.floor(steps / 20) % 2;
}

function boulderPicture(): Bitmap {
  return boulder(BOULDER_REACH, (x, y) => locatePoint({ x, y }, BOULDER) !== 'outside');
}

export function addFixtures(scene: Phaser.Scene): (run: ArcadeRidgeRun, camera: Point) => void {
  const art = { boulder: boulderPicture, camp, can, checkpoint, crate, pointer, warning };
  for (const [key, make] of Object.entries(art)) bake(scene, key, make);
  const sprites = addWorldSprites(scene, DEPTH.actors - 1);
  const inFront = addWorldSprites(scene, DEPTH.actors + 1);
  const lodeSign = addText(scene, 0, 0, '', { ink: 'p', align: 'right', depth: DEPTH.actors - 1 });
  lodeSign.object.setScrollFactor(1);

  function putStanding(
    put: PutInWorld,
    run: ArcadeRidgeRun,
    { section, origin, camps, boulders }: Piece,
  ): void {
    const flag = { x: origin.x, y: shelfOf(run.seed, section) };
    if (section > 0) put('checkpoint', section <= run.section ? 1 : 0, flag, 4, -7);
    for (const at of camps.map((place) => placed(place, origin))) {
      const served = run.served.includes(at.x);
      put('camp', served ? 2 : beatOf(run), at, 0, -4);
      if (!served) put('pointer', 0, at, 0, -15 - beatOf(run));
    }
    for (const at of boulders.map((place) => placed(place, origin))) {
      if (at.x > run.plane.x && !run.boulders.some(({ from }) => from.x === at.x)) put('boulder', 0, at);
    }
  }

  function putBoulders(put: PutInWorld, run: ArcadeRidgeRun): void {
    for (const loose of run.boulders) {
      const tremble = loose.shaking > 0 && !look.reducedMotion ? (loose.shaking >> 1) % 2 : 0;
      put('boulder', 0, pixelOf(loose), tremble);
      if (loose.shaking > 0) put('warning', 0, pixelOf(loose), 0, 2 * BOULDER_REACH + 2);
    }
  }

  return (run, camera) => {
    const screen = [camera.x + SCREEN / 2, SCREEN / 2 + CRATES.campWidth] as const;
    const pieces = piecesNear(run.seed, ...screen);
    sprites(camera, (put) => {
      for (const piece of pieces) putStanding(put, run, piece);
      for (const at of cansNear(run, ...screen)) put('can', beatOf(run), at);
      putBoulders(put, run);
    });
    inFront(camera, (put) => {
      for (const dropped of run.dropped) put('crate', 0, pixelOf(dropped));
    });
    const [entry] = pieces.flatMap(({ origin, lodes }) =>
      lodes.map(({ left, mouth }) => placed({ x: left, y: mouth }, origin)),
    );
    lodeSign.set(entry ? `×${SKIM.lode} ▶` : '');
    if (entry) lodeSign.moveTo(entry.x - camera.x, entry.y - 3);
  };
}
