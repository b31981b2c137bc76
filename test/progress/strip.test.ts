import { expect, test } from 'vitest';
import { stripOf } from '../../src/progress/strip.ts';

const strip = (stage, kinds, over) =>
  stripOf({ run: { stage, over }, tape: { marks: kinds.map((kind, step) => ({ kind, step })) } });

test('each wave is clean, has a razor or has a hit, and a hit outweighs a razor', () => {
  const kinds = ['section', 'razor', 'section', 'razor', 'hit', 'razor', 'section', 'hit'];
  expect(strip('comets', kinds, true)).toBe('🟩⭐🔶💥');
});

test('Ridge has a symbol for each region, and a run that was given up does not end in a loss', () => {
  expect(strip('ridge', ['section', 'section', 'region', 'section', 'razor'], false)).toBe('🟩⭐');
});

test('a trial has a symbol for each comet or pass, slips included', () => {
  const marks = ['far', 'near', 'section', 'close', 'razor', 'scrape', 'hit'].map((kind) => ({ kind }));
  const run = { stage: 'ridge', mode: 'trial' };
  expect(stripOf({ run, tape: { marks } })).toBe('⚪🔹🟩⭐🔻💥');
  expect(stripOf({ run, tape: { marks: Array(50).fill(marks[3]) } })).toBe(`${'🟩'.repeat(39)} +10 🟩`);
});

test('a very long strip stays one short line', () => {
  expect(strip('comets', Array(49).fill('section'), true)).toBe(`${'🟩'.repeat(19)} +30 💥`);
});
