/** Where the screen looks. */

import type { Point } from '../../collision/index.ts';
import { clamp } from '../../game/integers.ts';
import type { RidgeRun } from '../../game/ridge/index.ts';
import { FLIGHT, WORLD } from '../../game/ridge/index.ts';
import { SCREEN } from '../../game/run.ts';
import { DASHBOARD_HEIGHT } from './dashboard.ts';

/** Where Classic keeps its plane on the screen, as far as the world's edges allow. Its top stays below the HUD. */
const CLASSIC_PLACE = { x: 72, y: 80 } as const;

/** The world pixel at the screen's top left. On the step of a Classic crash it stays with the crash. */
export function cameraOf(run: RidgeRun): Point {
  if (run.mode !== 'classic') return { x: run.plane.x - FLIGHT.screenX, y: 0 };
  const { x, y } = run.contact ?? run.plane;
  return {
    x: clamp(x - CLASSIC_PLACE.x, 0, WORLD.width - SCREEN),
    y: clamp(y - CLASSIC_PLACE.y, -DASHBOARD_HEIGHT, WORLD.height - SCREEN),
  };
}
