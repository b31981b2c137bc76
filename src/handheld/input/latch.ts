/** Remembers presses between steps, so that the rules see each one however short it was. */

import { Button } from '../../game/buttons.ts';

export interface Latch {
  /** Notes that one `Button` bit went down. */
  press(button: number): void;
  /** The mask for the next step, given the mask that is `held` now. */
  sample(held: number): number;
  forget(): void;
}

const BUTTONS = Object.values(Button);

export function createLatch(): Latch {
  /** For each button, the presses that no step has seen yet. */
  const waiting = new Map<number, number>();
  let last = 0;

  return {
    press: (button) => void waiting.set(button, (waiting.get(button) ?? 0) + 1),
    sample(held) {
      let mask = 0;
      for (const button of BUTTONS) {
        const presses = waiting.get(button) ?? 0;
        if (presses === 0) {
          mask |= held & button;
        } else if (!(last & button)) {
          // A press is a bit going from 0 to 1, so one that follows another waits out a step of 0.
          mask |= button;
          waiting.set(button, presses - 1);
        }
      }
      last = mask;
      return mask;
    },
    forget: () => waiting.clear(),
  };
}
