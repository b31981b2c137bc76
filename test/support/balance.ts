/** The balance table: how each player fares in an Arcade stage, against what the design asks of it. */

import { createBot } from '../../src/bots/index.ts';
import { NEWCOMER } from '../../src/bots/limits.ts';
import { median, playOut } from './play.ts';

function measure(stage, seeds, createPlayer, until) {
  const games = seeds.map((seed) =>
    playOut({ stage: stage.name, mode: 'arcade', seed }, createPlayer(seed), { until }),
  );
  return {
    seconds: median(games.map((game) => game.seconds)),
    score: median(games.map(({ run }) => run.score)),
    endings: games.filter(({ run }) => run.cleared).length,
    unhurt: games.filter(({ counts }) => !counts[stage.hurt]).length,
    alive: games.filter(({ run }) => !run.over).length,
  };
}

const percent = (part, whole) => `${((100 * part) / whole).toFixed(1)}%`;

/**
 * Rows of `{ player, target, measured, holds }`. A `stage` gives its `name`, its `blind` players
 * (name → seed → player), the type of the event that is `hurt`, `pastOpening(run)`,
 * and any `moreRows(seeds)` of its own.
 */
export function balanceTable(stage, seedCount) {
  const seeds = Array.from({ length: seedCount }, (_, i) => i + 1);
  const idle = measure(stage, seeds, () => () => 0);
  const blind = Object.entries(stage.blind).map(([name, create]) => ({
    name,
    ...measure(stage, seeds, create),
  }));
  const [longest] = blind.toSorted((a, b) => b.seconds - a.seconds);
  const [richest] = blind.toSorted((a, b) => b.score - a.score);
  const human = measure(stage, seeds, (seed) => createBot('human', seed));
  const careful = measure(stage, seeds, (seed) => createBot('careful', seed));
  const planner = measure(
    stage,
    seeds,
    (seed) => createBot('planner', seed),
    (run) => run.cleared,
  );
  const newcomer = measure(stage, seeds, (seed) => createBot('human', seed, NEWCOMER), stage.pastOpening);
  const row = (player, target, measured, holds) => ({ player, target, measured, holds });
  const ofHuman = ({ score }) => `${score}, ${percent(score, human.score)} of human`;
  const lasts = ({ seconds }) => `${seconds.toFixed(1)} s`;
  return [
    row('idle', 'loses within 30 s', lasts(idle), idle.seconds <= 30),
    row(`longest blind: ${longest.name}`, 'lasts at most 60 s', lasts(longest), longest.seconds <= 60),
    row(
      `richest blind: ${richest.name}`,
      'under 10% of human',
      ofHuman(richest),
      richest.score < human.score / 10,
    ),
    row(
      'human',
      'lasts 2 to 7 minutes',
      `${lasts(human)}, scores ${human.score}`,
      human.seconds >= 120 && human.seconds <= 420,
    ),
    row(
      'human',
      'some endings, under half',
      `${human.endings} of ${seedCount}`,
      human.endings > 0 && human.endings < seedCount / 2,
    ),
    row(
      'careful',
      'at most a third of human',
      `${ofHuman(careful)}; ${lasts(careful)}`,
      careful.score <= human.score / 3,
    ),
    row(
      'planner',
      'every ending, unhurt',
      `${planner.endings} endings, ${planner.unhurt} unhurt`,
      planner.endings === seedCount && planner.unhurt === seedCount,
    ),
    row(
      'newcomer',
      '9 in 10 get past the first boss or region',
      `${newcomer.alive} survive, ${newcomer.unhurt} unhurt`,
      newcomer.alive >= 0.9 * seedCount,
    ),
    ...(stage.moreRows?.(seeds) ?? []),
  ];
}
