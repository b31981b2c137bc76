/** Sets up moments of Arcade Comets, and plays them out. */

import { takeBargain } from '../../src/game/comets/bargains.ts';
import { createComet } from '../../src/game/comets/comets.ts';
import { aimAt } from '../../src/game/comets/laser.ts';
import { FINE } from '../../src/game/comets/tuning.ts';
import { createRun, step } from '../../src/game/index.ts';

export const seeds = (count) => Array.from({ length: count }, (_, i) => i + 1);

/** A run at the start of a wave, counted from 1, with its laser at `bearing`. */
export function atWave(wave, seed = 1, { bearing = 0, bargains = [], ...changes } = {}) {
  const from = { section: wave - 1, score: 0, lives: 3 };
  const run = createRun({ stage: 'comets', mode: 'arcade', seed, from });
  for (const bargain of bargains) takeBargain(run, bargain);
  return Object.assign(run, { bearing, aim: aimAt(bearing), lastAim: aimAt(bearing) }, changes);
}

/** Ways for the laser to stand: so many bearings over its half turn, each with both headings. */
export const starts = (count) =>
  seeds(count).flatMap((i) => [1, -1].map((heading) => ({ bearing: (1800 / count) * i, heading })));

/** A run in which no wave comes, with only these comets. The laser points up and turns clockwise. */
export function arena(comets, changes = {}) {
  return atWave(1, 1, { steps: 1, length: 100_000, comets, ...changes });
}

/** A comet in flight, `range` pixels out. It stands still unless it is given a `speed`. */
export function comet(kind, bearing, range, { speed = 0, curl = 0 } = {}) {
  return createComet({ kind, bearing, range: range * FINE, speed, curl, wait: 0 });
}

/** Plays for so many steps, or until `until(run, events)` holds. Returns the events, each with its `step`. */
export function play(run, until, player = (_run) => 0) {
  const [all, last] = [[], run.steps + (typeof until === 'number' ? until : 20_000)];
  while (!run.over && run.steps < last) {
    const events = step(run, player(run));
    all.push(...events.map((event) => ({ ...event, step: run.steps })));
    if (typeof until === 'function' && until(run, events)) break;
  }
  return all;
}

export const only = (type, events) => events.filter((event) => event.type === type);

/** An `until` for `play`. */
export const first = (type) => (_run, events) => only(type, events).length > 0;

/** A player who presses nothing and is given back every shield that is lost. */
export function immortal(run) {
  run.lives = run.terms.shields;
  return 0;
}

/** An `until` for `play`: the wave, counted from 1, has no more to send and nothing in flight. */
export const won = (wave) => (run) => run.section >= wave || run.part !== 'wave';

export const typesOf = (events) => events.map(({ type }) => type);
