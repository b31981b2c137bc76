/** Gamepads, plugged in or pulled out at any time. Each is one source. */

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
/** As a share of a stick's travel. */
const STICK_DEAD_ZONE = 0.4;
/** The first of each pair of axes. A pad with no known mapping may report its d-pad as the second pair. */
const STICKS = { standard: [0], other: [0, 6] };
/** Or it may report it as this one axis, which goes clockwise from −1 for up to 1, and rests beyond that. */
const HAT = 9;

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

interface Reading {
  /** What the pad showed at the last poll, and the part of that which counts. */
  shown: Control[];
  held: Control[];
  /** The axes that have been seen at rest. A pedal or a throttle, which rests at one end, never steers. */
  readonly rested: Set<number>;
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // Plain HTTP, or the policy of an embedding page, withholds gamepads.
    return [];
  }
}

function hatDirections(value: number): Control[] {
  const eighths = (value + 1) * 3.5;
  if (eighths > 7.1 || Math.abs(eighths - Math.round(eighths)) > 0.1) return [];
  const angle = (eighths * Math.PI) / 4;
  return directionsAt(Math.sin(angle), -Math.cos(angle), 0, []);
}

function directionsOf({ axes, mapping }: Gamepad, { shown, rested }: Reading): Control[] {
  const standard = mapping === 'standard';
  for (const [place, value] of axes.entries()) {
    if (standard || Math.abs(value) < STICK_DEAD_ZONE || Math.abs(value) > 1.1) rested.add(place);
  }
  const axis = (place: number): number => (rested.has(place) ? (axes[place] ?? 0) : 0);
  const sticks = STICKS[standard ? 'standard' : 'other'];
  return [
    ...sticks.flatMap((place) => directionsAt(axis(place), axis(place + 1), STICK_DEAD_ZONE, shown)),
    ...(standard ? [] : hatDirections(axis(HAT))),
  ];
}

function read(pad: Gamepad, reading: Reading): Control[] {
  const directions = directionsOf(pad, reading);
  return CONTROLS.filter(
    (control) =>
      directions.includes(control) || PAD_BUTTONS[control].some((place) => pad.buttons[place]?.pressed),
  );
}

export function listenToGamepads({ hold, unplugged }: GamepadWiring): Gamepads {
  const readings = new Map<number, Reading>();
  let lastIndex: number | undefined;

  // Asking for gamepads is slow, and most players have none.
  let plugged = connectedPads().length > 0;

  function poll(): void {
    if (!plugged) return;
    for (const pad of connectedPads()) {
      const reading = readings.get(pad.index) ?? { shown: [], held: [], rested: new Set() };
      readings.set(pad.index, reading);
      const shown = read(pad, reading);
      if (shown.join() === reading.shown.join()) continue;
      // A browser reports gamepads to every visible page, so the press may be meant for another window.
      reading.held = document.hasFocus()
        ? shown.filter((control) => reading.held.includes(control) || !reading.shown.includes(control))
        : [];
      reading.shown = shown;
      if (reading.held.length > 0) lastIndex = pad.index;
      hold(`pad ${pad.index}`, reading.held);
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
    const left = connectedPads().map((pad) => pad.index);
    for (const index of readings.keys()) if (!left.includes(index)) readings.delete(index);
    unplugged();
  });

  return { poll, releaseAll, lastUsed: () => connectedPads().find((pad) => pad.index === lastIndex) };
}
