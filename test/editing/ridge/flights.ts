import { EMPTY_SKY, type Flown } from '../../../src/editing/ridge/flight.ts';
import { GAPS, GROWTHS, type Growth, grow } from '../../../src/editing/ridge/grow.ts';
import { Button, createRun, type RidgeCourse, step } from '../../../src/game/index.ts';
import { createRandom, pick, roll } from '../../../src/game/random.ts';
import type { ArcadeRidgeRun } from '../../../src/game/ridge/index.ts';

/** Buttons for `steps` steps: a stick and a throttle, each held for up to a second and a half. */
export function randomFlight(seed: number, steps: number): number[] {
  const random = createRandom(seed);
  const buttons: number[] = [];
  while (buttons.length < steps) {
    const held = pick(random, [0, Button.Up, Button.Down]) | pick(random, [0, 0, Button.Left, Button.Right]);
    buttons.push(...Array(roll(random, 6, 90)).fill(held));
  }
  return buttons.slice(0, steps);
}

/** Fifteen seeds in a row meet each kind of rock at each gap. */
export const growthOf = (seed: number) => ({ rock: GROWTHS[seed % 3], gap: GAPS[seed % 5] }) as Growth;

export function grown(flown: Flown, growth: Growth = { rock: 'floor', gap: 10 }) {
  const result = grow(EMPTY_SKY, flown, growth);
  if (!result) throw new Error('The flight grew no course');
  return result;
}

/** Plays a course from its start, and notes the fuel and the gap to rock after each step. */
export function fly(course: RidgeCourse, buttons: readonly number[]) {
  const run = createRun({ stage: 'ridge', mode: 'course', course }) as ArcadeRidgeRun;
  const [fuels, gaps]: [number[], number[]] = [[], []];
  for (const held of buttons) {
    step(run, held);
    fuels.push(run.fuel);
    gaps.push(run.gap ?? Number.POSITIVE_INFINITY);
  }
  return { run, fuels, gaps };
}
