/** Finds room for words that move, so that none is printed over another or cut by the screen's edge. */

import type { Point } from '../collision/index.ts';
import { clamp } from '../game/integers.ts';
import { SCREEN } from '../game/run.ts';
import type { Picture } from './display.ts';
import { HUD_CORNER } from './hud.ts';
import type { Label } from './text.ts';

/** Pixels kept clear round other words, which is enough for a tag or most of a panel, and at the screen's edge. */
const CLEAR = 3;

/**
 * Moves a centred label to `at`, or else to the nearest row that is clear of `others`. Its top stays between the score
 * and the screen's foot.
 */
export function placeClear(label: Label, at: Point, others: readonly Picture[]): void {
  const { width, height } = label.object.bitmap;
  const half = (width >> 1) + CLEAR;
  const x = clamp(at.x, half, SCREEN - half);
  const [highest, lowest] = [HUD_CORNER.height + 1, SCREEN - height - 1];
  const wanted = clamp(at.y, highest, lowest);
  const inColumn = others.filter((other) => other.x < x + half && other.x + other.width > x - half);
  const isClear = (top: number): boolean =>
    top >= highest &&
    top <= lowest &&
    inColumn.every(({ y, bitmap }) => top + height + CLEAR <= y || top >= y + bitmap.height + CLEAR);
  const nearestClear = (): number | undefined =>
    inColumn
      .flatMap(({ y, bitmap }) => [y - height - CLEAR, y + bitmap.height + CLEAR])
      .filter(isClear)
      .sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))[0];
  label.moveTo(x, isClear(wanted) ? wanted : (nearestClear() ?? wanted));
}
