/** A new version reaches players by itself, and whole. It differs from `dist/` by one line of script. */

import { createHash } from 'node:crypto';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { choose, expect, fullSave, giveUp, plantSave, saveOf, test, waitForSteps } from '../support/page.ts';
import { hostSite } from '../support/site.ts';

test.use({ serviceWorkers: 'allow' });

const ENDLESS_RUN = '?stage=ridge&mode=classic';

/** The rest of the host: a page whose worker has the whole site as its scope. */
const OWN_SITE = {
  '/': {
    type: 'text/html',
    text: '<link rel="icon" href="data:,"><script>navigator.serviceWorker.register("/site.js")</script>',
  },
  '/site.js': { type: 'text/javascript', text: 'onactivate = (event) => event.waitUntil(clients.claim());' },
};

let scratch;
let secondBuild;
let halfDeployed;
let site;

/** Does to a copy of `dist/` what a build would: a new name for the script, and new hashes in the worker. */
function writeSecondBuild() {
  cpSync('dist', secondBuild, { recursive: true });
  let worker = readFileSync('dist/sw.js', 'utf8');
  function change(file, name, edit) {
    const before = readFileSync(join('dist', file), 'utf8');
    rmSync(join(secondBuild, file));
    writeFileSync(join(secondBuild, name), edit(before));
    for (const [algorithm, encoding] of [
      ['md5', 'hex'],
      ['sha256', 'base64'],
    ]) {
      const hash = (text) => createHash(algorithm).update(text).digest(encoding);
      worker = worker.replace(hash(before), hash(edit(before)));
    }
    worker = worker.replace(file, name);
  }
  const script = `assets/${readdirSync('dist/assets').find((file) => /^boot.*\.js$/.test(file))}`;
  change(script, 'assets/new.js', (code) => `window.isNew = true;${code}`);
  change('index.html', 'index.html', (page) => page.replace(script, 'assets/new.js'));
  writeFileSync(join(secondBuild, 'sw.js'), worker);
}

test.beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), 'near-miss-build-'));
  [secondBuild, halfDeployed] = ['second', 'half'].map((name) => join(scratch, name));
  writeSecondBuild();
  cpSync(secondBuild, halfDeployed, { recursive: true });
  cpSync('dist/index.html', join(halfDeployed, 'index.html'));
});
// Chromium puts off updates until its first page has gone idle, or for a minute. The game never goes idle.
test.beforeAll(async ({ browser }) => {
  const [quiet, page] = [
    await hostSite('dist', '/game/', OWN_SITE),
    await browser.newPage({ serviceWorkers: 'allow' }),
  ];
  await page.goto(new URL('/', quiet.url).href);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await page.close();
  quiet.close();
});
test.afterAll(() => rmSync(scratch, { recursive: true }));
test.beforeEach(async () => {
  site = await hostSite('dist', '/games/near-miss/', OWN_SITE);
});
test.afterEach(() => site.close());

async function visit(page, link = '') {
  await page.goto(site.url + link);
  await page.waitForFunction(
    () => window.nearMiss && navigator.serviceWorker.controller?.scriptURL.endsWith('/sw.js'),
  );
}

const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
const newTitle = (page) => page.waitForFunction(() => window.isNew && window.nearMiss?.screen === 'title');
const isWaiting = (page) => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));

/** Plays on for half a second, in which the downloaded version must not take over. */
async function expectHeldBack(page) {
  await expect.poll(() => isWaiting(page)).toBe(true);
  await waitForSteps(page, 30);
  expect(await isWaiting(page)).toBe(true);
}

async function quitToTitle(page) {
  await page.keyboard.press('Escape');
  await giveUp(page);
  await choose(page, 'Title');
}

for (const ownWorker of [false, true]) {
  test(`on a site with ${ownWorker ? 'a' : 'no'} worker of its own, the first visit is not reloaded, and a new version works offline`, async ({
    page,
  }) => {
    if (ownWorker) {
      await page.goto(new URL('/', site.url).href);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
    }
    let loads = 0;
    page.on('domcontentloaded', () => loads++);
    await visit(page);
    const frame = await page.evaluate(() => window.nearMiss.phaser.loop.frame);
    await page.waitForFunction((from) => window.nearMiss.phaser.loop.frame > from + 30, frame);
    expect(loads).toBe(1);

    site.deploy(secondBuild);
    await comeBack(page);
    await newTitle(page);
    site.close();
    await page.reload();
    await newTitle(page);
  });
}

test('a new worker that reaches the host before its page stores nothing, and the update follows', async ({
  context,
}) => {
  // A page of its own, on which a failed download in the console is no failure.
  const page = await context.newPage();
  await visit(page);
  site.deploy(halfDeployed);
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener('statechange', resolve));
    return installing.state;
  });
  expect(outcome).toBe('redundant');
  site.deploy(secondBuild);
  await page.reload({ waitUntil: 'commit' });
  await newTitle(page);
});

test('the game still loads when its stored files are deleted and the host has moved on', async ({
  context,
}) => {
  const page = await context.newPage();
  await visit(page, ENDLESS_RUN);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  site.deploy(secondBuild);
  await page.reload({ waitUntil: 'commit' });
  await newTitle(page);
});

test('an app left open on the title finds the new version within half an hour', async ({ page }) => {
  await page.addInitScript(() => {
    window.intervals = [];
    window.setInterval = (act, milliseconds) => window.intervals.push({ act, milliseconds });
  });
  await visit(page);
  site.deploy(secondBuild);
  await page.evaluate(() => {
    for (const { act, milliseconds } of window.intervals) if (milliseconds <= 30 * 60 * 1000) act();
  });
  await newTitle(page);
});

test("a new version waits for the title, keeps the saves, and does not restart a link's run", async ({
  page,
}) => {
  const before = fullSave({ palette: 'lcd', stage: 'ridge' });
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
