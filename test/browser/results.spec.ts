import { colourOf } from '../../src/art/palette.ts';
import { shapesOf } from '../../src/game/index.ts';
import { SCORECARD } from '../../src/views/scorecard.ts';
import { STAGE_VIEWS } from '../../src/views/stages.ts';
import { holdTime, passTime } from '../support/frames.ts';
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

/** Where a place in the run's world shows on the canvas, and the colour there. */
async function shownAt(page, run, { x, y }) {
  const camera = STAGE_VIEWS[run.stage].camera(run);
  await nextFrame(page);
  return page.evaluate(
    ([left, top]) => {
      const { scene, context } = window.nearMiss.phaser;
      const row = top - scene.getScenes(true)[0].cameras.main.scrollY;
      const [red, green, blue] = context.getImageData(left, row, 1, 1).data;
      return { row, colour: (red << 16) | (green << 8) | blue };
    },
    [x - camera.x, y - camera.y],
  );
}

/** A pixel of the player's tested shape. */
function onPlayer(run) {
  const { point, circle, polygon, at } = shapesOf(run).find(({ role }) => role === 'player');
  if (polygon) return { x: at.x + polygon.points[0].x, y: at.y + polygon.points[0].y };
  return point ?? { x: circle.x - circle.radius, y: circle.y };
}

/** Presses Fire this many milliseconds after the results open, by a clock that the test holds. */
async function pressAfter(page, milliseconds) {
  await passTime(page, milliseconds);
  await page.keyboard.press('Space');
}

test('after a loss, presses are ignored for half a second, and then one retries the same seed', async ({
  page,
}) => {
  await openGame(page, '?stage=comets&seed=5');
  await holdTime(page);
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
    const { row, colour } = await shownAt(page, run, shapesOf(run).at(-1).point);
    expect(colour).toBe(colourOf('w', 'colour'));
    expect(row).toBeLessThan(SCORECARD.y);
    expect(await runOf(page)).toEqual(run);
    expect((await saveOf(page)).unfinished).toEqual([]);
  });

  for (const mode of ['arcade', 'classic']) {
    test(`X-ray traces the player in ${stage} ${mode}, and goes away again`, async ({ page }) => {
      await openGame(page, `?stage=${stage}&mode=${mode}&seed=5`);
      await waitForSteps(page, 20);
      await page.keyboard.press('Escape');
      const run = await runOf(page);
      const isTraced = async () =>
        (await shownAt(page, run, onPlayer(run))).colour === colourOf('D', 'colour');
      await choose(page, 'X-ray');
      expect(await isTraced()).toBe(true);
      await choose(page, 'X-ray');
      expect(await isTraced()).toBe(false);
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
