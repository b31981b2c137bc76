import { expect, test } from 'vitest';
import { STAGES } from '../../src/game/run.ts';
import { isNewcomer, needsLesson, suggest } from '../../src/progress/next.ts';
import { withEntry, withLesson, withTrial } from '../../src/progress/records.ts';
import { EMPTY_SAVE, readSave } from '../../src/progress/save.ts';
import { nextTrial, trialStanding, trialsOf } from '../../src/progress/trials.ts';
import { entry, fixture, saveOfRuns, withDaily } from '../support/saves.ts';

const TODAY = '2027-03-04';
const COMETS = trialsOf('comets');

const finishing = (save, par, ...trials) =>
  trials.reduce((sum, { id, pars }) => withTrial(sum, id, entry(pars[par] ?? 0)), save);
const openIn = (save, stage = 'comets') =>
  trialsOf(stage).flatMap((trial, i) => (trialStanding(save, trial).open ? [i] : []));

test('the first three trials are open, and each finish opens one more, with or without a par', () => {
  for (const stage of STAGES) expect(openIn(EMPTY_SAVE, stage)).toEqual([0, 1, 2]);
  const save = finishing(EMPTY_SAVE, 'none', COMETS[1]);
  expect([openIn(save), openIn(save, 'ridge')]).toEqual([
    [0, 1, 2, 3],
    [0, 1, 2],
  ]);
  expect(openIn(finishing(save, 'bronze', ...COMETS.slice(0, 9)))).toHaveLength(12);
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
])("after %s, the bots' runs are open: %s", (par, botsOpen) => {
  expect(trialStanding(finishing(EMPTY_SAVE, par, COMETS[0]), COMETS[0])).toMatchObject({ par, botsOpen });
});

test('a first record ends being a newcomer, but a lesson is offered until its stage is known', () => {
  const offers = (save) => [isNewcomer(save), ...STAGES.map((stage) => needsLesson(save, stage))];
  expect(offers(EMPTY_SAVE)).toEqual([true, true, true]);
  expect(offers(saveOfRuns('classic', entry(1)))).toEqual([false, true, true]);
  expect(offers(finishing(EMPTY_SAVE, 'none', ...COMETS.slice(0, 3)))).toEqual([false, false, true]);
  expect(offers(readSave(fixture(1)))).toEqual([false, false, false]);
});

test('the suggestion leads a new player through each stage’s opening, then the daily, then better pars', () => {
  let save = EMPTY_SAVE;
  const follow = {
    lesson: ({ stage }) => withLesson(save, stage),
    trial: ({ trial, par }) => finishing(save, par ?? 'bronze', trial),
    arcade: ({ stage }) => withEntry(save, stage, 'arcade', entry(1)),
    daily: ({ stage }) => withDaily(save, stage, '2027-03-04', 1),
  };
  const path = Array.from({ length: 30 }, () => {
    const next = suggest(save, 'comets', TODAY);
    save = follow[next.kind](next);
    return `${(next.trial ?? next).stage} ${next.par ?? next.kind}`;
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
  expect(suggest(withDaily(EMPTY_SAVE, 'ridge', '2027-03-03', 1), 'ridge', TODAY)).toEqual({
    kind: 'daily',
    stage: 'ridge',
  });
});
