/**
 * Which controls are down. Each key, finger and gamepad is a source that holds some controls, and a control
 * is down while any source holds it, so two of them never cancel each other.
 */

import { Button, CONTROLS, type Control } from '../../game/buttons.ts';

export type Device = 'keyboard' | 'touch' | 'gamepad';

/** Each control's bit in the mask that the rules get. */
export const BITS: Record<Control, number> = {
  up: Button.Up,
  down: Button.Down,
  left: Button.Left,
  right: Button.Right,
  fire: Button.Fire,
  start: 0,
  back: 0,
};

interface Latch {
  /** Notes that one `Button` bit went down. */
  press(button: number): void;
  /** The mask for the next step, given the mask that is `held` now. */
  sample(held: number): number;
  forget(): void;
}

const BUTTONS = Object.values(Button);

/** Remembers presses between steps, so that the rules see each one however short it was. */
function createLatch(): Latch {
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

export interface HeldControls {
  /** Sets all that `source` holds, and returns the controls that went down because of it. */
  hold(source: string, controls: readonly Control[]): Control[];
  isDown(control: Control): boolean;
  /** The `Button` bits now held. */
  held(): number;
  /** The mask for the next step. A tap shorter than a step counts once, and two quick ones twice. */
  sample(): number;
  /** Drops the taps that no step has seen yet. */
  forgetPresses(): void;
}

/** `show` hears of each control that goes down or comes up. */
export function createHeldControls(show: (control: Control, down: boolean) => void): HeldControls {
  const sources = new Map<string, readonly Control[]>();
  const latch = createLatch();
  let down: Control[] = [];

  function hold(source: string, controls: readonly Control[]): Control[] {
    if (controls.length > 0) sources.set(source, controls);
    else sources.delete(source);
    const before = down;
    const all = [...sources.values()].flat();
    down = CONTROLS.filter((control) => all.includes(control));
    for (const control of before) if (!down.includes(control)) show(control, false);
    const pressed = down.filter((control) => !before.includes(control));
    for (const control of pressed) {
      if (BITS[control]) latch.press(BITS[control]);
      show(control, true);
    }
    return pressed;
  }

  const held = (): number => down.reduce((mask, control) => mask | BITS[control], 0);

  return {
    hold,
    held,
    isDown: (control) => down.includes(control),
    sample: () => latch.sample(held()),
    forgetPresses: latch.forget,
  };
}
