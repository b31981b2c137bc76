import { expect, test } from 'vitest';
import { createRun, TRIALS } from '../../src/game/index.ts';
import { STAGES } from '../../src/game/run.ts';
import { PLAIN } from '../../src/sound/arrangement.ts';
import { LOOPS } from '../../src/sound/songs/index.ts';
import { soundtrackOf } from '../../src/sound/soundtrack.ts';

const runAt = (stage, section) =>
  createRun({ stage, mode: 'arcade', seed: 1, from: { section, score: 0, lives: 3 } });

test('each region has its own variation, and endless flight goes round them again', () => {
  const songs = [0, 4, 5, 10, 15, 20, 25].map((section) => soundtrackOf(runAt('ridge', section)).song);
  expect(songs.map((song) => LOOPS.ridge.indexOf(song))).toEqual([0, 0, 1, 2, 3, 4, 0]);
});

test('each sky has its own variation, with the boss between them', () => {
  const songs = [0, 3, 5, 10, 15, 20].map((section) => soundtrackOf(runAt('comets', section)).song);
  expect(songs.map((song) => LOOPS.comets.indexOf(song))).toEqual([0, 0, 1, 2, 3, 0]);
  expect(soundtrackOf(runAt('comets', 4)).song).toBe(LOOPS.boss[0]);
  expect(soundtrackOf({ ...runAt('comets', 4), part: 'rest' }).song).toBe(LOOPS.comets[1]);
});

test('every trial and lesson has a song', () => {
  const runs = [
    ...TRIALS.map(({ stage, id }) => createRun({ stage, mode: 'trial', trial: id })),
    ...STAGES.map((stage) => createRun({ stage, mode: 'lesson' })),
  ];
  expect(runs.filter((run) => !soundtrackOf(run).song)).toEqual([]);
});

test('the layers follow the multiplier, and Classic keeps the plain arrangement', () => {
  expect(soundtrackOf({ ...runAt('comets', 0), multiplier: 12 }).multiplier).toBe(12);
  expect(soundtrackOf(createRun({ stage: 'comets', mode: 'classic', seed: 1 })).multiplier).toBe(PLAIN);
});

test('only a flying plane has an engine', () => {
  expect(soundtrackOf(runAt('ridge', 0)).power).toBeGreaterThan(0);
  expect(soundtrackOf({ ...runAt('ridge', 0), over: true }).power).toBeUndefined();
  expect(soundtrackOf(runAt('comets', 0)).power).toBeUndefined();
});
