/** Arcade Ridge runs, set up for one rule at a time. */

import { createRun, step } from '../../src/game/index.ts';
import { ARCADE_RIDGE } from '../../src/game/ridge/arcade.ts';
import { REACH } from '../../src/game/ridge/hull.ts';
import { FINE, FLIGHT, FUEL } from '../../src/game/ridge/tuning.ts';

export function runAt(section, seed = 1) {
  return createRun({ stage: 'ridge', mode: 'arcade', seed, from: { section, score: 0, lives: 3 } });
}

/** Puts the plane's centre on a pixel, in level flight. */
export function place(run, x, y, speed = FLIGHT.cruise) {
  run.flight = { fineX: x * FINE, fineY: y * FINE, speed, descent: 0 };
  run.plane = { x, y };
  Object.assign(run, { planeFrom: run.plane, tilt: 0, nextMiss: x });
  return run;
}

/** Holds `buttons` for some steps, and returns their events. */
export function hold(run, buttons, steps) {
  return Array.from({ length: steps }, () => step(run, buttons)).flat();
}

/** Holds `buttons` until an event of this type, and returns it. */
export function until(run, buttons, type) {
  for (let i = 0; i < 3000; i++) {
    const event = step(run, buttons).find((each) => each.type === type);
    if (event) return event;
  }
  throw new Error(`No "${type}" came`);
}

export const ofType = (events, type) => events.filter((event) => event.type === type);
export const upTo = (length, first = 0) => Array.from({ length }, (_, i) => first + i);

/** Pairs of x and y as points. */
export const corners = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

/** The row of the ground in `plain()`. */
export const GROUND = 200;

/** A course of 20 s over level ground, but for what `more` gives. */
export function plain(more = {}) {
  return {
    stage: 'ridge',
    name: 'Plain',
    region: 0,
    start: { x: 0, y: 170 },
    finish: 1500,
    fuel: FUEL.tank,
    canFuel: FUEL.can,
    ground: corners([0, GROUND], [1500, GROUND]),
    rocks: [],
    tunnels: [],
    cans: [],
    camps: [],
    boulders: [],
    gusts: [],
    ...more,
  };
}

/** A run with three planes on a course written for one test. It is not checked, and by default has no end. */
export function runOn(more = {}) {
  const course = plain({ finish: 1e6, ...more });
  return Object.assign(ARCADE_RIDGE.create({ stage: 'ridge', mode: 'course', seed: 0, course }), {
    lives: 3,
  });
}

/** A plane in column 0, with `gap` pixels between its wing tip and endless level ground. */
export const overPlain = (gap, speed) => place(runOn(), 0, GROUND - REACH.y - gap, speed);
