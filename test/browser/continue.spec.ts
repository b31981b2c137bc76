/** No reload, stray press or link costs a run: Continue gives back its very step. */

import { hashRun } from '../../src/game/index.ts';
import { decodeReplay } from '../../src/replay/index.ts';
import { createFingers, PHONE } from '../support/fingers.ts';
import { holdTime, openStill, passTime, playFrames } from '../support/frames.ts';
import {
  choose,
  chosenLabel,
  expect,
  fastForward,
  giveUp,
  labelsOf,
  moveTo,
  plantSave,
  runOf,
  saveAt,
  saveOf,
  saveWith,
  screenOf,
  test,
  textOf,
  waitForGame,
} from '../support/page.ts';
import { pressButtons, recordRun } from '../support/recordings.ts';

async function reload(page) {
  await page.reload();
  await waitForGame(page);
  await page.waitForFunction(() => !window.nearMiss.phaser.loop.running);
}

async function continueRun(page) {
  await choose(page, 'Continue');
  await fastForward(page, () => window.nearMiss.screen === 'play');
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Opens a run, and holds it still once it has something to lose. */
async function openScoring(page, stage = 'comets') {
  await openStill(page, `?stage=${stage}&seed=5`);
  await fastForward(page, () => window.nearMiss.run.score > 0 || window.nearMiss.run.steps >= 200);
  return runOf(page);
}

test('after a reload a run goes on from its very step, in its own stage, and counts in full', async ({
  page,
}) => {
  const { run, tape } = recordRun({ stage: 'ridge', mode: 'arcade', seed: 5 }, 1200);
  await openStill(page, '?stage=ridge&seed=5');
  await pressButtons(page, tape.buttons, 701);
  const before = await runOf(page);
  await reload(page);
  await continueRun(page);
  expect(await runOf(page)).toEqual(before);
  await pressButtons(page, tape.buttons);
  expect(hashRun(await runOf(page))).toBe(hashRun(run));
  await press(page, 'Escape');
  const { records, unfinished } = await saveOf(page);
  expect(records.ridge.arcade).toMatchObject([{ score: run.score, continued: false }]);
  expect([...decodeReplay(unfinished[0].recording.replay).buttons]).toEqual([...tape.buttons]);
  await reload(page);
  await choose(page, 'Daily');
  expect((await runOf(page)).stage).toBe('ridge');
});

test('a paused run that another tab has taken further says so, and Continue has the further one', async ({
  page,
  context,
}) => {
  const { steps } = await openScoring(page);
  await press(page, 'Escape');
  const other = await context.newPage();
  await openStill(other);
  await continueRun(other);
  await fastForward(other, `() => window.nearMiss.run.steps >= ${steps + 60}`);
  await press(other, 'Escape');
  await expect.poll(async () => (await saveOf(page)).unfinished[0].steps).toBe(steps + 60);

  await choose(page, 'Resume');
  expect(await screenOf(page)).toBe('title');
  await expect(page.getByRole('status')).toContainText('gone further in another tab');
  await continueRun(page);
  expect(await runOf(page)).toEqual(await runOf(other));
});

test('if the focus goes while Continue finds its place, the run waits in a pause', async ({ page }) => {
  const run = await openScoring(page);
  await reload(page);
  // On a clock that races, every job is a long one.
  await page.evaluate(() => {
    let now = performance.now();
    performance.now = () => (now += 50);
  });
  await choose(page, 'Continue');
  expect(await screenOf(page)).toBe('loading');
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  expect((await playFrames(page, 200)).at(-1)).toEqual(run);
  expect(await screenOf(page)).toBe('pause');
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
  /** Milliseconds between presses. The last is slow enough to be meant. */
  const RATES = [100, 333, 600, 900, 1100];
  const ROWS = ['Resume', 'Restart', 'X-ray', 'Settings', 'Quit'];

  /** Pauses the run and presses on, for each row and rate. `aim` takes a row's label, and returns the press. */
  async function expectNoHarm(page, aim) {
    const run = await openScoring(page);
    await holdTime(page);
    for (const [label, rate] of ROWS.flatMap((row) => RATES.map((each) => [row, each]))) {
      await press(page, 'KeyP');
      const pressAgain = await aim(label);
      for (let presses = 0; presses < 4 && (await screenOf(page)) === 'pause'; presses++) {
        await passTime(page, rate);
        await pressAgain();
      }
      const screen =
        rate < 1000 ? 'pause' : expect.stringMatching(label === 'Resume' ? /play/ : /play|pause|settings/);
      expect([await screenOf(page), await runOf(page)], `${label} every ${rate} ms`).toEqual([screen, run]);
      while ((await screenOf(page)) !== 'play') await press(page, 'Escape');
    }
  }

  test('loses no run to Fire on any of its rows, at any rate', async ({ page }) => {
    await expectNoHarm(page, async (label) => {
      await moveTo(page, label);
      return () => press(page, 'Space');
    });
  });

  test.describe('on a phone', () => {
    test.use(PHONE);

    test('loses no run to taps on any of its rows, at any rate', async ({ page }) => {
      const fingers = await createFingers(page);
      await expectNoHarm(page, async (label) => {
        const { x, y } = (await labelsOf(page)).find(({ text }) => text === label);
        return () => fingers.tapScreen(x + 4, y + 3);
      });
    });
  });

  test('takes no answer from a hand that is still flying', async ({ page }) => {
    const run = await openScoring(page, 'ridge');
    await holdTime(page);
    await press(page, 'KeyP', 'ArrowDown', 'Space', 'ArrowUp', 'Space');
    expect([await chosenLabel(page), await runOf(page)]).toEqual(['Resume', run]);
  });

  for (const row of ['Restart', 'Quit']) {
    test(`asks before ${row}, and Continue undoes it even so`, async ({ page }) => {
      const run = await openScoring(page);
      await press(page, 'KeyP');
      await choose(page, row);
      expect(await textOf(page)).toContain(`${row.toUpperCase()} THIS RUN?`);
      await press(page, 'Enter');
      expect([await chosenLabel(page), await runOf(page)]).toEqual(['Resume', run]);
      await giveUp(page, row);
      if (row === 'Restart') {
        await press(page, 'KeyP');
        await choose(page, 'Quit');
      }
      expect(await screenOf(page)).toBe('results');
      await press(page, 'Escape');
      await continueRun(page);
      expect(await runOf(page)).toEqual(run);
    });
  }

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
