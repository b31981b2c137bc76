import { expect, test } from 'vitest';
import { bestsIn, bestsOn, scoreOf } from '../../src/progress/bests.ts';
import { SAVE_FORMAT } from '../../src/progress/format.ts';
import { tableOf, withEntry, withTrial } from '../../src/progress/records.ts';
import { ownGhost } from '../../src/progress/rivals.ts';
import { EMPTY_SAVE, readSave } from '../../src/progress/save.ts';
import { withWaiting } from '../../src/progress/waiting.ts';
import { entry, fixture, saveOfRuns, waitingRun } from '../support/saves.ts';

const bestScore = (save, stage, mode) => scoreOf(bestsIn(save, stage, mode));
const scores = (save, mode = 'arcade', list = 'standard') =>
  tableOf(save, 'ridge', mode, list).map(({ score }) => score);
const five = (changes) => [900, 800, 700, 600, 500].map((score) => entry(score, changes));

test('Arcade keeps its five best, and Classic its one', () => {
  const entries = [30, 10, 70, 20, 60, 40, 50].map((score) => entry(score));
  expect(saveOfRuns('arcade', ...entries).records.ridge.arcade.map(({ score }) => score)).toEqual([
    70, 60, 50, 40, 30,
  ]);
  expect(scores(saveOfRuns('classic', ...entries), 'classic')).toEqual([70]);
  expect(bestScore(saveOfRuns('arcade', ...entries), 'comets', 'arcade')).toBeUndefined();
});

test('a run that is written again holds one place, with its highest score and its latest replay', () => {
  const copies = [
    [10, 'a'],
    [30, 'b'],
    [30, 'c'],
    [20, 'd'],
  ].map(([score, replay]) => entry(score, { seed: 1, replay }));
  expect(saveOfRuns('arcade', ...copies).records.ridge.arcade).toEqual([copies[2]]);
});

test('equalling a score does not take its place', () => {
  const save = saveOfRuns(
    'classic',
    entry(9, { seed: 2, date: '2027-03-05T00:00:00.000Z' }),
    entry(9, { seed: 1 }),
  );
  expect(save.records.ridge.classic.map(({ seed }) => seed)).toEqual([1]);
});

test('no score is no record', () => {
  expect(saveOfRuns('arcade', entry(0))).toEqual(EMPTY_SAVE);
});

test.each([
  ['scores under rules 1', 'old', { rules: 1 }],
  ['slowed runs', 'assisted', { speed: 50 }],
  ['runs restarted from a checkpoint', 'assisted', { continued: true }],
])('%s stay in a list of their own, and shut no new score out', (_name, list, changes) => {
  const save = saveOfRuns('arcade', ...five(changes), entry(1));
  expect([scores(save), bestScore(save, 'ridge', 'arcade')]).toEqual([[1], 1]);
  expect(scores(save, 'arcade', list)).toEqual([900, 800, 700, 600, 500]);
});

test('a Classic best under rules 1 is still the score to beat, as Classic has not changed', () => {
  const save = saveOfRuns('classic', entry(49, { rules: 1 }), entry(3));
  expect([bestScore(save, 'ridge', 'classic'), scores(save, 'classic')]).toEqual([49, [3]]);
});

test('a run that is slowed part-way moves to the assisted list, and gives back the place that it took', () => {
  const playing = withWaiting(saveOfRuns('arcade', ...five()), waitingRun(1));
  const ahead = withEntry(playing, 'ridge', 'arcade', entry(1000, { seed: 1 }));
  expect(scores(ahead)).toEqual([1000, 900, 800, 700, 600]);
  const slowed = withEntry(ahead, 'ridge', 'arcade', entry(1000, { seed: 1, speed: 75 }));
  expect([scores(slowed), scores(slowed, 'arcade', 'assisted')]).toEqual([[900, 800, 700, 600, 500], [1000]]);
});

test('a checkpoint that is continued leaves its score under rules 1 where it was', () => {
  const before = readSave(fixture(1));
  const [{ date, seed }] = before.unfinished;
  const save = withEntry(before, 'ridge', 'arcade', entry(40_000, { date, seed, continued: true }));
  expect([scores(save, 'arcade', 'old'), scores(save, 'arcade', 'assisted')]).toEqual([[31_337], [40_000]]);
});

test('a trial keeps its best finish, and a slowed one does not replace it', () => {
  const finishes = [entry(5), entry(7), entry(9, { speed: 50 }), entry(6)];
  const save = finishes.reduce((sum, finish) => withTrial(sum, 'a', finish), EMPTY_SAVE);
  const bests = bestsOn(save, { stage: 'ridge', mode: 'trial', trial: 'a' });
  expect(bests).toEqual([
    { kind: 'best', entry: finishes[1] },
    { kind: 'assisted', entry: finishes[2] },
  ]);
});

test('a best whose replay has given way is followed by the next best, so that its course has a ghost', () => {
  const on = (score, replay) => entry(score, { seed: 7, date: `2027-03-0${score}T10:00:00.000Z`, replay });
  const save = saveOfRuns('classic', on(9), on(3, 'worse'), on(5, 'better'), on(4, 'between'));
  expect(save.records.ridge.classic).toEqual([on(9), on(5, 'better')]);
  expect(bestScore(save, 'ridge', 'classic')).toBe(9);
  expect(ownGhost(save, { stage: 'ridge', mode: 'classic', seed: 7 }).replay).toBe('better');
});

test('as a save shrinks to fit, waiting runs lose their recordings last, and no score or medal ever goes', () => {
  const whole = readSave(fixture(2));
  const forms = [whole];
  for (const [, shrink] of SAVE_FORMAT.economies)
    for (let next = shrink(forms.at(-1)); next; next = shrink(next)) forms.push(next);
  const replays = (part) => JSON.stringify(part).split('"replay"').length - 1;
  const bare = ({ unfinished, ...rest }) =>
    JSON.stringify(rest, (key, value) => (key === 'replay' ? undefined : value));
  for (const form of forms) {
    expect(bare(form)).toBe(bare(whole));
    if (replays([form.records, form.trials]) > 0) expect(form.unfinished).toEqual(whole.unfinished);
  }
  expect([replays(whole) > 4, replays(forms.at(-1))]).toEqual([true, 0]);
  expect(forms.at(-1).unfinished.map(({ stage, section }) => [stage, section])).toEqual([
    ['comets', 1],
    ['ridge', 11],
  ]);
});
