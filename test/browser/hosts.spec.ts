/** The built site on strict hosts and in old browsers, and the parts of its script that load later. */

import { readFileSync } from 'node:fs';
import { test as mayFail } from '@playwright/test';
import { PNG } from 'pngjs';
import { build } from 'vite';
import { Button } from '../../src/game/index.ts';
import { linkPreview } from '../../src/tools/link-preview.ts';
import {
  choose,
  expect,
  fullSave,
  openGame,
  plantSave,
  runOf,
  saveOf,
  textOf,
  waitForScreen,
} from '../support/page.ts';
import { openSandboxed, test } from '../support/sharing.ts';
import { hostSite } from '../support/site.ts';

const RUN = '?stage=ridge&mode=classic';

async function expectToPlay(page, game) {
  await game.locator('#screen').click();
  await game.waitForFunction(() => window.nearMiss?.run?.steps > 30);
  await page.keyboard.down('ArrowUp');
  await expect.poll(() => game.evaluate(() => window.nearMiss.buttons)).toBe(Button.Up);
  await page.keyboard.press('Escape');
  await game.waitForFunction(() => window.nearMiss.screen === 'pause');
  await expect(game.locator('.notice:visible')).toHaveCount(0);
}

test.describe('with service workers', () => {
  test.use({ serviceWorkers: 'allow' });

  test("the game plays under default-src 'self', and breaks no rule of it", async ({ page }) => {
    const site = await hostSite('dist', '/', {}, { 'Content-Security-Policy': "default-src 'self'" });
    await page.addInitScript(() => {
      window.violations = [];
      addEventListener('securitypolicyviolation', ({ blockedURI }) => window.violations.push(blockedURI));
    });
    const response = await page.goto(site.url + RUN);
    expect(response.headers()['content-security-policy']).toBe("default-src 'self'");
    await expectToPlay(page, page);
    await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
    expect(await page.evaluate(() => window.violations)).toEqual([]);
    site.close();
  });

  test('the game plays in a frame that may only run scripts, from a host with no CORS', async ({ page }) => {
    const site = await hostSite('dist');
    const game = await openSandboxed(page, site.url + RUN);
    expect(await game.evaluate(() => window.origin)).toBe('null');
    await expectToPlay(page, game);
    site.close();
  });

  test('import() loads a part only when asked, and once, also in such a frame', async ({ page, bare }) => {
    const asked = [];
    page.on('request', (request) => asked.push(request.url()));
    const parts = () => asked.filter((url) => /save-1.*\.js$/.test(url));
    const game = await openSandboxed(page, bare.url);
    expect(parts()).toEqual([]);
    const loaded = await game.evaluate(async () => {
      const [first, second] = await Promise.all([window.loadJson(), window.loadJson()]);
      return [first.default, first.default === second.default];
    });
    expect(loaded).toEqual([JSON.parse(readFileSync('test/progress/fixtures/save-1.json', 'utf8')), true]);
    expect(parts()).toHaveLength(1);
    expect(await game.evaluate(async () => typeof (await window.loadCommonJs()).default)).toBe('function');
  });

  test('a part that was never asked for loads with the host gone', async ({ page, bare }) => {
    await page.goto(bare.url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    bare.close();
    await page.reload();
    expect(await page.evaluate(async () => typeof (await window.loadSharing()).share)).toBe('function');
  });
});

test('import() rejects if a part does not arrive or is a page, and may be tried again', async ({
  context,
  bare,
}) => {
  // A page of its own, on which an error in the console is no failure.
  const page = await context.newPage();
  await page.goto(bare.url);
  const load = () => page.evaluate(() => window.loadJson().then((json) => json.default.version, String));
  for (const answer of [
    (route) => route.abort(),
    (route) => route.fulfill({ contentType: 'text/html', body: '<p>' }),
  ]) {
    await page.route('**/save-1*', answer, { times: 1 });
    expect(await load()).toMatch(/could not be loaded/);
  }
  expect(await load()).toBe(1);
});

for (const [how, answer] of Object.entries({
  'does not arrive': (route) => route.abort(),
  'is gone with an older build': (route) => route.fulfill({ status: 404 }),
})) {
  mayFail(
    `if the rest of the game ${how}, the title says so, and the save and the link are kept`,
    async ({ page }) => {
      await plantSave(page, fullSave());
      await page.route('**/assets/others-*.js', answer);
      await page.goto(`./${RUN}`);
      await expect(page.getByRole('status')).toContainText('did not load');
      expect([new URL(page.url()).search, await saveOf(page)]).toEqual([RUN, fullSave()]);
      await page.unrouteAll();
      await page.keyboard.press('Enter');
      await page.waitForFunction(() => window.nearMiss?.run?.steps > 0);
      expect(await runOf(page)).toMatchObject({ stage: 'ridge', mode: 'classic' });
    },
  );
}

mayFail('if the Workshop does not arrive, the title says so, and a second try opens it', async ({ page }) => {
  await page.route('**/assets/workshop-*.js', (route) => route.abort());
  await openGame(page);
  await choose(page, 'Workshop');
  await expect.poll(() => textOf(page)).toContain('did not load');
  await page.unrouteAll();
  await choose(page, 'Workshop');
  await waitForScreen(page, 'workshop');
});

mayFail('a browser that is too old is told which will do, and not to reload', async ({ page }) => {
  await page.addInitScript('delete Array.prototype.toSorted');
  await page.goto('./');
  await expect(page.getByRole('alert')).toHaveText(/too old.*16\.4.*110.*115[^R]*$/s, { useInnerText: true });
});

mayFail('the page says so if even its first script does not arrive', async ({ page }) => {
  await page.route('**/assets/boot-*.js', (route) => route.abort());
  await page.goto('./');
  await expect(page.getByText('Its script did not arrive')).toBeVisible();
});

mayFail("a build that is told the site's address gives links a picture there", async () => {
  const plugins = [linkPreview('https://example.org/near-miss?x=1')];
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    plugins,
    build: { write: false, rolldownOptions: { external: /main\.ts$/ } },
  });
  const file = (name) => output.find(({ fileName }) => fileName === name).source;
  expect(file('index.html')).toContain(
    'property="og:image" content="https://example.org/near-miss/preview.png"',
  );
  expect(PNG.sync.read(Buffer.from(file('preview.png')))).toMatchObject({ width: 1200, height: 630 });
  expect(() => linkPreview('example.org')).toThrow(/SITE_URL/);
});
