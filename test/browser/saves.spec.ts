import { BOSSES } from '../../src/game/comets/index.ts';
import {
  choose,
  expect,
  fastForward,
  fullSave,
  openGame,
  plantSave,
  runOf,
  saveAt,
  saveOf,
  test,
  textOf,
  waitForScreen,
  waitForSteps,
} from '../support/page.ts';

const CLASSIC = '?stage=comets&mode=classic&seed=1';
const stored = (page, key) => page.evaluate((name) => localStorage.getItem(name), key);
const score = (page) => fastForward(page, () => window.nearMiss.run.score > 0);

async function quit(page) {
  await page.keyboard.press('Escape');
  await choose(page, 'Quit');
  await waitForScreen(page, 'results');
}

test('closing the page mid-run keeps a new best score', async ({ page, context }) => {
  await openGame(page, CLASSIC);
  await score(page);
  const before = (await runOf(page)).score;
  await page.close({ runBeforeUnload: true });
  const reopened = await context.newPage();
  await openGame(reopened);
  await expect
    .poll(async () => (await saveOf(reopened))?.records.comets.classic[0]?.score)
    .toBeGreaterThanOrEqual(before);
});

test('the title offers a closed run from the start of its last wave, and its record is marked', async ({
  page,
}) => {
  await plantSave(page, saveAt('comets', 0, { seed: 8, score: 500 }));
  await openGame(page);
  await choose(page, 'Continue');
  await fastForward(page, () => window.nearMiss.run.section === 1);
  const [{ score, lives }] = (await saveOf(page)).unfinished;
  await openGame(page);
  expect(await textOf(page)).toContain('Comets, wave 2');
  const continued = await page.evaluate(() => {
    dispatchEvent(new KeyboardEvent('keydown', { code: 'Enter' }));
    dispatchEvent(new KeyboardEvent('keyup', { code: 'Enter' }));
    return window.nearMiss.run;
  });
  expect(continued).toMatchObject({ seed: 8, section: 1, score, lives });
  await quit(page);
  await choose(page, 'Title', 'Records');
  expect(await textOf(page)).toContain('continued');
});

test('reloading a link mid-run offers that run, while opening the link afresh starts it again', async ({
  page,
}) => {
  await openGame(page, '?stage=comets&seed=8');
  await fastForward(page, () => window.nearMiss.run.section === 1);
  await page.reload();
  await page.waitForFunction(() => window.nearMiss);
  expect(await textOf(page)).toContain('Comets, wave 2');
  await openGame(page, '?stage=comets&seed=8&again');
  expect(await runOf(page)).toMatchObject({ seed: 8, section: 0 });
});

test('only a boss that has been reached can be practised, and practice stores nothing', async ({ page }) => {
  const save = fullSave();
  save.records.comets.reached = BOSSES[0].section;
  await plantSave(page, save);
  await openGame(page);
  await choose(page, 'Play', 'Practice', BOSSES[1].name);
  await waitForScreen(page, 'practice');
  await choose(page, BOSSES[0].name);
  expect((await runOf(page)).section).toBe(BOSSES[0].section);
  await fastForward(page, () => window.nearMiss.run.over);
  await waitForScreen(page, 'results');
  expect(await saveOf(page)).toEqual(save);
});

test('a damaged save is set aside unchanged, with a notice', async ({ page }) => {
  await plantSave(page, '{"version":1,"rec');
  await openGame(page);
  await expect.poll(() => textOf(page)).toContain('Your save was damaged');
  expect(await stored(page, 'near-miss-damaged')).toBe('{"version":1,"rec');
});

test('a save from a newer version is never overwritten', async ({ page }) => {
  await plantSave(page, '{"version":99}');
  await openGame(page, CLASSIC);
  await score(page);
  await quit(page);
  await expect.poll(() => textOf(page)).toContain('newer version');
  expect(await stored(page, 'near-miss')).toBe('{"version":99}');
});

const BROKEN_STORAGE = {
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  full: () => {
    for (let size = 2 ** 22, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(`${key++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
};

for (const [state, sabotage] of Object.entries(BROKEN_STORAGE)) {
  test(`with storage ${state}, the game plays on and says that it cannot save`, async ({ page }) => {
    await page.addInitScript(sabotage);
    await openGame(page, CLASSIC);
    await score(page);
    await waitForSteps(page, 5);
    await quit(page);
    await expect.poll(() => textOf(page)).toContain('cannot save');
  });
}

test('two tabs never erase each other’s records', async ({ page, context }) => {
  const other = await context.newPage();
  await openGame(page, CLASSIC);
  await openGame(other, '?stage=ridge&mode=classic');
  await score(other);
  await quit(other);
  await score(page);
  await quit(page);
  await expect
    .poll(async () => Object.values((await saveOf(page)).records).map(({ classic }) => classic.length))
    .toEqual([1, 1]);
});
