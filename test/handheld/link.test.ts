import { expect, test } from 'vitest';
import { linkTo, readLink } from '../../src/handheld/link.ts';

test.each([
  ['', { opens: 'title' }],
  ['?stage=ridge&mode=classic&seed=0', { opens: 'run', stage: 'ridge', mode: 'classic', seed: 0 }],
  ['?stage=comets', { opens: 'run', stage: 'comets', mode: 'arcade' }],
  [
    '?STAGE=Comets&Seed=4294967295&utm=x',
    { opens: 'run', stage: 'comets', mode: 'arcade', seed: 4294967295 },
  ],
  ['?screen=LAB', { opens: 'lab' }],
  ['?mode=classic', { opens: 'title' }],
])('"%s" opens what it names', (search, link) => {
  expect(readLink(search)).toEqual(link);
});

test.each([
  ['stage', 'moon'],
  ['stage', 'constructor'],
  ['mode', '<b>hard</b>'],
  ['screen', 'pause'],
  ...['', '-1', '1.5', '1e3', '0x10', '4294967296'].map((seed) => ['seed', seed]),
])('%s=%s opens the title with a line that names it', (name, value) => {
  const link = readLink(`?${new URLSearchParams({ stage: 'ridge', [name]: value })}`);
  expect(link).toEqual({ opens: 'title', problem: expect.stringContaining(`${name} "${value}"`) });
});

test('a long bad value is cut to fit the screen', () => {
  expect(readLink(`?stage=${'x'.repeat(999)}`).problem).toBe(
    `The link's stage "${'x'.repeat(16)}…" is not comets or ridge.`,
  );
});

test('a shared link keeps the folder, drops other parameters and reads back as the same run', () => {
  const run = { stage: 'ridge', mode: 'arcade', seed: 42 };
  const link = linkTo('https://example.org/games/miss/?utm=x#top', run);
  expect(link).toBe('https://example.org/games/miss/?stage=ridge&mode=arcade&seed=42');
  expect(readLink(new URL(link).search)).toEqual({ opens: 'run', ...run });
});
