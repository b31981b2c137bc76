/** A new version reaches players by itself. The second build differs from `dist/` by one line of script. */

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { choose, expect, fullSave, plantSave, saveOf, test, waitForSteps } from '../support/page.ts';
import { hostSite } from '../support/site.ts';

test.use({ serviceWorkers: 'allow' });

const ENDLESS_RUN = '?stage=ridge&mode=classic';

let secondBuild;
let site;

test.beforeAll(async () => {
  secondBuild = mkdtempSync(join(tmpdir(), 'near-miss-build-'));
  const transform = (code, id) => (id.endsWith('src/main.ts') ? `window.isNew = true;${code}` : undefined);
  await build({
    logLevel: 'warn',
    build: { outDir: secondBuild, emptyOutDir: true },
    plugins: [{ name: 'second-build', transform }],
  });
});
test.afterAll(() => rmSync(secondBuild, { recursive: true }));
test.beforeEach(async () => {
  site = await hostSite('dist', '/games/near-miss/');
});
test.afterEach(() => site.close());

async function visit(page, link = '') {
  await page.goto(site.url + link);
  await page.waitForFunction(() => window.nearMiss && navigator.serviceWorker.controller);
}

const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
const newTitle = (page) => page.waitForFunction(() => window.isNew && window.nearMiss?.screen === 'title');
const isWaiting = (page) => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));

/** Plays on for a second, in which the downloaded version must not take over. */
async function expectHeldBack(page) {
  await expect.poll(() => isWaiting(page)).toBe(true);
  await waitForSteps(page, 60);
  expect(await isWaiting(page)).toBe(true);
}

async function quitToTitle(page) {
  await page.keyboard.press('Escape');
  await choose(page, 'Quit');
  await page.keyboard.press('Escape');
}

test('the first visit is not reloaded when the worker takes charge', async ({ page }) => {
  let loads = 0;
  page.on('domcontentloaded', () => loads++);
  await visit(page);
  const frame = await page.evaluate(() => window.nearMiss.phaser.loop.frame);
  await page.waitForFunction((from) => window.nearMiss.phaser.loop.frame > from + 60, frame);
  expect(loads).toBe(1);
});

test('the next visit brings the new version, which then works offline', async ({ page }) => {
  await visit(page);
  site.deploy(secondBuild);
  await page.reload({ waitUntil: 'commit' });
  await newTitle(page);
  site.close();
  await page.reload();
  await newTitle(page);
});

test('an app left open on the title finds the new version within half an hour', async ({ page }) => {
  await page.clock.install();
  await visit(page);
  site.deploy(secondBuild);
  await page.clock.fastForward('30:00');
  await newTitle(page);
});

test("a new version waits for the title, keeps the saves, and does not restart a link's run", async ({
  page,
}) => {
  const before = fullSave({ palette: 'lcd' });
  await plantSave(page, before);
  await visit(page, ENDLESS_RUN);
  site.deploy(secondBuild);
  await comeBack(page);
  await expectHeldBack(page);

  await quitToTitle(page);
  await newTitle(page);
  expect(page.url()).toBe(site.url);
  const { settings, medals, records } = before;
  expect(await saveOf(page)).toMatchObject({ settings, medals, records: { comets: records.comets } });
});

test('a new version waits until no tab is mid-run, even one that began later, and then all update', async ({
  context,
  page,
}) => {
  await visit(page);
  const playing = await context.newPage();
  await visit(playing, ENDLESS_RUN);
  site.deploy(secondBuild);
  await comeBack(page);
  await expectHeldBack(playing);

  const latecomer = await context.newPage();
  await visit(latecomer, ENDLESS_RUN);
  await playing.close();
  await expectHeldBack(latecomer);

  await quitToTitle(latecomer);
  await Promise.all([newTitle(page), newTitle(latecomer)]);
});
