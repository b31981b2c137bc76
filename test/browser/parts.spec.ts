/** The title is one part of the script, and the other screens load straight after it. */

import { test } from '@playwright/test';
import { expect, fullSave, plantSave, saveOf, screenOf, textOf, waitForScreen } from '../support/page.ts';

const OTHERS = '**/assets/others-*.js';

/** A host that has moved on to a newer build lacks this one's parts, or sends its page in their place. */
const MISHAPS = {
  'does not arrive': (route) => route.abort(),
  'is gone from the host': (route) => route.fulfill({ status: 404 }),
  'is a page': (route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html>' }),
};

for (const [mishap, answer] of Object.entries(MISHAPS)) {
  test(`when the second part ${mishap}, the title says so, loses nothing and tries again`, async ({
    page,
  }) => {
    await plantSave(page, fullSave());
    await page.route(OTHERS, answer);
    await page.goto('./');
    await expect(page.locator('#announcer')).toContainText('did not load');
    await expect.poll(() => textOf(page)).toContain('did not load');
    expect(await screenOf(page)).toBe('title');
    expect((await saveOf(page)).records).toEqual(fullSave().records);
    await page.unroute(OTHERS);
    await page.keyboard.press('Enter');
    await expect.poll(() => screenOf(page)).not.toBe('title');
  });
}

test('a link that was opened while the second part was missing is followed on a reload', async ({ page }) => {
  await page.route(OTHERS, MISHAPS['does not arrive']);
  await page.goto('./?screen=lab');
  await expect(page.locator('#announcer')).toContainText('did not load');
  await page.unroute(OTHERS);
  await page.reload();
  await page.waitForFunction(() => window.nearMiss);
  await waitForScreen(page, 'lab');
});
