/** What stands, hangs or falls along the range: flags, camps, cans, crates, boulders, signs and the finish. */

import { baked } from '../../art/baked.ts';
import type { Bitmap } from '../../art/bitmap.ts';
import {
  boulder,
  camp,
  can,
  crate,
  finishLine,
  flag,
  pointer,
  trailDot,
  trailMark,
  tunnelSign,
  warning,
} from '../../art/ridge/props.ts';
import { locatePoint, type Point } from '../../collision/index.ts';
import {
  type ArcadeRidgeRun,
  BOULDER,
  BOULDER_REACH,
  CRATES,
  cansNear,
  fixturesNear,
  LESSON_TRAIL,
  pixelOf,
  placed,
  SKIM,
  sectionsNear,
  tunnelRowAt,
} from '../../game/ridge/index.ts';
import { SCREEN } from '../../game/run.ts';
import type { Host } from '../layers.ts';
import { DEPTH, look } from '../look.ts';
import { addSprites } from '../pictures.ts';
import { ROCK_DEPTH } from './rock.ts';

/** Pixels from the screen's middle within which any part of a fixture may show. */
const IN_VIEW = SCREEN / 2 + CRATES.campWidth;

/** Pixels ahead of the plane at which a tunnel's sign gives way, so that it is not taken for something to hit. */
const SIGN_CLEARANCE = 36;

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

export const props = baked(() => ({
  boulder: boulder(BOULDER_REACH, (x, y) => locatePoint({ x, y }, BOULDER) !== 'outside'),
  camp: camp(),
  can: can(),
  crate: crate()[0],
  finishLine: finishLine(SCREEN),
  flag: flag(),
  pointer: pointer(),
  trailDot: trailDot(),
  trailMark: trailMark(),
  tunnelSign: tunnelSign(SKIM.tunnel),
  warning: warning(),
}));

/** Pixels between a trail's dots, and the most between two marks that are joined. */
const TRAIL = { pitch: 8, joined: 64 } as const;

function putTrail(put: PutInWorld, run: ArcadeRidgeRun): void {
  for (const [i, at] of LESSON_TRAIL.entries()) {
    if (at.x > run.plane.x) put(props().trailMark[beatOf(run)], at);
    const next = LESSON_TRAIL[i + 1];
    if (!next || next.x - at.x > TRAIL.joined) continue;
    for (let x = at.x + TRAIL.pitch; x <= next.x - TRAIL.pitch; x += TRAIL.pitch) {
      const y = at.y + Math.round(((next.y - at.y) * (x - at.x)) / (next.x - at.x));
      if (x > run.plane.x) put(props().trailDot, { x, y });
    }
  }
}

/** What only shows the way: flags, a sign before each golden tunnel, a lesson's trail, and the finish. */
function putSigns(put: PutInWorld, run: ArcadeRidgeRun, middle: number): void {
  const { course } = run;
  for (const { number, origin, shelf, tunnels } of sectionsNear(run, middle, IN_VIEW)) {
    if (!course && number > 0) put(props().flag[number <= run.section ? 1 : 0], origin, 4, shelf - 7);
    for (const [mouth] of tunnels) {
      // A tunnel that runs on from the section before has its sign there.
      if (!mouth || (mouth.x === 0 && tunnelRowAt(run, origin.x - 1) !== undefined)) continue;
      if (origin.x + mouth.x > run.plane.x + SIGN_CLEARANCE)
        put(props().tunnelSign, placed(mouth, origin), beatOf(run));
    }
  }
  if (run.mode === 'lesson') putTrail(put, run);
  if (course) put(props().finishLine, { x: course.finish, y: SCREEN / 2 });
}

function putStanding(put: PutInWorld, run: ArcadeRidgeRun, middle: number): void {
  for (const at of fixturesNear(run, 'camps', middle, IN_VIEW)) {
    const served = run.served.includes(at.x);
    put(props().camp[served ? 2 : beatOf(run)], at, 0, -4);
    if (!served) put(props().pointer, at, 0, -15 - beatOf(run));
  }
  for (const at of fixturesNear(run, 'boulders', middle, IN_VIEW)) {
    if (at.x > run.plane.x && !run.boulders.some(({ from }) => from.x === at.x)) put(props().boulder, at);
  }
  for (const at of cansNear(run, middle, IN_VIEW)) put(props().can[beatOf(run)], at);
}

function putFalling(put: PutInWorld, run: ArcadeRidgeRun): void {
  for (const loose of run.boulders) {
    const tremble = loose.shaking > 0 && !look.reducedMotion ? (loose.shaking >> 1) % 2 : 0;
    put(props().boulder, pixelOf(loose), tremble);
    if (loose.shaking > 0) put(props().warning, pixelOf(loose), 0, 2 * BOULDER_REACH + 2);
  }
  for (const dropped of run.dropped) put(props().crate, pixelOf(dropped));
}

export function addFixtures(host: Host): (run: ArcadeRidgeRun, camera: Point) => void {
  const signs = addWorldSprites(host, ROCK_DEPTH + 0.5);
  // Above the ghost and the HUD's notes, so that neither hides one.
  const things = addWorldSprites(host, DEPTH.actors - 0.1);
  return (run, camera) => {
    const middle = camera.x + SCREEN / 2;
    signs(camera, (put) => putSigns(put, run, middle));
    things(camera, (put) => {
      putStanding(put, run, middle);
      putFalling(put, run);
    });
  };
}
