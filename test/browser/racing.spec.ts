/** A replay's link, from its card through Race and Watch to the answer. */

import { seek } from '../../src/game/driver.ts';
import { hashRun } from '../../src/game/index.ts';
import { decodeReplay, decodeRuns, encodeReplay, MAX_STEPS } from '../../src/replay/index.ts';
import { fitMotor } from '../support/devices.ts';
import { createFingers, PHONE } from '../support/fingers.ts';
import { openStill, playFrames, screenOf } from '../support/frames.ts';
import {
  choose,
  chosenLabel,
  expect,
  fastForward,
  giveUp,
  openGame,
  plantSave,
  rest,
  runOf,
  saveOf,
  saveWith,
  test,
  textOf,
  waitForScreen,
} from '../support/page.ts';
import { pressButtons, recordRun } from '../support/recordings.ts';

const OPTIONS = { stage: 'comets', mode: 'arcade', seed: 5 };
const RIVAL = recordRun(OPTIONS, 3600);
const MARKS = RIVAL.tape.marks.filter(({ kind }) => kind === 'hit' || kind === 'razor');

const grouped = (number) => number.toLocaleString('en');
const ghostOf = (page) => page.evaluate(() => window.nearMiss.ghost);
const said = (page) => page.getByRole('status');

/** Opens the rival's card, with the frames in the test's hands. */
async function openCard(page) {
  await openStill(page, `#replay=${RIVAL.text}`);
  await fastForward(page, () => window.nearMiss.screen === 'course');
}

test.describe('the card', () => {
  test('a link with a full stop after it shows the verified score, once', async ({ page }) => {
    await openGame(page, `#replay=${RIVAL.text}).`);
    await waitForScreen(page, 'course');
    await expect(said(page)).toContainText(`Race, Against Anonymous: ${grouped(RIVAL.run.score)} ✓ Verified`);
    expect(await textOf(page)).toMatch(/COMETS ARCADE.*Race.*Watch/);
    expect(page.url()).not.toContain('replay');
    expect(await runOf(page)).toBeUndefined();
  });

  const refusals = [
    ['cut short', RIVAL.text.slice(0, -20)],
    ['false score', encodeReplay({ ...decodeReplay(RIVAL.text), score: RIVAL.run.score + 1 })],
  ];
  for (const [reason, text] of refusals) {
    test(`a replay is refused with a line that says "${reason}"`, async ({ page }) => {
      await openGame(page, `#replay=${text}`);
      await waitForScreen(page, 'title');
      await expect.poll(() => textOf(page)).toContain(reason);
    });
  }

  test('a link that arrives mid-run costs the run nothing', async ({ page }) => {
    await openStill(page, '?stage=ridge&seed=2');
    await fastForward(page, () => window.nearMiss.run.steps >= 30);
    const run = await runOf(page);
    await page.evaluate(() => location.assign('#replay=nonsense'));
    await waitForScreen(page, 'pause');
    await page.evaluate((text) => location.assign(`#replay=${text}`), RIVAL.text);
    await expect.poll(() => screenOf(page)).not.toBe('pause');
    await fastForward(page, () => window.nearMiss.screen === 'course');
    await page.keyboard.press('Escape');
    expect([await screenOf(page), await runOf(page)]).toEqual(['pause', run]);
  });

  test.describe('once the game is stored', () => {
    test.use({ serviceWorkers: 'allow' });

    test('it opens offline', async ({ page, context }) => {
      await openGame(page);
      await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
      await page.goto('about:blank');
      await context.setOffline(true);
      await openGame(page, `#replay=${RIVAL.text}`);
      await waitForScreen(page, 'course');
    });
  });

  test('a run of two hours is checked over many frames, and Back cancels', async ({ page }) => {
    const options = { stage: 'comets', mode: 'classic', seed: 1 };
    await openStill(
      page,
      `#replay=${encodeReplay({ options, buttons: new Uint8Array(MAX_STEPS), score: 1 })}`,
    );
    expect(await screenOf(page)).toBe('loading');
    await page.keyboard.press('Escape');
    expect(await screenOf(page)).toBe('title');
  });

  test('a run that starts part-way says so, and is raced as practice', async ({ page }) => {
    const from = { section: 4, score: 50_000, lives: 3 };
    await openGame(page, `#replay=${recordRun({ ...OPTIONS, from }, 100).text}`);
    await expect.poll(() => textOf(page)).toContain('Starts at wave 5 Points given 50,000');
    await choose(page, 'Race');
    await expect.poll(() => textOf(page)).toContain('PRACTICE');
    expect((await runOf(page)).section).toBe(4);
  });
});

test.describe('a race', () => {
  test('the ghost keeps step and changes nothing; results and Share give the margin', async ({
    page,
    context,
  }) => {
    const mine = recordRun(OPTIONS, 600, ({ steps }) => (steps % 100 === 50 ? 16 : 0));
    const margin = grouped(RIVAL.run.score - mine.run.score);
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    await openCard(page);
    await choose(page, 'Race');
    await pressButtons(page, mine.tape.buttons);
    const ghost = seek(RIVAL.tape, 600).run;
    expect([await runOf(page), await ghostOf(page)].map(hashRun)).toEqual([mine.run, ghost].map(hashRun));
    expect(await textOf(page)).toContain(grouped(Math.abs(mine.run.score - ghost.score)));

    await page.keyboard.press('Escape');
    await giveUp(page);
    await expect(said(page)).toContainText(`You lost to Anonymous by ${margin}`);
    await page.evaluate(() => window.nearMiss.phaser.loop.wake());
    await choose(page, 'Share', 'Skip');
    await expect.poll(() => textOf(page)).toContain('copied');
    const shared = await page.evaluate(() => navigator.clipboard.readText());
    expect(shared).toContain(`Anonymous wins by ${margin}.`);
    expect(decodeRuns(shared.split('#replay=')[1])).toEqual([{ ...decodeReplay(mine.text), speed: 100 }]);
  });

  test('Retry on a chosen seed races the best so far', async ({ page }) => {
    await openStill(page, '?stage=comets&seed=5');
    await pressButtons(page, RIVAL.tape.buttons, 900);
    expect(await ghostOf(page)).toBeUndefined();
    await page.keyboard.press('Escape');
    await giveUp(page, 'Restart');
    await fastForward(page, () => window.nearMiss.run.steps >= 500);
    expect(hashRun(await ghostOf(page))).toBe(hashRun(seek(RIVAL.tape, 500).run));
  });

  test('with ghosts off there is none, and the results still say who won', async ({ page }) => {
    await plantSave(page, saveWith({ settings: { ghosts: false } }));
    await openCard(page);
    await choose(page, 'Race');
    expect([await screenOf(page), await ghostOf(page)]).toEqual(['play', undefined]);
    await page.keyboard.press('Escape');
    await giveUp(page);
    await expect(said(page)).toContainText('You lost to Anonymous');
  });

  test('a razor is felt in the hand, but never one of the ghost', async ({ page }) => {
    const { step } = MARKS.find(({ kind }) => kind === 'razor');
    const pulses = () => page.evaluate(() => window.pulses.filter((length) => length === 30).length);
    await fitMotor(page);
    await openCard(page);
    await choose(page, 'Race');
    await pressButtons(page, RIVAL.tape.buttons, step - 1);
    expect(await pulses()).toBe(0);
    await pressButtons(page, RIVAL.tape.buttons, step);
    expect(await pulses()).toBe(1);
  });
});

test('a scrape is felt in the hand, once', async ({ page }) => {
  const pulses = await fitMotor(page);
  await openStill(page, '?stage=ridge&seed=3');
  await page.keyboard.press('KeyQ');
  await fastForward(page, () => window.nearMiss.run.scrapes > 0);
  expect((await pulses()).filter((length) => length === 50)).toHaveLength(1);
});

test.describe('watching', () => {
  const stepOf = async (page) => (await ghostOf(page)).steps;

  async function stepsIn(page, frames) {
    const before = await stepOf(page);
    await playFrames(page, frames);
    return (await stepOf(page)) - before;
  }

  async function use(page, tool, times = 1) {
    for (let tries = 0; (await chosenLabel(page)) !== tool && tries < 9; tries++)
      await page.keyboard.press('ArrowDown');
    for (let i = 0; i < times; i++) await page.keyboard.press('Space');
  }

  test('keys pause, step, change speed, jump between marks and show X-ray, and nothing is won', async ({
    page,
  }) => {
    await openCard(page);
    const save = await saveOf(page);
    await choose(page, 'Watch');
    await fastForward(page, () => window.nearMiss.screen === 'watch');
    await rest(page);
    expect(await stepsIn(page, 8)).toBe(8);
    await use(page, 'Slower', 3);
    expect(await stepsIn(page, 8)).toBe(2);
    await use(page, 'Faster', 5);
    expect(await stepsIn(page, 8)).toBe(32);
    await page.keyboard.press('Enter');
    expect(await stepsIn(page, 8)).toBe(0);

    const [first, second] = new Set(MARKS.map(({ step }) => step));
    for (const [key, step] of [
      ['ArrowRight', first],
      ['ArrowRight', second],
      ['ArrowLeft', first],
    ]) {
      await page.keyboard.press(key);
      expect(hashRun(await ghostOf(page))).toBe(hashRun(seek(RIVAL.tape, step).run));
    }
    await use(page, 'Step back', 3);
    await use(page, 'Step on');
    expect(hashRun(await ghostOf(page))).toBe(hashRun(seek(RIVAL.tape, first - 2).run));
    await use(page, 'X-ray');
    await expect(said(page)).toContainText('X-ray off');

    await page.keyboard.press('Enter');
    await fastForward(page, () => window.nearMiss.ghost.steps >= 3600 || window.nearMiss.ghost.over);
    await use(page, 'Play again', 0);
    await playFrames(page, 2);
    expect(await textOf(page)).toContain('Play again');
    await page.keyboard.press('ArrowLeft');
    await playFrames(page, 2);
    expect(await textOf(page)).not.toContain('Play again');
    await page.keyboard.press('Escape');
    expect([await screenOf(page), await saveOf(page), await runOf(page)]).toEqual([
      'course',
      save,
      undefined,
    ]);
  });

  test.describe('on a phone', () => {
    test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

    test('a finger pauses, seeks on the timeline, and uses the tools', async ({ page }) => {
      await openCard(page);
      const fingers = await createFingers(page);
      await fingers.tapScreen(120, 154);
      await fastForward(page, () => window.nearMiss.screen === 'watch');
      await rest(page);
      await fingers.tapScreen(120, 120);
      expect(await stepsIn(page, 5)).toBe(0);
      await fingers.tapScreen(114, 216);
      const middle = await stepOf(page);
      expect(middle / RIVAL.run.steps).toBeCloseTo(0.5, 1);
      await fingers.tapScreen(230, 93);
      expect(await stepOf(page)).toBe(middle - 1);
      await fingers.tapScreen(230, 213);
      expect(await screenOf(page)).toBe('course');
    });
  });
});
