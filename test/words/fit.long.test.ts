/** In every language, play's own words fit their places. `test/browser/fit.spec.ts` does the screens. */

import { afterAll, expect, test } from 'vitest';
import { setLanguage } from '../../src/words/index.ts';
import { LANGUAGE_CODES, LANGUAGES } from '../../src/words/languages.ts';
import { faultsOf, linesAmong } from '../support/fit.ts';
import { playWords } from '../support/play-words.ts';

afterAll(() => setLanguage('en'));

test.each(LANGUAGE_CODES)('in %s, no words of play leave their room or overlap', async (code) => {
  await setLanguage(code);
  const { default: messages } = await LANGUAGES[code].load();
  const faults = new Set();
  for (const [place, scene] of playWords()) {
    const lines = linesAmong(scene.shown());
    expect(lines.length, place).toBeGreaterThan(0);
    for (const fault of faultsOf(lines, messages)) faults.add(`${place}: ${fault}`);
  }
  expect([...faults]).toEqual([]);
});
