/**
 * `npm run aces [stage or trial id] [tries]` remakes the ace runs: a bot with a quick but limited thumb plays each
 * trial on many seeds, and its best finish is stored in the stage's `aces.ts`.
 */

import { writeFileSync } from 'node:fs';
import { createBot } from '../bots/index.ts';
import type { Limits } from '../bots/limits.ts';
import { createRun, step, TRIALS } from '../game/index.ts';
import { STAGES, STEPS_PER_SECOND, type Stage } from '../game/run.ts';
import type { Trial } from '../game/trials.ts';
import { encodeReplay, type Replay } from '../replay/index.ts';

/** 100 ms late, ±17 ms, and no more changes of buttons than a thumb can make. */
const ACE: Limits = { delay: 6, error: 1, changesPerSecond: 6, blur: { bearing: 1, height: 0.5 } };

const TRIES = 30;
const LONGEST = 60 * STEPS_PER_SECOND;

/** One try, if it finishes. */
function tryOnce({ id, stage }: Trial, seed: number): Replay | undefined {
  const options = { stage, mode: 'trial', trial: id } as const;
  const [run, bot] = [createRun(options), createBot('human', seed, ACE)];
  const buttons: number[] = [];
  while (!run.over && run.steps < LONGEST) {
    const held = bot(run);
    buttons.push(held);
    step(run, held);
  }
  return run.mode === 'trial' && run.cleared ? { options, buttons, score: run.score } : undefined;
}

function aceOf(trial: Trial, tries: number): string {
  const finishes = Array.from({ length: tries }, (_, i) => tryOnce(trial, i + 1) ?? []).flat();
  const [best] = finishes.sort((a, b) => b.score - a.score);
  if (!best) throw new Error(`Trial "${trial.id}": the bot did not finish it in ${tries} tries`);
  const median = finishes[finishes.length >> 1]?.score;
  console.log(`${trial.id}: best ${best.score}, median ${median}, ${finishes.length} of ${tries} finished`);
  return encodeReplay(best);
}

function store(stage: Stage, aces: readonly (readonly [id: string, text: string])[]): void {
  const source = [
    "/** Each trial's ace run, as a replay. A bot played them, and `npm run aces` writes this file. */",
    '',
    '// biome-ignore format: generated',
    'export const ACES: Readonly<Record<string, string>> = {',
    ...aces.map(([id, text]) => `  '${id}': '${text}',`),
    '};\n',
  ];
  writeFileSync(`src/game/${stage}/aces.ts`, source.join('\n'));
}

const [only, count = TRIES] = process.argv.slice(2);
const chosen = TRIALS.filter(({ id, stage }) => only === undefined || only === id || only === stage);
if (chosen.length === 0 || !Number.isInteger(Number(count)) || Number(count) < 1) {
  console.error(`Usage: npm run aces -- [${STAGES.join(' | ')} | a trial's id] [tries, ${TRIES} by default]`);
  process.exit(2);
}
for (const stage of new Set(chosen.map((trial) => trial.stage))) {
  const trials = TRIALS.filter((trial) => trial.stage === stage);
  store(
    stage,
    trials.map((trial) => [trial.id, chosen.includes(trial) ? aceOf(trial, Number(count)) : trial.ace]),
  );
}
