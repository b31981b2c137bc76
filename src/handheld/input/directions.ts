/** Reads a thumb on the d-pad, or a gamepad's stick, as one of eight directions. */

import type { Control } from '../../game/buttons.ts';

export const DIRECTIONS: readonly Control[] = ['up', 'left', 'down', 'right'];

/**
 * An axis joins in at 30° off the other, so a straight direction gets 60° and a diagonal 30°.
 * It stays until 25°. Both are given as slopes.
 */
const SLOPE = { join: 0.577, stay: 0.466 };
/** The share of the dead zone that is left while a direction is held. */
const DEAD_ZONE_WHILE_HELD = 0.75;

/**
 * The directions for a push of (x, y) from the centre, of any length. Those `held` already stick
 * a little, so that a thumb resting on a border does not chatter.
 */
export function directionsAt(x: number, y: number, deadZone: number, held: readonly Control[]): Control[] {
  if (Math.hypot(x, y) < deadZone * (held.length > 0 ? DEAD_ZONE_WHILE_HELD : 1)) return [];
  const along = (direction: Control, push: number, across: number): Control[] =>
    Math.abs(push) > Math.abs(across) * (held.includes(direction) ? SLOPE.stay : SLOPE.join)
      ? [direction]
      : [];
  return [...along(y < 0 ? 'up' : 'down', y, x), ...along(x < 0 ? 'left' : 'right', x, y)];
}
