import { expect, test } from 'vitest';
import { backupText, readBackup, withBackup } from '../../src/progress/backup.ts';
import { withMedals } from '../../src/progress/records.ts';
import { EMPTY_SAVE, readSave } from '../../src/progress/save.ts';
import { withEnded, withWaiting } from '../../src/progress/waiting.ts';
import { entry, fixture, saveOfRuns, waitingRun } from '../support/saves.ts';

const SAVE = readSave(fixture(2));
const TEXT = backupText(SAVE);

test.each([
  ['as it was written', TEXT],
  ['with Windows line ends and a byte order mark', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
  ['on one line', JSON.stringify(SAVE)],
  ['with tabs', JSON.stringify(SAVE, undefined, '\t')],
  ['with its long lines broken', JSON.stringify(SAVE).replace(/.{76}/g, '$&\r\n ')],
  ['between a greeting and a signature', `Here it is:\n\n${TEXT}\n-- \nSent from a phone\n\0`],
  ['with its dates in another zone', TEXT.replaceAll('T18:30:00.000Z"', 'T19:30:00.000+01:00"')],
])('a backup %s reads as the same save', (_how, text) => {
  expect(readBackup(text)).toEqual(SAVE);
});

test.each([
  ['an empty file', '', 'foreign'],
  ['a picture', '\x89PNG\r\n', 'foreign'],
  ['a package', '{"name":"x","version":"1.0.0"}', 'foreign'],
  ['a source map', '{"version":3,"sources":[]}', 'foreign'],
  ['half a save', TEXT.slice(0, TEXT.length / 2), 'damaged'],
  ['a later version', backupText({ ...SAVE, version: 99 }), 'newer'],
])('%s is refused, with its cause', (_what, text, cause) => {
  expect(readBackup(text)).toBe(cause);
});

test.each([1, 2, 3])(
  'a save of version %i, restored in a new browser, comes back whole, and twice is as once',
  (version) => {
    const backup = readBackup(fixture(version));
    expect(withBackup(EMPTY_SAVE, backup)).toEqual(backup);
    expect(withBackup(backup, backup)).toEqual(backup);
  },
);

test('restoring loses no record, replay, medal, waiting run or chosen setting that is here', () => {
  const played = withMedals(withWaiting(saveOfRuns('arcade', entry(5, { replay: 'mine' })), waitingRun(77)), [
    'mine',
  ]);
  const here = { ...played, settings: { ...played.settings, music: 1 } };
  const save = withBackup(here, SAVE);
  expect(save.records.ridge.arcade).toEqual(
    expect.arrayContaining([...here.records.ridge.arcade, ...SAVE.records.ridge.arcade]),
  );
  expect(save.medals).toEqual(['mine', ...SAVE.medals]);
  expect(save.unfinished).toEqual([...here.unfinished, ...SAVE.unfinished]);
  expect(save.settings).toEqual({ ...SAVE.settings, music: 1 });
});

test('a run that has ended since the backup does not wait again, even if it made no record', () => {
  const backup = withWaiting(EMPTY_SAVE, waitingRun(7));
  expect(withBackup(withEnded(backup, waitingRun(7)), backup).unfinished).toEqual([]);
});

test('a run that a save of version 2 had on its records, and not waiting, is over too', () => {
  const later = JSON.parse(fixture(2));
  later.unfinished.splice(1, 1);
  const { unfinished } = readSave(JSON.stringify(later));
  expect(withBackup(readSave(JSON.stringify(later)), SAVE).unfinished).toEqual(unfinished);
});

test('a backup brings back a replay that gave way', () => {
  const backup = saveOfRuns('arcade', entry(5, { replay: 'r' }));
  expect(withBackup(saveOfRuns('arcade', entry(5)), backup)).toEqual(backup);
});

test('of two copies of a waiting run, the further one stays', () => {
  const [behind, ahead] = [130, 250].map((score) =>
    withWaiting(saveOfRuns('arcade', entry(score, { seed: 7 })), waitingRun(7, { score })),
  );
  expect([withBackup(behind, ahead), withBackup(ahead, behind)]).toEqual([ahead, ahead]);
});
