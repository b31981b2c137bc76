import { expect, test } from 'vitest';
import { STAGES } from '../../src/game/run.ts';
import { isNewcomer, needsLesson, suggest } from '../../src/progress/next.ts';
import { withEntry, withLesson, withTrial } from '../../src/progress/records.ts';
import { EMPTY_SAVE, readSave } from '../../src/progress/save.ts';
import { nextTrial, trialStanding, trialsOf } from '../../src/progress/trials.ts';
import { entry, fixture, saveOfRuns, withDaily } from '../support/saves.ts';

const NOW = '2027-03-04T10:00:00.000Z';
const COMETS = trialsOf('comets');

const finishing = (save, par, ...trials) =>
  trials.reduce((sum, { id, pars }) => withTrial(sum, id, entry(pars[par] ?? 0)), save);
const openIn = (save, stage = 'comets') =>
  trialsOf(stage).flatMap((trial, i) => (trialStanding(save, trial).open ? [i] : []));

test('the first three trials are open, and each finish opens one more, with or without a medal', () => {
  for (const stage of STAGES) expect(openIn(EMPTY_SAVE, stage)).toEqual([0, 1, 2]);
  const save = finishing(EMPTY_SAVE, 'none', COMETS[1]);
  expect([openIn(save), openIn(save, 'ridge')]).toEqual([
    [0, 1, 2, 3],
    [0, 1, 2],
  ]);
  expect(openIn(finishing(save, 'bronze', ...COMETS.slice(0, 9)))).toHaveLength(12);
});

test('a trial that was finished from a link stays open', () => {
  expect(openIn(finishing(EMPTY_SAVE, 'bronze', COMETS[10]))).toEqual([0, 1, 2, 10]);
});

test('the next trial is the following open one', () => {
  expect([nextTrial(EMPTY_SAVE, COMETS[0]), nextTrial(EMPTY_SAVE, COMETS[2])]).toEqual([
    COMETS[1],
    undefined,
  ]);
});

test.each([
  ['silver', false],
  ['gold', true],
  ['ace', true],
])('after %s, the ace run is open: %s', (medal, aceOpen) => {
  expect(trialStanding(finishing(EMPTY_SAVE, medal, COMETS[0]), COMETS[0])).toMatchObject({ medal, aceOpen });
});

test('a player who has any record is past both lessons', () => {
  expect(isNewcomer(EMPTY_SAVE)).toBe(true);
  for (const save of [
    readSave(fixture(1)),
    saveOfRuns('classic', entry(1)),
    finishing(EMPTY_SAVE, 'none', COMETS[0]),
  ])
    expect([isNewcomer(save), ...STAGES.map((stage) => needsLesson(save, stage))]).toEqual([
      false,
      false,
      false,
    ]);
});

test('the suggestion leads a new player through each stage’s opening, then the daily, then better medals', () => {
  let save = EMPTY_SAVE;
  const follow = {
    lesson: ({ stage }) => withLesson(save, stage),
    trial: ({ trial, par }) => finishing(save, par ?? 'bronze', trial),
    arcade: ({ stage }) => withEntry(save, stage, 'arcade', entry(1)),
    daily: ({ stage }) => withDaily(save, stage, '2027-03-04', 1),
  };
  const path = Array.from({ length: 30 }, () => {
    const next = suggest(save, 'comets', NOW);
    save = follow[next.kind](next);
    return `${next.stage} ${next.par ?? next.kind}`;
  });
  const opening = (stage) =>
    ['lesson', 'trial', 'trial', 'trial', 'arcade'].map((kind) => `${stage} ${kind}`);
  const rest = (stage) => Array(9).fill(`${stage} trial`);
  expect(path).toEqual([
    ...opening('comets'),
    ...opening('ridge'),
    'comets daily',
    ...rest('comets'),
    ...rest('ridge'),
    'comets silver',
  ]);
});

test('a streak that would end today comes first', () => {
  expect(suggest(withDaily(EMPTY_SAVE, 'ridge', '2027-03-03', 1), 'ridge', NOW)).toEqual({
    kind: 'daily',
    stage: 'ridge',
  });
});
