import { expect, test } from 'vitest';
import { withTrial } from '../../src/progress/records.ts';
import { EMPTY_SAVE, readSave } from '../../src/progress/save.ts';
import { trialStanding, trialsOf } from '../../src/progress/trials.ts';
import { entry, fixture } from '../support/saves.ts';

const RIDGE = trialsOf('ridge');
const finishing = (...places) =>
  places.reduce((save, place) => withTrial(save, RIDGE[place].id, entry(1)), EMPTY_SAVE);
const openIn = (save, stage) => trialsOf(stage).filter((trial) => trialStanding(save, trial).open);
const places = (save) => openIn(save, 'ridge').map((trial) => RIDGE.indexOf(trial));

test('three trials are open at first, and each finish opens one more', () => {
  expect(places(EMPTY_SAVE)).toEqual([0, 1, 2]);
  expect(places(finishing(1))).toEqual([0, 1, 2, 3]);
  expect(places(finishing(0, 1, 2))).toEqual([0, 1, 2, 3, 4, 5]);
});

test('a closed trial that is finished by a link opens, and so does the next', () => {
  expect(places(finishing(8))).toEqual([0, 1, 2, 3, 8, 9]);
});

test('what was open in a save of version 2 stays open, though the order has changed', () => {
  const old = JSON.parse(fixture(2));
  const finishes = Object.values(old.trials)[0];
  old.trials = Object.fromEntries(
    ['low-road', 'air-mail', 'gold-run', 'upside-down'].map((id) => [id, finishes]),
  );
  const ids = (stage) => openIn(readSave(JSON.stringify(old)), stage).map(({ id }) => id);
  expect(ids('ridge')).toEqual(
    expect.arrayContaining([...Object.keys(old.trials), 'needlepoint', 'old-mountain', 'dry-tank']),
  );
  expect(ids('ridge')).not.toContain('the-snake');
  expect(ids('comets')).toEqual(['first-light', 'mirror', 'spiral']);
});
