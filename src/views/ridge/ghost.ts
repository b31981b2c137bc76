/** The ghost in Ridge: the plane of the run being raced, or an arrow at the screen's edge while it is beyond it. */

import { baked } from '../../art/baked.ts';
import { ghostArrow, ghostPlane } from '../../art/ridge/plane.ts';
import type { Point } from '../../collision/index.ts';
import { clamp } from '../../game/integers.ts';
import { REACH, type RidgeRun, type Tilt } from '../../game/ridge/index.ts';
import { SCREEN } from '../../game/run.ts';
import type { Layer } from '../layers.ts';
import { DEPTH, GHOST_INK } from '../look.ts';
import { addSprites, BLANK } from '../pictures.ts';
import { cameraOf } from './camera.ts';
import { DASHBOARD_HEIGHT } from './dashboard.ts';
import { framesOf, poseOf } from './plane.ts';

/** Pixels from the screen's edge to the middle of the arrow. */
const INSET = 7;

const planeOf = baked((tilt: Tilt) => ghostPlane(framesOf(tilt)[0] ?? BLANK, GHOST_INK));
const arrowOf = baked((way: Way) => ghostArrow(way, GHOST_INK));

type Way = Parameters<typeof ghostArrow>[0];

/** The way in which a plane at this place has left the screen, if it has. Classic's world is taller than the screen. */
function wayOut({ x, y }: Point): Way | undefined {
  if (x < -REACH.x / 2) return 'left';
  if (x > SCREEN + REACH.x / 2) return 'right';
  if (y < DASHBOARD_HEIGHT) return 'up';
  return y > SCREEN ? 'down' : undefined;
}

export function addGhost(layer: Layer): { draw(ghost: RidgeRun, run: RidgeRun): void } {
  const sprites = addSprites(layer, DEPTH.ghost);
  return {
    draw: (ghost, run) =>
      sprites((put) => {
        // A ghost that has been lost is gone. One that has finished waits at the finish.
        if (ghost.over && ghost.contact) return;
        const camera = cameraOf(run);
        const [x, y] = [ghost.plane.x - camera.x, ghost.plane.y - camera.y];
        const way = wayOut({ x, y });
        if (!way) put(planeOf(poseOf(ghost)), x, y);
        else
          put(
            arrowOf(way),
            clamp(x, INSET, SCREEN - 1 - INSET),
            clamp(y, DASHBOARD_HEIGHT + INSET, SCREEN - 1 - INSET),
          );
      }),
  };
}
