import { describe, expect, test } from 'vitest';
import { startOn } from '../../../src/game/comets/arcade.ts';
import { chartedWave, checkChart } from '../../../src/game/comets/chart.ts';
import { WRITTEN } from '../../../src/game/comets/trials.ts';
import { dueOf } from '../../../src/game/comets/waves.ts';
import { createRun } from '../../../src/game/index.ts';
import { first, only, play, typesOf } from '../../support/comets-arena.ts';
import { stage } from '../../support/comets-players.ts';

const row = (column, symbol = 'o') => symbol.padStart(column + 1, '.').padEnd(36, '.');
const passage = (rows, more = {}) => ({ flight: 110, beat: 60, rows, ...more });
const runOn = (...chart) =>
  startOn({ kind: 'written', finish: 1, chart }, { stage: 'comets', mode: 'trial', seed: 0 });

test('a short written course plays to its finish', () => {
  const run = runOn(passage([row(1), row(7)]));
  const types = typesOf(play(run, first('over')));
  expect(types.filter((type) => type === 'near-miss')).toHaveLength(2);
  expect(types.slice(-2)).toEqual(['ending', 'over']);
  expect(run).toMatchObject({ cleared: true, over: true, lives: 1, earned: { shields: 0 } });
});

test('a trial has one life, which no pod adds to', () => {
  const run = runOn(passage([row(9), row(9), row(0, '+'), row(9), row(9)], { beat: 100 }));
  const events = play(run, first('over'), () => Object.assign(run, { bearing: 900, grace: 9 }) && 0);
  expect([only('pod-docked', events).length, run.lives]).toEqual([1, 1]);
  const lost = runOn(passage([row(6)]));
  play(lost, first('over'));
  expect(lost).toMatchObject({ over: true, cleared: false, lives: 0 });
});

test('a symbol stands where and when its comet is due, also one that curves or flies fast', () => {
  const { arrivals } = chartedWave([
    passage([row(9), row(20, '>')]),
    passage([row(3, '!')], { flight: 150 }),
  ]);
  expect(arrivals.map(dueOf).sort((a, b) => a.time - b.time)).toEqual([
    { bearing: 900, time: 180 },
    { bearing: 2000, time: 240 },
    { bearing: 300, time: 300 },
  ]);
});

const SOUND = Array(15).fill(row(9));

test.each([
  [[passage(SOUND, { beat: 60.5 })], 'in passage 1, beat must be an integer from 1 to 600, not 60.5'],
  [[passage(SOUND), passage([row(0)], { flight: 0 })], 'in passage 2, flight must be an integer'],
  [[passage([...SOUND, '.o.'])], 'in passage 1, row 16 must have 36 columns, not 3'],
  [[passage([row(2, 'x'), ...SOUND])], 'in passage 1, row 1 has the unknown symbol "x"'],
  [[passage([row(0, '.')])], 'it has no comet, and so no finish'],
  [[], 'it has no comet, and so no finish'],
  [[passage(SOUND, { flight: 20 })], 'a comet is faster than the top speed'],
  [[passage([row(0, '+'), ...SOUND])], 'a comet would have to set off before the start'],
  [[passage([row(9)])], 'it must last 15 to 35 s, not 210 steps'],
  [[passage(SOUND, { beat: 200 })], 'it must last 15 to 35 s'],
])('a chart that breaks a limit is refused with its name and the cause: %#', (chart, cause) => {
  expect(() => checkChart('sample', chart)).toThrow(`Trial "sample": ${cause}`);
});

describe.each(WRITTEN)('$id', ({ id, chart, pars }) => {
  test('keeps to the limits of a chart', () => {
    expect(() => checkChart(id, chart)).not.toThrow();
  });

  test('gives no blind player silver', () => {
    for (const [name, createPlayer] of Object.entries(stage.blind)) {
      const run = createRun({ stage: 'comets', mode: 'trial', trial: id });
      play(run, first('over'), createPlayer(1));
      expect(run.cleared && run.score >= pars.silver, name).toBe(false);
    }
  });
});
