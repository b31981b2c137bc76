/** What stands or falls along the range: flags, camps, cans, crates and boulders. */

import { baked } from '../../art/baked.ts';
import type { Bitmap } from '../../art/bitmap.ts';
import { boulder, camp, can, checkpoint, crate, pointer, warning } from '../../art/ridge/props.ts';
import { locatePoint, type Point } from '../../collision/index.ts';
import type { ArcadeRidgeRun } from '../../game/ridge/index.ts';
import {
  BOULDER,
  BOULDER_REACH,
  CRATES,
  cansNear,
  fixturesNear,
  piecesNear,
  pixelOf,
  placed,
  RANGE,
  SKIM,
  shelfOf,
} from '../../game/ridge/index.ts';
import { SCREEN } from '../../game/run.ts';
import type { Host } from '../layers.ts';
import { DEPTH, look } from '../look.ts';
import { addSprites } from '../pictures.ts';
import { addText } from '../text.ts';

/** Pixels from the screen's middle within which any part of a fixture may show. */
const IN_VIEW = SCREEN / 2 + CRATES.campWidth;

/** Shows a sprite with its middle at a place in the world, moved by (dx, dy). */
type PutInWorld = (sprite: Bitmap | undefined, at: Point, dx?: number, dy?: number) => void;

/** As `addSprites`, for places in the world. */
export function addWorldSprites(
  host: Host,
  depth: number,
): (camera: Point, draw: (put: PutInWorld) => void) => void {
  const sprites = addSprites(host, depth);
  return (camera, draw) =>
    sprites((put) =>
      draw((sprite, { x, y }, dx = 0, dy = 0) => put(sprite, x + dx - camera.x, y + dy - camera.y)),
    );
}

/** 0 and 1 by turns, each for 20 steps: slow enough to be no flash. */
export function beatOf({ steps }: { readonly steps: number }): number {
  return look.reducedMotion ? 0 : Math.floor(steps / 20) % 2;
}

const art = baked(() => ({
  boulder: boulder(BOULDER_REACH, (x, y) => locatePoint({ x, y }, BOULDER) !== 'outside'),
  camp: camp(),
  can: can(),
  checkpoint: checkpoint(),
  crate: crate()[0],
  pointer: pointer(),
  warning: warning(),
}));

export function addFixtures(host: Host): (run: ArcadeRidgeRun, camera: Point) => void {
  const sprites = addWorldSprites(host, DEPTH.actors - 1);
  const inFront = addWorldSprites(host, DEPTH.actors + 1);
  const lodeSign = addText(host, 0, 0, '', { ink: 'p', align: 'right', depth: DEPTH.actors - 1 });

  function putStanding(put: PutInWorld, run: ArcadeRidgeRun, middle: number): void {
    for (const at of fixturesNear(run.seed, 'camps', middle, IN_VIEW)) {
      const served = run.served.includes(at.x);
      put(art().camp[served ? 2 : beatOf(run)], at, 0, -4);
      if (!served) put(art().pointer, at, 0, -15 - beatOf(run));
    }
    for (const at of fixturesNear(run.seed, 'boulders', middle, IN_VIEW)) {
      if (at.x > run.plane.x && !run.boulders.some(({ from }) => from.x === at.x)) put(art().boulder, at);
    }
    for (const at of cansNear(run, middle, IN_VIEW)) put(art().can[beatOf(run)], at);
  }

  function putFlag(put: PutInWorld, run: ArcadeRidgeRun, section: number): void {
    const foot = { x: section * RANGE.section, y: shelfOf(run.seed, section) };
    put(art().checkpoint[section <= run.section ? 1 : 0], foot, 4, -7);
  }

  function putBoulders(put: PutInWorld, run: ArcadeRidgeRun): void {
    for (const loose of run.boulders) {
      const tremble = loose.shaking > 0 && !look.reducedMotion ? (loose.shaking >> 1) % 2 : 0;
      put(art().boulder, pixelOf(loose), tremble);
      if (loose.shaking > 0) put(art().warning, pixelOf(loose), 0, 2 * BOULDER_REACH + 2);
    }
  }

  return (run, camera) => {
    const middle = camera.x + SCREEN / 2;
    const pieces = piecesNear(run.seed, middle, IN_VIEW);
    sprites(camera, (put) => {
      if (pieces[1] && pieces[1].section > 0) putFlag(put, run, pieces[1].section);
      putStanding(put, run, middle);
      putBoulders(put, run);
    });
    inFront(camera, (put) => {
      for (const dropped of run.dropped) put(art().crate, pixelOf(dropped));
    });
    const forked = pieces.find(({ lodes }) => lodes.length > 0);
    const lode = forked?.lodes[0];
    const entry = lode && placed({ x: lode.left, y: lode.mouth }, forked.origin);
    lodeSign.set(entry ? `×${SKIM.lode} ▶` : '');
    if (entry) lodeSign.moveTo(entry.x - camera.x, entry.y - 3);
  };
}
