/** Which language the game speaks, and when each one loads. */

import { test as bareTest } from '@playwright/test';
import { LANGUAGE_CODES, LANGUAGES } from '../../src/words/languages.ts';
import { choose, expect, moveTo, openGame, test, textOf, waitForGame } from '../support/page.ts';
import { hostSite } from '../support/site.ts';

const PART = new RegExp(`/assets/(${LANGUAGE_CODES.join('|')})-[^/]*\\.js$`);

/** Waits until the page, the shell and the screen are in this language. The screen must show the text for `key`. */
async function expectLanguage(page, code, key) {
  const { default: messages } = await LANGUAGES[code].load();
  await expect(page.locator('html')).toHaveAttribute('lang', code);
  await expect(page.locator('#screen')).toHaveAttribute('aria-label', messages['shell.screen']);
  await expect.poll(() => textOf(page)).toContain(messages[key]);
}

async function goToLanguageRow(page) {
  await choose(page, 'Settings');
  await moveTo(page, 'Language');
}

test("the first of the browser's languages that the game speaks is the only one to load", async ({
  page,
}) => {
  const loaded = [];
  page.on('request', (request) => loaded.push(...(request.url().match(PART)?.slice(1) ?? [])));
  await page.addInitScript(() =>
    Object.defineProperty(navigator, 'languages', { value: ['ja', 'pt-PT', 'de'] }),
  );
  await openGame(page);
  await expectLanguage(page, 'pt', 'title.learn');
  expect(loaded).toEqual(['pt']);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('Settings changes to each language at once, also offline, and the choice is kept', async ({
    page,
  }) => {
    const site = await hostSite('dist');
    await page.goto(site.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller).finally(site.close);
    await page.reload();
    await waitForGame(page);
    await goToLanguageRow(page);
    for (const code of LANGUAGE_CODES) {
      await page.keyboard.press('ArrowRight');
      await expect.poll(() => textOf(page)).toContain(LANGUAGES[code].name);
      await expectLanguage(page, code, 'settings.language.note');
    }
    await page.reload();
    await waitForGame(page);
    await expectLanguage(page, LANGUAGE_CODES.at(-1), 'title.learn');
  });
});

bareTest('a language that does not load leaves the old one, with a line that says so', async ({ page }) => {
  await openGame(page);
  await page.route(PART, (route) => route.abort());
  await goToLanguageRow(page);
  await page.keyboard.press('ArrowLeft');
  await expect.poll(() => textOf(page)).toContain('did not load');
  await expectLanguage(page, 'en', 'settings.language');

  await page.reload();
  await expect(page.locator('#failure')).toContainText(/could not be loaded.*Reload the page/s, {
    useInnerText: true,
  });
  await page.unroute(PART);
  await page.reload();
  await waitForGame(page);
  await expectLanguage(page, LANGUAGE_CODES.at(-1), 'title.learn');
});
