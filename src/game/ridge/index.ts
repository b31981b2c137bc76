/** Ridge: a plane flies low over polygon mountains. */

import { CLASSIC_RIDGE, type ClassicRidgeRun } from './classic.ts';

export type RidgeRun = ClassicRidgeRun;

export const RIDGE = { classic: CLASSIC_RIDGE };

/** How hard the engine works, in percent. Undefined while it is silent. */
export function enginePower(run: RidgeRun): number | undefined {
  return run.speed;
}
