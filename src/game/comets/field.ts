/** The field and the UFO, which both modes share. */

import { circle, type Point, point } from '../../collision/index.ts';
import { SCREEN } from '../run.ts';
import { SCORE } from './tuning.ts';

export const CENTRE = point(SCREEN / 2, SCREEN / 2);
export const UFO = circle(CENTRE.x, CENTRE.y, 16);

/** Arcade's ring, inside which a kill is a near miss. */
export const RING = circle(CENTRE.x, CENTRE.y, SCORE.ring);

/** Whether a point is on the screen, or at most `margin` pixels beyond it. */
export function inField({ x, y }: Point, margin = 0): boolean {
  return Math.max(Math.abs(x - CENTRE.x), Math.abs(y - CENTRE.y)) < SCREEN / 2 + margin;
}
