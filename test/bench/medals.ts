/** Prints how often bots win each medal in one run: `npx tsx test/bench/medals.ts [seeds] [stage]`. */

import { createBot } from '../../src/bots/index.ts';
import { PRACTISED } from '../../src/bots/limits.ts';
import { createRun, step } from '../../src/game/index.ts';
import { STAGES, STEPS_PER_SECOND } from '../../src/game/run.ts';
import { MEDALS, tallyStep } from '../../src/progress/medals.ts';
import { createTally } from '../../src/progress/tally.ts';

const [seeds = 10, onlyStage] = process.argv.slice(2);
const LONGEST = 10 * 60 * STEPS_PER_SECOND;

/** The `human` bot as it is, and with exact eyes and timing but the same six presses a second. */
const PLAYERS = {
  human: PRACTISED,
  exact: { ...PRACTISED, delay: 0, error: 0, blur: { bearing: 0, height: 0 } },
};

function medalsOf(stage, seed, limits) {
  const [run, bot, tally] = [
    createRun({ stage, mode: 'arcade', seed }),
    createBot('human', seed, limits),
    createTally(true),
  ];
  const won = new Set();
  while (!run.over && run.steps < LONGEST) {
    for (const { id } of tallyStep(tally, run, step(run, bot(run)))) won.add(id);
  }
  return won;
}

for (const stage of onlyStage ? [onlyStage] : STAGES) {
  const runs = Object.entries(PLAYERS).map(([player, limits]) => [
    player,
    Array.from({ length: Number(seeds) }, (_, i) => medalsOf(stage, i + 1, limits)),
  ]);
  const wins = (id) =>
    Object.fromEntries(runs.map(([player, sets]) => [player, sets.filter((won) => won.has(id)).length]));
  const medals = MEDALS.filter((medal) => medal.stage === stage);
  console.log(`${stage}: runs of ${seeds} that win each medal`);
  console.table(
    Object.fromEntries(medals.map(({ id, name, mastery = false }) => [name, { mastery, ...wins(id) }])),
  );
}
