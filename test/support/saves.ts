/** Records and saves for tests. */

import { readFileSync } from 'node:fs';
import { createRun, step, TRIALS } from '../../src/game/index.ts';
import { RULES_VERSION, STAGES } from '../../src/game/run.ts';
import { addDays, dailySeed, OPEN_DAYS } from '../../src/progress/daily.ts';
import { withEntry, withTrial } from '../../src/progress/records.ts';
import { EMPTY_SAVE } from '../../src/progress/save.ts';
import { encodeReplay } from '../../src/replay/index.ts';

export const fixture = (version) =>
  readFileSync(new URL(`../progress/fixtures/save-${version}.json`, import.meta.url), 'utf8');

/** A run's date, and the day that it has in UTC. */
const begun = (date = '2027-03-04T10:00:00.000Z') => ({ date, playedOn: date.slice(0, 10) });

/** A standard record. Its seed is its score, unless `changes` says otherwise. */
export function entry(score, changes = {}) {
  return {
    ...begun(changes.date),
    seed: score,
    score,
    speed: 100,
    rules: RULES_VERSION,
    continued: false,
    ...changes,
  };
}

/** `save` with a run of the daily challenge of `day`, begun at noon UTC on `playedOn`. */
export function withDaily(save, stage, day, score, { playedOn = day, ...changes } = {}) {
  const run = entry(score, { seed: dailySeed(stage, day), date: `${playedOn}T12:00:00.000Z`, ...changes });
  return withEntry(save, stage, 'arcade', run);
}

/** A save with these runs in one of Ridge's tables. */
export function saveOfRuns(mode, ...entries) {
  return entries.reduce((save, one) => withEntry(save, 'ridge', mode, one), EMPTY_SAVE);
}

/** A waiting run: a checkpoint, unless `changes` gives it a recording. */
export function waitingRun(seed, changes = {}) {
  return {
    ...begun(changes.date),
    seed,
    score: 100,
    speed: 100,
    stage: 'ridge',
    section: 2,
    lives: 3,
    ...changes,
  };
}

/** The seed, the score and the true replay of a run in which nothing is pressed. */
export function idleRun(options, steps) {
  const run = createRun(options);
  while (run.steps < steps && !run.over) step(run, 0);
  const replay = encodeReplay({ options, buttons: new Uint8Array(run.steps), score: run.score });
  return { seed: run.seed, score: run.score, replay };
}

/** Every table, trial and day of the calendar filled, each with filler text the size of a long run's replay. */
export function heavySave(today = '2027-03-04') {
  const replay = 'r'.repeat(1500);
  let save = TRIALS.reduce(
    (sum, { id, pars, ace }) => withTrial(sum, id, entry(pars.ace, { replay: ace })),
    EMPTY_SAVE,
  );
  for (const stage of STAGES) {
    for (let ago = 0; ago < OPEN_DAYS; ago++)
      save = withDaily(save, stage, addDays(today, -ago), 987_654 - 28_000 * ago, { replay });
    for (let place = 0; place < 5; place++) {
      const run = entry(1_234_567 + place, { seed: 4_294_967_290 + place, speed: 50, replay });
      save = withEntry(withEntry(save, stage, 'arcade', run), stage, 'classic', run);
    }
  }
  return save;
}
