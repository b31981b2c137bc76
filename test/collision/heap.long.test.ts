import { expect, test } from 'vitest';
import { probe } from './probe.ts';

test('ten times the bodies in one place take at most 20 times the work', () => {
  const growths = probe([], 'heap-probe.ts');
  expect(growths['cast in discs']).toBeGreaterThan(5);
  expect(Object.entries(growths).filter(([, growth]) => !(growth <= 20))).toEqual([]);
});
