import { readFileSync } from 'node:fs';
import { BOSSES } from '../../src/game/comets/index.ts';
import { readSave } from '../../src/progress/save.ts';
import { t } from '../../src/words/index.ts';
import {
  choose,
  expect,
  fastForward,
  fullSave,
  giveUp,
  openGame,
  plantSave,
  runOf,
  saveOf,
  saveWith,
  strayColours,
  test,
  textOf,
  waitForScreen,
  waitForSteps,
} from '../support/page.ts';
import { fixture, heavySave, waitingRun } from '../support/saves.ts';

const CLASSIC = '?stage=comets&mode=classic&seed=1';
const stored = (page, key) => page.evaluate((name) => localStorage.getItem(name), key);
const score = (page) => fastForward(page, () => window.nearMiss.run.score > 0);

function fillStorage() {
  for (let size = 2 ** 22, key = 0; size >= 1; ) {
    try {
      localStorage.setItem(`${key++}`, 'x'.repeat(size));
    } catch {
      size /= 2;
    }
  }
}

async function quit(page) {
  await page.keyboard.press('Escape');
  await giveUp(page);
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

test('a checkpoint from save 1 continues, and is listed with the assisted runs', async ({ page }) => {
  await plantSave(page, fixture(1));
  await openGame(page);
  await choose(page, 'Continue');
  await waitForSteps(page);
  expect(await runOf(page)).toMatchObject({ stage: 'ridge', seed: 0, section: 11, lives: 2 });
  await quit(page);
  expect(await textOf(page)).toMatch(/continued/);
  expect((await saveOf(page)).records.ridge.arcade).toMatchObject([
    { score: 31_337, rules: 1 },
    { continued: true, rules: 2 },
  ]);
});

test('where several runs wait, any of them can be picked, and the others wait on', async ({ page }) => {
  await plantSave(
    page,
    saveWith({ unfinished: [1, 2, 3].map((section) => waitingRun(section, { section })) }),
  );
  await openGame(page);
  await choose(page, '2 more', 'Ridge, section 3');
  await waitForSteps(page);
  expect(await runOf(page)).toMatchObject({ seed: 2, section: 2 });
  await quit(page);
  expect((await saveOf(page)).unfinished.map(({ seed }) => seed)).toEqual([2, 1, 3]);
});

test.describe('Back up and Restore', () => {
  async function restore(page, buffer) {
    const chooser = page.waitForEvent('filechooser');
    await choose(page, 'Restore');
    await (await chooser).setFiles({ name: 'save.txt', mimeType: 'text/plain', buffer });
  }

  test('a backup, saved again as UTF-16, restores everything in a new browser', async ({ page }) => {
    await plantSave(page, fixture(3));
    await openGame(page);
    const download = page.waitForEvent('download');
    await choose(page, 'Settings', 'Back up');
    const text = readFileSync(await (await download).path(), 'utf8');
    await page.evaluate(() => localStorage.clear());
    await openGame(page);
    await choose(page, 'Settings');
    await restore(page, Buffer.from(`\ufeff${text}`, 'utf16le'));
    await expect(page.getByRole('status')).toContainText('Restored');
    expect(await saveOf(page)).toEqual(readSave(fixture(3)));
    expect(await strayColours(page, 'lcd')).toEqual([]);
  });

  test('a file that cannot be restored is refused with its cause, and changes nothing', async ({ page }) => {
    await plantSave(page, fullSave());
    await openGame(page);
    await choose(page, 'Settings');
    for (const [text, cause] of [
      ['Dear all', 'not a Near Miss save'],
      [JSON.stringify({ ...fullSave(), version: 99 }), 'newer version'],
      [fixture(2).padEnd(5_000_001), 'over 5 MB'],
    ]) {
      await restore(page, Buffer.from(text));
      await expect(page.getByRole('status')).toContainText(cause);
    }
    expect(await saveOf(page)).toEqual(fullSave());
  });
});

test('in a full storage replays give way to a new score, and the player is told', async ({ page }) => {
  const save = heavySave();
  await plantSave(page, save);
  await page.addInitScript(fillStorage);
  await openGame(page, CLASSIC);
  await score(page);
  await quit(page);
  await expect.poll(() => textOf(page)).toContain('replays were dropped');
  const { daily, classic } = (await saveOf(page)).records.comets;
  expect(daily.map((run) => run.score)).toEqual(save.records.comets.daily.map((run) => run.score));
  expect([daily.some(({ replay }) => !replay), classic.some(({ seed }) => seed === 1)]).toEqual([true, true]);
});

test('only a boss that has been reached can be practised, and practice stores nothing', async ({ page }) => {
  const save = fullSave();
  save.records.comets.reached = BOSSES[0].section;
  await plantSave(page, save);
  await openGame(page);
  await choose(page, 'Play', 'Practice', t(`boss.${BOSSES[1].id}.name`));
  await waitForScreen(page, 'practice');
  await choose(page, t(`boss.${BOSSES[0].id}.name`));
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
  full: fillStorage,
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

test('a tab shows what another has played, and never erases it', async ({ page, context }) => {
  await openGame(page);
  const other = await context.newPage();
  await openGame(other, CLASSIC);
  await score(other);
  await other.keyboard.press('Escape');
  await expect.poll(() => textOf(page)).toContain('Comets Classic');
  await page.keyboard.press('KeyM');
  expect(await saveOf(page)).toMatchObject({ settings: { muted: true }, unfinished: [{ seed: 1 }] });
});
