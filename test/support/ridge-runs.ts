/** Arcade Ridge runs, set up for one rule at a time. */

import { createRun, step } from '../../src/game/index.ts';
import { FINE, FLIGHT } from '../../src/game/ridge/tuning.ts';

export function runAt(section, seed = 1) {
  return createRun({ stage: 'ridge', mode: 'arcade', seed, from: { section, score: 0, lives: 3 } });
}

/** Puts the plane's centre on a pixel, in level flight. */
export function place(run, x, y, speed = FLIGHT.cruise) {
  run.flight = { fineX: x * FINE, fineY: y * FINE, speed, descent: 0 };
  run.plane = { x, y };
  run.planeFrom = run.plane;
  return run;
}

/** Holds `buttons` for some steps, and answers with their events. */
export function hold(run, buttons, steps) {
  return Array.from({ length: steps }, () => step(run, buttons)).flat();
}

/** Holds `buttons` until an event of this type, and answers with it. */
export function until(run, buttons, type) {
  for (let i = 0; i < 3000; i++) {
    const event = step(run, buttons).find((each) => each.type === type);
    if (event) return event;
  }
  throw new Error(`No "${type}" came`);
}

export const ofType = (events, type) => events.filter((event) => event.type === type);
export const upTo = (length, first = 0) => Array.from({ length }, (_, i) => first + i);
