/**
 * The one rule that keeps a press meant for one screen from acting on the next: after a change of screen, a button
 * that may still be busy with the last one counts only once it has rested.
 */

import type { Point } from '../collision/index.ts';
import type { Control } from '../game/buttons.ts';

/** A control, or a tap on the screen. */
export type Press = Control | Point;

/** The player chose the screen or was asked a question on it; or play was paused, or ended by itself. */
export type Change = 'chosen' | 'asked' | 'paused' | 'ended';

/** Milliseconds. A thumb in play presses at least once a second, and a double press takes a third of one. */
const REST = { playing: 1000, double: 350 } as const;

/** Pixels within which a second tap is the same tap again. */
const SAME_SPOT = 20;

export interface Guard {
  changed(change: Change): void;
  /** Call once for each press. `repeat` is for a direction that is still held. */
  admits(press: Press, repeat?: boolean): boolean;
  /** What does not count at this moment: every press, or just Fire and taps. */
  resting(): 'all' | 'fire' | undefined;
}

function isSame(a: Press, b: Press | undefined): boolean {
  if (typeof a !== 'object' || typeof b !== 'object') return a === b;
  return Math.hypot(a.x - b.x, a.y - b.y) <= SAME_SPOT;
}

export function createGuard(now: () => number): Guard {
  const until = { all: 0, fire: 0, double: 0 };
  let last: Press | undefined;

  return {
    changed(change) {
      // A question's Yes is never under the finger that asked it, but Fire and a direction could reach it.
      const busy = change === 'asked' ? last === 'fire' : change !== 'chosen';
      until.fire = busy ? now() + REST.playing : 0;
      until.all = change === 'ended' ? now() + REST.double : 0;
      until.double = now() + REST.double;
      if (change === 'ended') last = undefined;
    },
    admits(press, repeat = false) {
      if (repeat) return press === last;
      const fires = press === 'fire' || typeof press === 'object';
      if (fires && now() < until.fire) {
        until.fire = now() + REST.playing;
        return false;
      }
      if (now() < until.all || (fires && now() < until.double && isSame(press, last))) return false;
      // After another press, the next is no longer the second of a double one.
      [last, until.double] = [press, 0];
      return true;
    },
    resting: () => (now() < until.all ? 'all' : now() < until.fire ? 'fire' : undefined),
  };
}
