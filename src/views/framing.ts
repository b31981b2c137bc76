/** Keeps the player in sight on a screen whose foot is covered by a panel. */

import type { Run } from '../game/index.ts';
import { clamp } from '../game/integers.ts';
import { focusOf } from './run-view.ts';

export interface Framing {
  /** The screen's row below which the player does not show, if the lift allows. */
  readonly row: number;
  /** The height of the panel. A greater lift would bare the foot of the world. */
  readonly most: number;
}

/** The pixels by which to lift the world, for `RunView.draw`. */
export function liftOf(run: Run, { row, most }: Framing): number {
  return clamp(focusOf(run).y - row, 0, most);
}
