/**
 * Where every key, finger and gamepad meets. Each is a source that holds some controls, and a control
 * is down while any source holds it, so two of them never cancel each other.
 */

import { Button, CONTROLS, type Control } from '../../game/buttons.ts';
import { createLatch } from './latch.ts';

export type Device = 'keyboard' | 'touch' | 'gamepad';

const BITS: Record<Control, number> = {
  up: Button.Up,
  down: Button.Down,
  left: Button.Left,
  right: Button.Right,
  fire: Button.Fire,
  start: 0,
  back: 0,
};

export interface Switchboard {
  /** Sets all that `source` holds, and gives the controls that went down because of it. */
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
export function createSwitchboard(show: (control: Control, down: boolean) => void): Switchboard {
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
