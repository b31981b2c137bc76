import { colourOf } from '../../src/art/palette.ts';
import { shapesOf } from '../../src/game/index.ts';
import { dailySeed } from '../../src/progress/daily.ts';
import { decodeReplay, findReplays, MAX_STEPS, verifyReplay } from '../../src/replay/index.ts';
import { SCORECARD } from '../../src/views/scorecard.ts';
import { STAGE_VIEWS } from '../../src/views/stages.ts';
import { t } from '../../src/words/index.ts';
import { adviceWords } from '../../src/words/rules.ts';
import { holdTime, openStill, passTime } from '../support/frames.ts';
import {
  choose,
  expect,
  fastForward,
  fullSave,
  giveUp,
  moveTo,
  nextFrame,
  openGame,
  plantSave,
  runOf,
  saveOf,
  screenOf,
  test,
  textOf,
  waitForScreen,
  waitForSteps,
} from '../support/page.ts';
import { pressButtons, recordMedal } from '../support/recordings.ts';

async function lose(page) {
  await fastForward(page, () => window.nearMiss.run.over);
  await waitForScreen(page, 'results');
}

async function quit(page) {
  await page.keyboard.press('Escape');
  await giveUp(page);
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

test('after a loss, Fire counts only once it has rested, and the results that it left can be opened again', async ({
  page,
}) => {
  await openGame(page, '?stage=comets&seed=5');
  await holdTime(page);
  await lose(page);
  const score = `Score ${(await runOf(page)).score.toLocaleString('en')}`;
  for (const wait of [100, 333, 600, 900, 900, 1010]) {
    expect(await screenOf(page)).toBe('results');
    await passTime(page, wait);
    await page.keyboard.press('Space');
  }
  expect(await runOf(page)).toMatchObject({ seed: 5, over: false });

  await page.keyboard.press('Escape');
  await choose(page, 'Last results');
  await expect(page.getByRole('status')).toContainText(score);
  await page.keyboard.press('Escape');
  expect(await screenOf(page)).toBe('pause');
  await choose(page, 'Last results', 'Title', 'Last results');
  await expect(page.getByRole('status')).toContainText(score);
});

test('new medals have their names, and give way to the close-up', async ({ page }) => {
  await openStill(page, '?stage=comets&seed=5');
  await pressButtons(page, recordMedal('close-shave').tape.buttons);
  await page.evaluate(() => window.nearMiss.phaser.loop.wake());
  await lose(page);
  const [won] = (await saveOf(page)).medals;
  const name = t(`medal.${won}.name`);
  await expect(page.getByRole('status')).toContainText(`New medal: ${name}`);
  await expect.poll(() => textOf(page)).toContain(name);
  await moveTo(page, 'Close-up');
  await expect.poll(() => textOf(page)).toContain('CONTACT');
  expect(await textOf(page)).not.toContain(name);
});

for (const stage of ['comets', 'ridge']) {
  test(`a lost run of ${stage} gets its grades and advice, a close-up on one press, and no Continue`, async ({
    page,
  }) => {
    await openGame(page, `?stage=${stage}&seed=5`);
    await lose(page);
    const run = await runOf(page);
    await expect(page.getByRole('status')).toContainText(`Score ${run.score.toLocaleString('en')}`);
    await moveTo(page, 'Retry');
    expect(await textOf(page)).toContain(adviceWords(run));
    expect(await textOf(page)).toContain(
      `${run.grades.near} NEAR ${run.grades.close} CLOSE ${run.grades.razor} RAZOR`,
    );
    await page.keyboard.press('ArrowUp');
    await expect.poll(() => textOf(page)).toContain('CONTACT');
    const { row, colour } = await shownAt(
      page,
      run,
      shapesOf(run).find(({ kind }) => kind === 'contact').point,
    );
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
  test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

  test.beforeEach(({ page }) => plantSave(page, fullSave({ name: 'Ann' })));

  async function shared(page) {
    await choose(page, 'Share');
    await expect.poll(() => textOf(page)).toContain('copied');
    const text = await page.evaluate(() => navigator.clipboard.readText());
    return { text, run: verifyReplay(decodeReplay([...findReplays(text)][0])) };
  }

  test("the daily's line has its day and a strip of symbols, and its link holds the run", async ({
    page,
  }) => {
    const today = '2027-03-04T12:00:00.000Z';
    await page.clock.setFixedTime(today);
    await openGame(page, `?stage=comets&seed=${dailySeed('comets', '2027-03-04')}`);
    await lose(page);
    const { text, run } = await shared(page);
    expect(run).toEqual(await runOf(page));
    expect(text).toMatch(
      new RegExp(`I scored ${run.score.toLocaleString('en')} in Near Miss, Comets daily.*4`),
    );
    expect(await textOf(page)).toMatch(/Comets daily.*Streak 1/i);
    expect([...text.split('\n')[1]]).toHaveLength(run.section + 1);
  });

  test('a run over two hours keeps its score, says that it has no replay, and shares its course', async ({
    page,
  }) => {
    await openGame(page, '?stage=comets&mode=classic&seed=5');
    await page.evaluate((steps) => Object.assign(window.nearMiss.run, { steps, score: 70 }), MAX_STEPS + 1);
    await quit(page);
    await choose(page, 'Watch');
    await expect(page.getByRole('status')).toContainText('has no replay');
    await choose(page, 'Share');
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toContain('?stage=comets&mode=classic&seed=5');
    expect((await saveOf(page)).records.comets.classic[0].score).toBeGreaterThanOrEqual(70);
  });

  test('practice says what it is, in play and in its line, and its link holds that very run', async ({
    page,
  }) => {
    await openGame(page);
    await choose(page, 'Play', 'Practice');
    await page.keyboard.press('Enter');
    await waitForSteps(page, 20);
    expect(await textOf(page)).toContain('PRACTICE');
    await quit(page);
    const { text, run } = await shared(page);
    expect(text).toContain('(practice)');
    expect(run).toEqual(await runOf(page));
  });
});

test('the run that has just ended can be watched, and Back returns to its results', async ({ page }) => {
  await openGame(page, '?stage=ridge&seed=5');
  await lose(page);
  await choose(page, 'Watch');
  await waitForScreen(page, 'watch');
  await fastForward(page, () => window.nearMiss.ghost.over);
  expect(await page.evaluate(() => window.nearMiss.ghost)).toEqual(await runOf(page));
  await page.keyboard.press('Escape');
  await waitForScreen(page, 'results');
});
