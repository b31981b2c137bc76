/** In every language, every screen's words fit. `test/words/fit.long.test.ts` does those that come and go. */

import { readFileSync } from 'node:fs';
import { setLanguage } from '../../src/words/index.ts';
import { LANGUAGE_CODES, LANGUAGES } from '../../src/words/languages.ts';
import { faultsOf, linesAmong } from '../support/fit.ts';
import { expect, openGame, test } from '../support/page.ts';
import { allRoutes, takeTour } from '../support/tour.ts';

test.afterAll(() => setLanguage('en'));

test('the tour goes to every screen', () => {
  const [data] = readFileSync('src/app/places.ts', 'utf8').match(/^interface Data \{.*?^\}/ms);
  expect(new Set(allRoutes().map(([screen]) => screen))).toEqual(new Set(data.match(/(?<=^ {2})\w+(?=:)/gm)));
});

for (const code of LANGUAGE_CODES) {
  test.describe(code, () => {
    test.use({ locale: LANGUAGES[code].locale });

    test('no words are missing, leave their room, overlap or lack a letter', async ({ page }) => {
      const { default: messages } = await LANGUAGES[code].load();
      await setLanguage(code);
      await openGame(page);
      await expect(page.locator('html')).toHaveAttribute('lang', code);
      const faults = new Map();
      for (const { route, looks, error } of await takeTour(page, linesAmong)) {
        if (error) faults.set(error, route);
        for (const fault of looks.flatMap((lines) => faultsOf(lines, messages))) faults.set(fault, route);
      }
      expect([...faults].map(([fault, route]) => `${route}: ${fault}`)).toEqual([]);
    });
  });
}
