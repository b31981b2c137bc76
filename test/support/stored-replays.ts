/** The committed replays that guard the rules, and the trace by which any change in how they play shows. */

import { readFileSync } from 'node:fs';
import { hashRun, TRIALS } from '../../src/game/index.ts';

/** Steps from one look at the shapes to the next. */
const LOOK = 30;

/** A stage's file has one replay to a line, and comments that start with #. */
export function storedReplays(stage) {
  const lines = readFileSync(`test/replay/fixtures/${stage}.txt`, 'utf8').split('\n');
  return lines.filter((line) => line && !line.startsWith('#'));
}

/** Those, and the ace runs of the stage's trials. */
export function guardingReplays(stage) {
  return [...storedReplays(stage), ...TRIALS.filter((trial) => trial.stage === stage).map(({ ace }) => ace)];
}

function outlineOf({ circle, polygon, at, point, to }) {
  const corners = polygon?.points.reduce((sum, { x, y }) => (Math.imul(sum, 31) + 1000 * x + y) | 0, 0);
  const { x, y } = circle ?? at ?? point ?? to;
  return [x, y, circle?.radius ?? corners];
}

/**
 * Plays a replay by `rules`, and yields a running fingerprint of its trial's pars, its events and their steps, its
 * score and fuel, and its shapes. Many changes of rules move one of those and leave the final score alone.
 * It leaves out the rest of the state, which a refactoring may rearrange.
 */
export function* traceOf(rules, { options, buttons }) {
  const run = rules.createRun(options);
  let seen = [rules.TRIALS.find(({ id }) => id === options.trial)?.pars];
  for (let at = 1; at <= buttons.length; at++) {
    for (const { type } of rules.step(run, buttons[at - 1])) seen.push(at, type);
    if (at % LOOK !== 0 && at < buttons.length) continue;
    seen = [hashRun([seen, run.score, run.fuel, rules.shapesOf(run).map(outlineOf)])];
    yield seen[0];
  }
}
