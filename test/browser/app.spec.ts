/** The built site as an installable, offline app, in a subfolder of a static host. */

import { chromium, devices } from '@playwright/test';
import { PNG } from 'pngjs';
import { inkAt } from '../../src/art/bitmap.ts';
import { saucer } from '../../src/art/comets/ufo.ts';
import { colourOf, INKS } from '../../src/art/palette.ts';
import { chromiumOptions } from '../../src/tools/chromium.ts';
import {
  choose,
  expect,
  fastForward,
  fullSave,
  plantSave,
  saveOf,
  test,
  textOf,
  waitForGame,
  waitForScreen,
} from '../support/page.ts';
import { hostSite } from '../support/site.ts';

test.use({ serviceWorkers: 'allow' });

let site;
test.beforeEach(async () => {
  site = await hostSite('dist', '/some/sub%20folder/');
});
test.afterEach(() => site.close());

async function visit(page) {
  await page.goto(site.url);
  await page.waitForFunction(() => window.nearMiss?.screen === 'title' && navigator.serviceWorker.controller);
  await waitForGame(page);
}

async function readManifest(page) {
  const url = await page.locator('link[rel=manifest]').evaluate((link) => link.href);
  return (await page.request.get(url)).json();
}

test('Chromium reports no installability error, and its offer reaches the menu', async () => {
  // A private window, which is what a test gets by default, can install nothing.
  const context = await chromium.launchPersistentContext('', chromiumOptions());
  try {
    const page = await context.newPage();
    await visit(page);
    const devtools = await context.newCDPSession(page);
    expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);
    expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
    await expect.poll(() => textOf(page)).toContain('Install');
  } finally {
    await context.close();
  }
});

const rgbaOf = (ink) => colourOf(ink, 'colour') * 256 + 255;

/** Whether the game's saucer is in the middle of an image, enlarged `zoom` times. */
function showsSaucer({ width, data }, zoom) {
  const [ufo] = saucer();
  const [left, top] = [ufo.width, ufo.height].map((side) => width / 2 - zoom * (side >> 1));
  return ufo.inks.every((_, i) => {
    const [x, y] = [i % ufo.width, Math.floor(i / ufo.width)];
    const ink = inkAt(ufo, x, y);
    return !ink || data.readUInt32BE(4 * ((top + zoom * y) * width + left + zoom * x)) === rgbaOf(ink);
  });
}

test("each icon has its stated size, is opaque, and shows the game's UFO in the game's palette", async ({
  page,
}) => {
  await visit(page);
  const { icons } = await readManifest(page);
  expect(icons.map(({ purpose, sizes }) => `${purpose} ${sizes}`)).toEqual(
    expect.arrayContaining(['any 192x192', 'any 512x512', 'maskable 512x512']),
  );
  const apple = { src: await page.getAttribute('link[rel=apple-touch-icon]', 'href'), sizes: '180x180' };
  for (const { src, sizes } of [...icons, apple]) {
    const image = PNG.sync.read(await (await page.request.get(site.url + src)).body());
    const { width, height, data } = image;
    expect(`${width}x${height}`).toBe(sizes);
    const colours = new Set(Array.from({ length: width * height }, (_, i) => data.readUInt32BE(4 * i)));
    expect(INKS.map(rgbaOf)).toEqual(expect.arrayContaining([...colours]));
    expect(showsSaucer(image, Math.round(width / 64)), src).toBe(true);
  }
});

test('after one visit the title, the shortcuts and any link work with the host gone', async ({
  context,
  page,
}) => {
  const [asked, failed] = [[], []];
  context.on('request', (request) => asked.push(request.url()));
  page.on('requestfailed', (request) => failed.push(request.url()));
  await visit(page);
  const { shortcuts, start_url } = await readManifest(page);
  site.close();
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');

  const stages = [];
  for (const link of [
    ...shortcuts.map(({ url }) => url),
    'index.html?Stage=RIDGE&seed=5&utm_source=x&=y#z',
  ]) {
    await page.goto(new URL(link, site.url).href);
    await page.waitForFunction(() => window.nearMiss?.run?.steps > 0);
    stages.push(await page.evaluate(() => window.nearMiss.run.stage));
  }
  expect(stages).toEqual(['comets', 'ridge', 'ridge']);
  await page.goto(new URL(start_url, site.url).href);
  await page.waitForFunction(() => window.nearMiss?.screen === 'title');

  expect(failed).toEqual([]);
  expect(site.strays).toEqual([]);
  expect(asked.filter((url) => !url.startsWith(site.url) && !/^(data|blob):/.test(url))).toEqual([]);
});

test('the worker leaves other pages in its folder to the host', async ({ context }) => {
  // A page of its own, on which a 404 in the console is no failure.
  const page = await context.newPage();
  await visit(page);
  const [response] = await Promise.all([
    page.waitForResponse(`${site.url}blog/`),
    page.evaluate(() => location.assign('blog/')),
  ]);
  expect(response.status()).toBe(404);
});

test("Install opens the browser's dialog, and once installed the game asks to keep its saves", async ({
  page,
}) => {
  await visit(page);
  expect(await textOf(page)).not.toContain('Install');
  // No test can answer the real dialog, so this one stands in for it and accepts.
  await page.evaluate(() => {
    window.asked = [];
    navigator.storage.persist = async () => window.asked.push('persist');
    async function prompt() {
      window.asked.push('dialog');
      dispatchEvent(new Event('appinstalled'));
    }
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await expect.poll(() => textOf(page)).toContain('Install');
  await choose(page, 'Install');
  await expect.poll(() => page.evaluate(() => window.asked)).toEqual(['dialog', 'persist']);
  await expect.poll(() => textOf(page)).not.toContain('Install');
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: devices['iPhone 15'].userAgent, permissions: ['clipboard-read', 'clipboard-write'] });

  test('Install says how', async ({ page }) => {
    await visit(page);
    await choose(page, 'Install');
    await expect.poll(() => textOf(page)).toMatch(/Share.*Add to Home Screen/s);
  });

  test('a look at Install with nothing to lose does not use up its offer', async ({ page }) => {
    await visit(page);
    await choose(page, 'Install');
    await waitForScreen(page, 'install');
    expect((await saveOf(page))?.settings.installShown).not.toBe(true);
  });

  test('a draft alone is worth carrying, also after an earlier look at Install', async ({ page }) => {
    await visit(page);
    await choose(page, 'Install');
    await page.keyboard.press('Escape');
    await choose(page, 'Workshop', 'New Ridge course');
    await fastForward(page, () => localStorage['near-miss']?.includes('edits'));
    await visit(page);
    await choose(page, 'Install', 'Copy save');
    await expect(page.getByRole('status')).toContainText('Your save is copied');
  });

  test('a player with records is offered Install once, and it carries the save into the app', async ({
    page,
  }) => {
    const save = fullSave();
    await plantSave(page, save);
    await visit(page);
    expect(await textOf(page)).toContain('Install, to keep your save');
    await choose(page, 'Next', 'Copy save');
    await expect(page.getByRole('status')).toContainText('Your save is copied');
    await page.keyboard.press('Escape');
    expect(await textOf(page)).not.toContain('Install, to keep your save');

    // The app has storage of its own.
    await page.addInitScript(() => {
      navigator.standalone = true;
      localStorage.clear();
    });
    await visit(page);
    await choose(page, 'Paste save');
    await expect(page.getByRole('status')).toContainText('Restored');
    expect(await saveOf(page)).toEqual({ ...save, settings: { ...save.settings, installShown: true } });
    await expect.poll(() => textOf(page)).toMatch(/^(?!.*(Paste save|Install)).*Continue/);
  });
});
