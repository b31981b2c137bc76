import { describe, expect, test } from 'vitest';
import { argumentsOf, ask, forAll, SIGNATURES, WORLDS } from './arbitraries.ts';
import * as oracle from './oracle.ts';

const ORACLE = { ...oracle };

describe.each(Object.entries(WORLDS))('%s', (_, shapes) => {
  test.each(Object.keys(SIGNATURES))('%s agrees with the oracle', (name) => {
    const answers = new Set();
    function agrees(args) {
      const answer = ask(name, args);
      expect(answer).toBe(ORACLE[name](...args));
      answers.add(answer);
    }
    forAll(argumentsOf(name, shapes), agrees);
    // A hit can be rare, as for a point and a speck.
    if (answers.size === 1) forAll(argumentsOf(name, shapes), agrees, 20_000);
    expect(answers.size, 'the cases must not all have one answer').toBeGreaterThan(1);
  });

  test('firstContact gives the first instant of touch, the parts that touch and their pixel', () => {
    forAll(argumentsOf('sweptPolygonHits', shapes), (args) => {
      const contact = ask('firstContact', args);
      expect(contact !== undefined).toBe(oracle.sweptPolygonHits(...args));
      if (!contact) return;
      expect(oracle.isFirstTouch(...args, contact.time)).toBe(true);
      expect(oracle.partsTouch(...args, contact)).toBe(true);
    });
  });
});
