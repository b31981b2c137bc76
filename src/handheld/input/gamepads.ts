/** Gamepads with the standard mapping, plugged in or pulled out at any time. Each is one source. */

import { CONTROLS, type Control } from '../../game/buttons.ts';
import { directionsAt } from './directions.ts';

/** Places in the standard mapping. Fire is A, X, Y and the right shoulder and trigger; back is B and Select. */
const PAD_BUTTONS: Record<Control, readonly number[]> = {
  up: [12],
  down: [13],
  left: [14],
  right: [15],
  fire: [0, 2, 3, 5, 7],
  start: [9],
  back: [1, 8],
};
/** As a share of the left stick's travel. */
const STICK_DEAD_ZONE = 0.4;

export interface GamepadWiring {
  hold(source: string, controls: readonly Control[]): void;
  unplugged(): void;
}

export interface Gamepads {
  poll(): void;
  /** Lets go of every control. One that is still held counts again after its next press. */
  releaseAll(): void;
  lastUsed(): Gamepad | undefined;
}

/** What a pad showed at the last poll, and the part of that which counts. */
interface Reading {
  shown: Control[];
  held: Control[];
}

function standardPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.mapping === 'standard');
  } catch {
    // Plain HTTP, or the policy of an embedding page, withholds gamepads.
    return [];
  }
}

function read(pad: Gamepad, before: readonly Control[]): Control[] {
  const stick = directionsAt(pad.axes[0] ?? 0, pad.axes[1] ?? 0, STICK_DEAD_ZONE, before);
  return CONTROLS.filter(
    (control) => stick.includes(control) || PAD_BUTTONS[control].some((place) => pad.buttons[place]?.pressed),
  );
}

export function listenToGamepads({ hold, unplugged }: GamepadWiring): Gamepads {
  const readings = new Map<number, Reading>();
  let lastIndex: number | undefined;

  // Asking for gamepads is slow, and most players have none.
  let plugged = standardPads().length > 0;

  function poll(): void {
    if (!plugged) return;
    for (const pad of standardPads()) {
      const before = readings.get(pad.index) ?? { shown: [], held: [] };
      const shown = read(pad, before.shown);
      if (shown.join() === before.shown.join()) continue;
      const held = shown.filter(
        (control) => before.held.includes(control) || !before.shown.includes(control),
      );
      readings.set(pad.index, { shown, held });
      lastIndex = pad.index;
      hold(`pad ${pad.index}`, held);
    }
  }

  function releaseAll(): void {
    for (const [index, reading] of readings) {
      reading.held = [];
      hold(`pad ${index}`, []);
    }
  }

  window.addEventListener('gamepadconnected', () => {
    plugged = true;
  });
  window.addEventListener('gamepaddisconnected', () => {
    releaseAll();
    const left = standardPads().map((pad) => pad.index);
    for (const index of readings.keys()) if (!left.includes(index)) readings.delete(index);
    unplugged();
  });

  return { poll, releaseAll, lastUsed: () => standardPads().find((pad) => pad.index === lastIndex) };
}
