import { expect, test } from 'vitest';
import { CUES, EFFECTS, effectOf } from '../../src/sound/effects.ts';
import { createReactions } from '../../src/sound/reactions.ts';
import { createRecorder } from './recorder.ts';

const ALL = [
  ...Object.values(CUES),
  ...Object.keys(EFFECTS).map((type) => effectOf({ type, closeness: 1 })),
  effectOf({ type: 'multiplier', rose: true }),
  effectOf({ type: 'kill', near: true }),
  effectOf({ type: 'kill', near: true, double: true }),
  effectOf({ type: 'skim', closeness: 3 }),
];

test('every effect starts at once, and is over within two seconds', () => {
  for (const tones of ALL) {
    expect(Math.min(...tones.map(({ after = 0 }) => after))).toBe(0);
    expect(Math.max(...tones.map(({ after = 0, seconds }) => after + seconds))).toBeLessThan(2);
  }
});

test('no two effects are the same', () => {
  expect(new Set(ALL.map((tones) => JSON.stringify(tones))).size).toBe(ALL.length);
});

test('the multiplier climbs a major scale, and stays within it', () => {
  const [mixer, react] = [createRecorder(), createReactions()];
  for (let multiplier = 0; multiplier <= 9; multiplier++) react(mixer, [{ type: 'chip' }], multiplier);
  expect(mixer.played.map(({ rise }) => rise)).toEqual([0, 0, 2, 4, 5, 7, 9, 11, 12, 12]);
});

test('each kind of event in a step sounds once, now', () => {
  const [mixer, react] = [createRecorder(), createReactions()];
  mixer.context.currentTime = 5;
  react(mixer, [{ type: 'chip' }, { type: 'split' }, { type: 'chip' }], 1);
  expect(mixer.played).toMatchObject([
    { tones: EFFECTS.chip, at: 5 },
    { tones: EFFECTS.split, at: 5 },
  ]);
});

test('a second of skimming is thinned to eight ticks, the first at once', () => {
  const [mixer, react] = [createRecorder(), createReactions()];
  for (let step = 0; step < 60; step++) {
    mixer.context.currentTime = step / 60;
    react(mixer, [{ type: 'skim', closeness: 1 }], 1);
  }
  expect(mixer.played).toHaveLength(8);
  expect(mixer.played[0].at).toBe(0);
});
