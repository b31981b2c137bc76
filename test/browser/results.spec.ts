import {
  choose,
  expect,
  fastForward,
  nextFrame,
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

async function lose(page) {
  await fastForward(page, () => window.nearMiss.run.over);
  await waitForScreen(page, 'results');
}

/** Presses Fire this many milliseconds after the results open, by a clock that the test holds. */
async function pressAfter(page, milliseconds) {
  await page.evaluate((later) => {
    window.heldTime += later;
  }, milliseconds);
  await page.keyboard.press('Space');
}

test('after a loss, presses are ignored for half a second, and then one retries the same seed', async ({
  page,
}) => {
  await openGame(page, '?stage=comets&seed=5');
  await page.evaluate(() => {
    window.heldTime = performance.now();
    performance.now = () => window.heldTime;
  });
  await lose(page);
  await pressAfter(page, 500);
  expect(await page.evaluate(() => window.nearMiss.screen)).toBe('results');
  await pressAfter(page, 100);
  await waitForScreen(page, 'play');
  expect(await runOf(page)).toMatchObject({ seed: 5, over: false, score: 0 });
});

for (const stage of ['comets', 'ridge']) {
  test(`a lost run of ${stage} is replayed up to the contact, announced, and cannot be continued`, async ({
    page,
  }) => {
    await openGame(page, `?stage=${stage}&seed=5`);
    await lose(page);
    const run = await runOf(page);
    await expect(page.getByRole('status')).toContainText(`Score ${run.score.toLocaleString('en')}`);
    await expect.poll(() => textOf(page)).toContain('CONTACT');
    expect(await runOf(page)).toEqual(run);
    expect((await saveOf(page)).unfinished).toEqual([]);
  });

  for (const mode of ['arcade', 'classic']) {
    test(`X-ray draws over ${stage} ${mode}, and goes away again`, async ({ page }) => {
      await openGame(page, `?stage=${stage}&mode=${mode}&seed=5`);
      await waitForSteps(page, 20);
      await page.keyboard.press('Escape');
      const world = async () => {
        await nextFrame(page);
        return page.evaluate(() => window.nearMiss.phaser.textures.get('live').canvas.toDataURL());
      };
      const plain = await world();
      await choose(page, 'X-ray');
      expect(await world()).not.toBe(plain);
      await choose(page, 'X-ray');
      expect(await world()).toBe(plain);
    });
  }
}

test.describe('sharing', () => {
  async function shareAScore(page) {
    await plantSave(page, saveAt('ridge', 2, { seed: 77, score: 1234 }));
    await openGame(page);
    await choose(page, 'Continue');
    await page.keyboard.press('Escape');
    await choose(page, 'Quit', 'Share');
    return new URL('?stage=ridge&mode=arcade&seed=77', page.url()).href;
  }

  test('the share sheet gets the score and a link to the seed', async ({ page }) => {
    await page.addInitScript(() => {
      navigator.share = async (data) => {
        window.shared = data;
      };
    });
    const url = await shareAScore(page);
    await expect
      .poll(() => page.evaluate(() => window.shared))
      .toEqual({ text: expect.stringMatching(/1,2\d\d.*Ridge Arcade \(continued\)/), url });
  });

  test('without a share sheet, the line goes to the clipboard', async ({ page, context }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await page.addInitScript(() => delete Navigator.prototype.share);
    const url = await shareAScore(page);
    await expect.poll(() => textOf(page)).toContain('copied');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(url);
  });
});
