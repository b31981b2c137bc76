/** Repeats a held direction for menus, at the same pace on every device. */

import type { Control } from '../../game/buttons.ts';
import { DIRECTIONS } from './directions.ts';

/** Milliseconds to the first repeat, and between later ones. */
const REPEAT = { delay: 380, interval: 110 };

export interface Repeater {
  /** A direction starts repeating in place of the last. Any other control ends the repeat. */
  press(control: Control, now: number): void;
  /** The direction that repeats at this moment, if one does. */
  due(now: number): Control | undefined;
}

export function createRepeater(isDown: (control: Control) => boolean): Repeater {
  let direction: Control | undefined;
  let next = 0;
  return {
    press(control, now) {
      direction = DIRECTIONS.includes(control) ? control : undefined;
      next = now + REPEAT.delay;
    },
    due(now) {
      if (direction && !isDown(direction)) direction = undefined;
      if (now < next) return undefined;
      next = now + REPEAT.interval;
      return direction;
    },
  };
}
