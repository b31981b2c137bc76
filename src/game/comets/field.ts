/** The field and the UFO, which both modes share, and places round them as a bearing and a range, without trigonometry. */

import { circle, type Point, point } from '../../collision/index.ts';
import { divide, wrap } from '../integers.ts';
import { SCREEN } from '../run.ts';
import { FINE } from './tuning.ts';

export const CENTRE = point(SCREEN / 2, SCREEN / 2);
export const UFO = circle(CENTRE.x, CENTRE.y, 16);

/** Whether a point is on the screen, or at most `margin` pixels beyond it. */
export function inField({ x, y }: Point, margin = 0): boolean {
  return Math.max(Math.abs(x - CENTRE.x), Math.abs(y - CENTRE.y)) < SCREEN / 2 + margin;
}

/** Bearings run clockwise from straight up, in about tenths of a degree. */
export const TURN = 3600;
export const HALF_TURN = TURN / 2;
export const QUARTER_TURN = TURN / 4;

/** With this as its denominator, t below spans a quarter of the circle in a quarter turn. */
const UNIT = 1086;

function nearest(dividend: number, divisor: number): number {
  return divide(2 * dividend + Math.sign(dividend) * divisor, 2 * divisor);
}

/**
 * The pixel at `bearing`, `range` `FINE`ths of a pixel from the centre. Each quarter is an arc of the rational
 * circle (1 − t², 2t) / (1 + t²), so the range is true and opposite bearings are exact mirror images.
 */
export function pointAt(bearing: number, range: number): Point {
  const shifted = wrap(bearing + QUARTER_TURN / 2, TURN);
  const t = (shifted % QUARTER_TURN) - QUARTER_TURN / 2;
  const scale = (UNIT * UNIT + t * t) * FINE;
  let [x, y] = [nearest(2 * UNIT * t * range, scale), nearest((t * t - UNIT * UNIT) * range, scale)];
  for (let turned = QUARTER_TURN; turned <= shifted; turned += QUARTER_TURN) [x, y] = [-y, x];
  return { x: CENTRE.x + x, y: CENTRE.y + y };
}

/** The shortest turn that brings either end of a laser from one bearing to another; clockwise is positive. */
export function turnBetween(from: number, to: number): number {
  return wrap(to - from + QUARTER_TURN, HALF_TURN) - QUARTER_TURN;
}
