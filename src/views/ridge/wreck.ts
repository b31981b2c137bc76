/** A crash: a ball of fire, and the pieces of the plane that bounce away from it. */

import { baked } from '../../art/baked.ts';
import { wreckage } from '../../art/ridge/plane.ts';
import { fireball } from '../../art/ridge/props.ts';
import { spanAt, type Terrain } from '../../art/ridge/terrain.ts';
import type { Point } from '../../collision/index.ts';
import type { Host } from '../layers.ts';
import { DEPTH } from '../look.ts';
import { addWorldSprites } from './fixtures.ts';

/** How the tail, the wing and the engine leave, in pixels a step. */
const THROWS = [
  { dx: -0.7, dy: -1.5 },
  { dx: 0.2, dy: -2.1 },
  { dx: 0.9, dy: -1.3 },
] as const;
const GRAVITY = 0.09;
const STEPS_PER_FRAME = 4;
/** Steps after which the pieces lie still. */
const SETTLED = 120;

const art = baked(() => ({ fireball: fireball(), wreckage: wreckage() }));

interface Fragment {
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
}

/** Where a piece is after `steps`. It bounces off rock, and loses most of its speed when it does. */
function thrown(terrain: Terrain, start: Fragment, steps: number): Point {
  let { x, y, dx, dy } = start;
  for (let i = 0; i < steps; i++) {
    dy += GRAVITY;
    if (spanAt(terrain.columnAt(Math.round(x + dx)), Math.round(y + dy))) [dx, dy] = [dx / 2, -dy / 3];
    else [x, y] = [x + dx, y + dy];
  }
  return { x: Math.round(x), y: Math.round(y) };
}

interface Wreck {
  /** Starts the wreck, from a place in the air beside the contact. */
  begin(at: Point): void;
  /** Returns whether there is a wreck to show. It is cleared away once the run has no `contact`. */
  draw(crashed: boolean, camera: Point): boolean;
}

/** A wreck keeps the view's time, `now`, since the run's steps stand still after a last crash, and in Classic's pause. */
export function addWreck(host: Host, terrain: Terrain, now: () => number): Wreck {
  const sprites = addWorldSprites(host, DEPTH.actors + 1);
  let crash: { readonly at: Point; readonly time: number } | undefined;
  return {
    begin(at) {
      crash = { at, time: now() };
    },
    draw(crashed, camera) {
      if (!crashed) crash = undefined;
      sprites(camera, (put) => {
        if (!crash) return;
        const age = Math.min(SETTLED, now() - crash.time);
        for (const [i, way] of THROWS.entries())
          put(art().wreckage[i], thrown(terrain, { ...crash.at, ...way }, age));
        put(art().fireball[Math.floor(age / STEPS_PER_FRAME)], crash.at);
      });
      return crash !== undefined;
    },
  };
}
