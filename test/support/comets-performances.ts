/** Random performances in the Comets editor, and what their own steering makes of the courses that they leave. */

import { finish, perform, startPerformance } from '../../src/editing/comets/performance.ts';
import { headingAt, SAME_SWEEP, type Steering } from '../../src/editing/comets/rehearsal.ts';
import { routeOf } from '../../src/editing/comets/route.ts';
import type { ArcadeCometsRun } from '../../src/game/comets/index.ts';
import { Button, type CometsCourse, createRun, step, TRIALS } from '../../src/game/index.ts';
import { createRandom, pick, roll } from '../../src/game/random.ts';

export const COMETS_COURSES = TRIALS.flatMap(({ course }) => (course.stage === 'comets' ? [course] : []));

export const EMPTY: CometsCourse = { stage: 'comets', name: '', sky: 0, comets: [] };

/** On average it fires once a second and reverses every 1.5 s. If `mixed`, it changes kind every 3 s. */
export function randomPerformance(
  seed: number,
  { steps = 1500, mixed = false, course = EMPTY, from = 0 } = {},
) {
  const random = createRandom(seed);
  const performance = startPerformance(course, routeOf(course), from);
  const every = (mean: number, button: number) => (roll(random, 1, mean) === 1 ? button : 0);
  for (let i = 0; i < steps; i++) {
    const back = headingAt(performance.steering, Infinity) > 0 ? Button.Left : Button.Right;
    const kind = mixed ? every(180, pick(random, [Button.Up, Button.Down])) : 0;
    perform(performance, every(60, Button.Fire) | every(90, back) | kind);
  }
  return finish(performance);
}

/** Plays the whole course in the game, by Left and Right. `early` counts the comets that burn on an earlier sweep. */
export function playSteering(course: CometsCourse, steering: Steering) {
  const run = createRun({ stage: 'comets', mode: 'course', course }) as ArcadeCometsRun;
  let early = 0;
  while (!run.over) {
    step(run, run.steps === 0 || headingAt(steering, run.steps) > 0 ? Button.Right : Button.Left);
    // A comet is due at the range of 38 px. Knocked ice has lost its place, so only plain comets are counted.
    early += run.comets.filter(
      ({ kind, passes, range, speed }) =>
        kind === 'plain' && passes === 0 && range > 38 * 256 + SAME_SWEEP * speed,
    ).length;
  }
  return { cleared: run.cleared, early };
}
