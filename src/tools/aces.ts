/**
 * `npm run aces [tries]` makes the bots' runs that a trial lacks, and stores them in its stage's `bot-runs.ts`.
 * A trial with none gets its ace run. One that has only that gets the two below it. No stored run is ever replaced.
 */

import { writeFileSync } from 'node:fs';
import { createBot } from '../bots/index.ts';
import type { Limits } from '../bots/limits.ts';
import { createDriver, driveTo } from '../game/driver.ts';
import { createRun, TRIALS } from '../game/index.ts';
import { STAGES, type Stage } from '../game/run.ts';
import { createTape } from '../game/tape.ts';
import type { Trial } from '../game/trials.ts';
import { decodeReplay, encodeReplay, type Replay } from '../replay/index.ts';

const TRIES = 60;
/** The search for a lesser run stops at one whose score is within this ratio of its target. */
const NEAR_ENOUGH = 1.05;
const CLUMSIEST = 8;

/** At 0 it is the ace: 100 ms late, ±17 ms, and no more changes of buttons than a thumb can make. */
function limitsOf(clumsiness: number): Limits {
  return {
    delay: 6 + 2 * clumsiness,
    error: 1 + Math.floor(clumsiness / 2),
    changesPerSecond: 6,
    blur: { bearing: 1 + clumsiness / 4, height: 0.5 + clumsiness / 8 },
  };
}

/** One try, if it finishes. */
function tryOnce({ id, stage }: Trial, seed: number, clumsiness: number): Replay | undefined {
  const options = { stage, mode: 'trial', trial: id } as const;
  const run = createRun(options);
  const tape = createTape(run);
  driveTo(createDriver(run, createBot('human', seed, limitsOf(clumsiness)), { tape }), Infinity);
  return run.mode === 'trial' && run.cleared
    ? { options, buttons: tape.buttons, score: run.score }
    : undefined;
}

/** The best finish of all the tries. */
function aceRun(trial: Trial, tries: number): Replay {
  const finishes = Array.from({ length: tries }, (_, i) => tryOnce(trial, i + 1, 0) ?? []).flat();
  const [best] = finishes.sort((a, b) => b.score - a.score);
  if (!best) throw new Error(`Trial "${trial.id}": the bot did not finish it in ${tries} tries`);
  const median = finishes[finishes.length >> 1]?.score;
  console.log(`${trial.id}: best ${best.score}, median ${median}, ${finishes.length} of ${tries} finished`);
  return best;
}

/** Finishes at a third and two thirds of the way from gold to the ace run, by ratio. */
function lesserRuns(trial: Trial, tries: number): Replay[] {
  const { id, pars, ace } = trial;
  const span = decodeReplay(ace).score / pars.gold;
  if (span <= 1) throw new Error(`Trial "${id}": set its gold par below its ace run's score`);
  const finishes: Replay[] = [];
  let [seed, clumsiness] = [0, CLUMSIEST / 2];
  return [1, 2].map((thirds) => {
    const target = pars.gold * span ** (thirds / 3);
    const errorOf = ({ score }: Replay): number => Math.max(score / target, target / score);
    // The bot grows clumsier after a score that is too high, and sharper after any other try.
    for (let i = 0; i < tries && finishes.every((each) => errorOf(each) > NEAR_ENOUGH); i++) {
      const finish = tryOnce(trial, ++seed, clumsiness);
      if (finish) finishes.push(finish);
      clumsiness = Math.min(CLUMSIEST, Math.max(0, clumsiness + (finish && finish.score > target ? 1 : -1)));
    }
    const [nearest] = finishes.toSorted((a, b) => errorOf(a) - errorOf(b));
    if (!nearest) throw new Error(`Trial "${id}": the bot did not finish it in ${tries} tries`);
    console.log(`${id}: ${nearest.score} for a target of ${Math.round(target)}, after ${seed} tries`);
    return nearest;
  });
}

function runsOf(trial: Trial, tries: number): readonly string[] {
  const { bots } = trial;
  if (bots.length > 1) return bots;
  const made = bots.length === 0 ? [aceRun(trial, tries)] : lesserRuns(trial, tries);
  return [...made.map((replay) => encodeReplay(replay)), ...bots];
}

function store(stage: Stage, tries: number): void {
  const entries = TRIALS.filter((trial) => trial.stage === stage).flatMap((trial) => [
    `  '${trial.id}': [`,
    ...runsOf(trial, tries).map((text) => `    '${text}',`),
    '  ],',
  ]);
  const source = [
    "/** Each trial's bots' runs as replays, lowest first. `npm run aces` adds to this file, and replaces nothing. */",
    '',
    '// biome-ignore format: generated',
    'export const BOT_RUNS: Readonly<Record<string, readonly string[]>> = {',
    ...entries,
    '};\n',
  ];
  writeFileSync(`src/game/${stage}/bot-runs.ts`, source.join('\n'));
}

const tries = Number(process.argv[2] ?? TRIES);
if (!Number.isInteger(tries) || tries < 1) {
  console.error(`Usage: npm run aces -- [tries, ${TRIES} by default]`);
  process.exit(2);
}
for (const stage of STAGES) store(stage, tries);
