import { describe, expect, test } from 'vitest';
import { ARCADE_COMETS } from '../../../src/game/comets/arcade.ts';
import { chartedCourse } from '../../../src/game/comets/chart.ts';
import { COMETS_TRIALS, waveOf } from '../../../src/game/comets/index.ts';
import { dueOf } from '../../../src/game/comets/waves.ts';
import { createRun } from '../../../src/game/index.ts';
import { first, only, play, typesOf } from '../../support/comets-arena.ts';
import { stage } from '../../support/comets-players.ts';

const row = (column, symbol = 'o') => symbol.padStart(column + 1, '.').padEnd(36, '.');
const passage = (rows, more = {}) => ({ flight: 110, beat: 60, rows, ...more });
const charted = (...passages) => chartedCourse('sample', { sky: 0, passages });
const runOn = (...passages) =>
  ARCADE_COMETS.create({ stage: 'comets', mode: 'course', seed: 0, course: charted(...passages) });

test('a short written course plays to its finish', () => {
  const run = runOn(passage([row(1), row(7)]));
  const types = typesOf(play(run, first('over')));
  expect(types.filter((type) => type === 'near-miss')).toHaveLength(2);
  expect(types.slice(-2)).toEqual(['ending', 'over']);
  expect(run).toMatchObject({ cleared: true, over: true, lives: 1, earned: { shields: 0 } });
});

test('a written course has one life, which no pod adds to', () => {
  const run = runOn(passage([row(9), row(9), row(0, '+'), row(9), row(9)], { beat: 100 }));
  const events = play(run, first('over'), () => Object.assign(run, { bearing: 900, grace: 9 }) && 0);
  expect([only('pod-docked', events).length, run.lives]).toEqual([1, 1]);
  const lost = runOn(passage([row(6)]));
  play(lost, first('over'));
  expect(lost).toMatchObject({ over: true, cleared: false, lives: 0 });
});

test('a symbol stands where and when its comet is due, also one that curves or flies fast', () => {
  const course = charted(passage([row(9), row(20, '>')]), passage([row(3, '!')], { flight: 150 }));
  const { arrivals } = waveOf({ course }, 0);
  expect(arrivals.map(dueOf).sort((a, b) => a.time - b.time)).toEqual([
    { bearing: 900, time: 180 },
    { bearing: 2000, time: 240 },
    { bearing: 300, time: 300 },
  ]);
});

test.each([
  ['.o.', 'sample has a row of 3 columns, not 36'],
  [row(2, 'x'), 'sample has an unknown symbol, "x"'],
])('the row %s is refused: %s', (bad, message) => {
  expect(() => charted(passage([bad]))).toThrow(message);
});

describe.each(COMETS_TRIALS)('$id', ({ id, pars }) => {
  test('gives no blind player silver', () => {
    for (const [name, createPlayer] of Object.entries(stage.blind)) {
      const run = createRun({ stage: 'comets', mode: 'trial', trial: id });
      play(run, first('over'), createPlayer(1));
      expect(run.cleared && run.score >= pars.silver, name).toBe(false);
    }
  });
});
