import { expect, test } from 'vitest';
import { EFFECTS } from '../../src/sound/effects.ts';
import { createReactions } from '../../src/sound/reactions.ts';
import { EVERY_EFFECT } from './every-effect.ts';
import { createRecorder } from './recorder.ts';

const ALL = Object.values(EVERY_EFFECT);
const everyFifth = (now) => Math.ceil(now * 5) / 5;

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
  const [mixer, react] = [createRecorder(), createReactions(everyFifth)];
  for (const multiplier of [1, 2, 3, 4, 5, 6, 7, 8, 9, 16]) {
    mixer.context.currentTime += 1;
    react(mixer, [{ type: 'chip' }], multiplier);
  }
  expect(mixer.played.map(({ rise }) => rise)).toEqual([0, 2, 4, 5, 7, 9, 11, 12, 12, 12]);
});

test('each kind of event in a step sounds once, now', () => {
  const [mixer, react] = [createRecorder(), createReactions(everyFifth)];
  mixer.context.currentTime = 5;
  react(mixer, [{ type: 'chip' }, { type: 'split' }, { type: 'chip' }], 1);
  expect(mixer.played).toMatchObject([
    { tones: EFFECTS.chip, at: 5 },
    { tones: EFFECTS.split, at: 5 },
  ]);
});

test('a skim hisses at once, then ticks once on each division of the beat', () => {
  const [mixer, react] = [createRecorder(), createReactions(everyFifth)];
  for (let step = 1; step < 60; step++) {
    mixer.context.currentTime = step / 60;
    react(mixer, [{ type: 'skim', closeness: 1 }], 1);
  }
  expect(mixer.played.map(({ at }) => at)).toEqual([1 / 60, 0.2, 0.4, 0.6, 0.8, 1]);
});

test('of two near misses in a step the tighter is heard, and only a razor ducks the music', () => {
  const [mixer, react] = [createRecorder(), createReactions(everyFifth)];
  const [near, close, razor] = [
    ['near', 9],
    ['close', 4],
    ['razor', 1],
  ].map(([grade, gap]) => ({ type: 'near-miss', grade, gap }));
  react(mixer, [close, near], 1);
  expect(mixer.duck).not.toHaveBeenCalled();
  react(mixer, [razor, near], 1);
  expect(mixer.duck).toHaveBeenCalledOnce();
  expect(mixer.played.map(({ tones }) => tones)).toEqual([EVERY_EFFECT.close, EVERY_EFFECT.razor]);
});
