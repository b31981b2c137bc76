/** No reload, stray press or link costs a run: Continue gives back its very step. */

import { hashRun } from '../../src/game/index.ts';
import { MOST_WAITING } from '../../src/progress/waiting.ts';
import { decodeReplay } from '../../src/replay/index.ts';
import { openStill, screenOf } from '../support/frames.ts';
import {
  choose,
  chosenLabel,
  expect,
  fastForward,
  giveUp,
  labelsOf,
  plantSave,
  runOf,
  saveAt,
  saveOf,
  saveWith,
  test,
  textOf,
} from '../support/page.ts';
import { pressButtons, recordMedal, recordRun } from '../support/recordings.ts';

const storedSteps = async (page) =>
  decodeReplay((await saveOf(page)).unfinished[0].recording.replay).buttons.length;

async function reload(page) {
  await page.reload();
  await page.waitForFunction(() => window.nearMiss && !window.nearMiss.phaser.loop.running);
}

async function continueRun(page) {
  await choose(page, 'Continue');
  await fastForward(page, () => window.nearMiss.screen === 'play');
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Plays to step `cut`, reloads, and checks that Continue gives the same run. */
async function playAndReload(page, stage, buttons, cut) {
  await openStill(page, `?stage=${stage}&seed=5`);
  await pressButtons(page, buttons, cut);
  const before = await runOf(page);
  await reload(page);
  await continueRun(page);
  expect(await runOf(page)).toEqual(before);
}

test('a run goes on from its very step, and counts in full', async ({ page }) => {
  const { run, tape, text } = recordRun({ stage: 'ridge', mode: 'arcade', seed: 5 }, 1200);
  await playAndReload(page, 'ridge', tape.buttons, 701);
  await pressButtons(page, tape.buttons);
  expect(hashRun(await runOf(page))).toBe(hashRun(run));
  await press(page, 'Escape');
  expect((await saveOf(page)).records.ridge.arcade).toMatchObject([
    { score: run.score, continued: false, replay: text },
  ]);
});

test('a streak that is one kill short of its medal survives a reload', async ({ page }) => {
  const { tape } = recordMedal('close-shave');
  await playAndReload(page, 'comets', tape.buttons, tape.buttons.length - 1);
  expect((await saveOf(page)).medals).not.toContain('close-shave');
  await pressButtons(page, tape.buttons);
  expect((await saveOf(page)).medals).toContain('close-shave');
});

test('the recording is stored each second, and in the very step that loses a life', async ({ page }) => {
  await openStill(page, '?stage=ridge&seed=5');
  await fastForward(page, () => window.nearMiss.run.steps >= 60);
  await expect.poll(async () => (await saveOf(page))?.unfinished.length).toBe(1);
  expect(await storedSteps(page)).toBe(60);
  const lives = await page.evaluate(() => {
    while (window.nearMiss.run.lives === 3) window.nearMiss.phaser.headlessStep(0, 1000 / 60);
    return JSON.parse(localStorage.getItem('near-miss')).unfinished[0].lives;
  });
  expect(lives).toBe(2);
});

test('a damaged recording costs only its section', async ({ page }) => {
  const save = saveAt('comets', 3, { score: 700 });
  save.unfinished[0].recording = { mode: 'arcade', replay: 'nonsense', chosenSeed: false, continued: false };
  await plantSave(page, save);
  await openStill(page);
  await continueRun(page);
  expect(await runOf(page)).toMatchObject({ section: 3, score: 700, steps: 0 });
  await expect(page.getByRole('status')).toContainText('damaged');
});

test('a waiting run that has to make room is announced', async ({ page }) => {
  const [run] = saveAt('ridge', 3, { score: 4321 }).unfinished;
  const unfinished = Array.from({ length: MOST_WAITING }, (_, seed) => ({ ...run, seed }));
  await plantSave(page, saveWith({ unfinished }));
  await openStill(page, '?stage=comets&seed=5');
  await fastForward(page, () => window.nearMiss.run.score > 0);
  await press(page, 'Escape');
  await expect(page.getByRole('status')).toContainText('the oldest (Ridge, 4,321) has ended');
});

test.describe('a link', () => {
  test('is followed once: a reload after its run opens the title', async ({ page }) => {
    await openStill(page, '?stage=ridge&seed=5');
    expect(new URL(page.url()).search).toBe('');
    await fastForward(page, () => window.nearMiss.run.over);
    await reload(page);
    expect([await screenOf(page), await runOf(page)]).toEqual(['title', undefined]);
  });

  test('offers Continue where its run waits beyond the first section, also behind another', async ({
    page,
  }) => {
    const unfinished = [saveAt('comets', 2), saveAt('ridge', 3, { seed: 42 })].map(
      (save) => save.unfinished[0],
    );
    await plantSave(page, saveWith({ unfinished }));
    await openStill(page, '?stage=ridge&seed=42');
    expect([await screenOf(page), await chosenLabel(page)]).toEqual(['title', 'Continue']);
    await continueRun(page);
    expect(await runOf(page)).toMatchObject({ stage: 'ridge', seed: 42, section: 3 });
  });
});

test.describe('the pause menu', () => {
  for (const [row, move] of [
    ['Restart', 'ArrowDown'],
    ['Quit', 'ArrowUp'],
  ]) {
    test(`asks before ${row}, with the safe answer chosen`, async ({ page }) => {
      await openStill(page, '?stage=comets&seed=5');
      await fastForward(page, () => window.nearMiss.run.score > 0);
      const run = await runOf(page);
      await press(page, 'KeyP', move, 'Space');
      expect(await textOf(page)).toContain(`${row.toUpperCase()} THIS RUN?`);
      await press(page, 'Space');
      expect([await chosenLabel(page), await runOf(page)]).toEqual(['Resume', run]);
      expect(await storedSteps(page)).toBe(run.steps);
      await giveUp(page, row);
      expect((await saveOf(page)).unfinished).toEqual([]);
    });
  }

  test('does not ask when there is nothing to lose', async ({ page }) => {
    await openStill(page, '?stage=comets');
    await press(page, 'KeyP', 'ArrowUp', 'Space');
    expect(await screenOf(page)).toBe('results');
  });

  test("keeps the run's view, also through the settings", async ({ page }) => {
    const viewIsKept = () =>
      page.evaluate(() => window.nearMiss.phaser.scene.getScene('run').view === window.kept);
    await openStill(page, '?stage=comets&seed=5');
    await fastForward(page, () => window.nearMiss.run.steps >= 30);
    await page.evaluate(() => {
      window.kept = window.nearMiss.phaser.scene.getScene('run').view;
    });
    const shown = await textOf(page);
    await press(page, 'KeyP');
    await choose(page, 'Settings');
    await press(page, 'Escape', 'Escape');
    await fastForward(page, () => window.nearMiss.run.steps > 30);
    expect(await viewIsKept()).toBe(true);
    expect((await textOf(page)).split(' ').sort()).toEqual(shown.split(' ').sort());
  });

  test("leaves a boss's name and health in sight", async ({ page }) => {
    await plantSave(page, saveAt('comets', 4));
    await openStill(page);
    await continueRun(page);
    await fastForward(page, () => window.nearMiss.run.steps >= 240);
    await press(page, 'KeyP');
    const labels = await labelsOf(page);
    const [boss, heading] = [/TWINS|MACE|PRISM/i, /PAUSED/].map((name) =>
      labels.find(({ text }) => name.test(text)),
    );
    expect(boss.y + 20).toBeLessThan(heading.y - 6);
  });
});
