/**
 * Flies random Ridge runs in this code and in release 1.1, and compares their states and events after every step.
 * The stored replays meet few of the cases of a scrape, so the pilot here hugs the rock. An argument sets the runs.
 */

import { insidePolygon } from '../../src/collision/index.ts';
import { Button, createRun, shapesOf, step, TRIALS } from '../../src/game/index.ts';
import { createRandom, roll } from '../../src/game/random.ts';
import { released } from './collision-release.ts';

const old = await released('406746c', 'game');
const RUNS = Number(process.argv[2] ?? 3000);
const MOST_STEPS = 900;
const trials = TRIALS.filter(
  ({ id, stage }) => stage === 'ridge' && old.TRIALS.some((each) => each.id === id),
);

/** Of ten runs, one is Classic, two are trials, and the rest are Arcade from any flag. */
function optionsOf(number, random) {
  const seed = roll(random, 0, 2 ** 30);
  if (number % 10 === 0) return { stage: 'ridge', mode: 'classic', seed };
  if (number % 10 <= 2) return { stage: 'ridge', mode: 'trial', trial: trials[seed % trials.length].id };
  return { stage: 'ridge', mode: 'arcade', seed, from: { section: roll(random, 0, 40), score: 0, lives: 3 } };
}

/** It climbs if there is rock a little ahead and below, and otherwise sinks. Now and then it presses anything. */
function pilot(random) {
  let [buttons, wait, ahead, below] = [0, 0, 0, 0];
  return (run) => {
    if (wait-- > 0) return buttons;
    if (run.mode === 'classic' || roll(random, 0, 15) === 0) {
      [buttons, wait] = [roll(random, 0, 31), roll(random, 0, 12)];
      [ahead, below] = [roll(random, 8, 28), roll(random, 0, 7)];
      return buttons;
    }
    const isRock = ({ role, polygon, at }) =>
      role === 'hazard' &&
      polygon &&
      insidePolygon({ x: run.plane.x + ahead - at.x, y: run.plane.y + below - at.y }, polygon);
    const sink = run.gap === null || run.flight.descent < 12 ? Button.Down : 0;
    wait = 1;
    buttons = (buttons & ~(Button.Up | Button.Down)) | (shapesOf(run).some(isRock) ? Button.Up : sink);
    return buttons;
  };
}

/** For plain data. Node's own comparison took longer than both games. */
function isSame(a, b) {
  if (!a || !b || typeof a !== 'object') return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isSame(a[key], b[key]));
}

const seen = { steps: 0, scrape: 0, sparks: 0, crash: 0, differences: 0 };
for (let number = 0; number < RUNS; number++) {
  const random = createRandom(number);
  const options = optionsOf(number, random);
  const [run, theirs, press] = [createRun(options), old.createRun(options), pilot(random)];
  // A course is kept in another form now, but shows in everything else.
  const fields = Object.keys(theirs).filter((field) => field !== 'course');
  while (!theirs.over && theirs.steps < MOST_STEPS) {
    const buttons = press(run);
    const [events, theirEvents] = [step(run, buttons), old.step(theirs, buttons)];
    const differs = (field) => !isSame(run[field], theirs[field]);
    const changed = isSame(events, theirEvents) ? fields.find(differs) : 'events';
    seen.steps++;
    for (const { type } of events) if (type in seen) seen[type]++;
    if (!changed) continue;
    console.error(`Run ${number} differs in ${changed} at step ${run.steps}: ${JSON.stringify(options)}`);
    seen.differences++;
    break;
  }
}
console.log(
  `${RUNS} runs of ${seen.steps} steps, with ${seen.scrape} scrapes, ${seen.sparks} slides along rock and ${seen.crash} crashes: ${seen.differences} differ.`,
);
if (seen.differences > 0 || seen.sparks === 0) process.exitCode = 1;
