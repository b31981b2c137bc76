/** The debrief, and the ways on from it: Watch with both runs, and Try it from here. */

import { createBot } from '../../src/bots/index.ts';
import { seek } from '../../src/game/driver.ts';
import { Button, hashRun } from '../../src/game/index.ts';
import { fitGamepadPorts, PAD } from '../support/devices.ts';
import { onScreen } from '../support/fingers.ts';
import { openStill, playFrames } from '../support/frames.ts';
import {
  choose,
  expect,
  fastForward,
  giveUp,
  labelsOf,
  openGame,
  rest,
  runOf,
  test,
  textOf,
  waitForScreen,
} from '../support/page.ts';
import { pressButtons, recordRun } from '../support/recordings.ts';

const RIVAL = recordRun({ stage: 'ridge', mode: 'arcade', seed: 5 }, 1200);

const said = (page) => page.getByRole('status');
const storage = (page) => page.evaluate(() => ({ ...localStorage }));
const placeOf = (page, key) => page.evaluate(`nearMiss.phaser.scene.getScene('${key}').place.from`);

async function openCard(page) {
  await openStill(page, `#replay=${RIVAL.text}`);
  await fastForward(page, () => window.nearMiss.screen === 'course');
}

async function chooseAndWait(page, label, screen) {
  await choose(page, label);
  await fastForward(page, `() => window.nearMiss.screen === '${screen}'`);
}

test('far kills are counted on the results, and the debrief names them as the cause', async ({ page }) => {
  const { tape } = recordRun({ stage: 'comets', mode: 'arcade', seed: 2 }, 1200, createBot('careful', 2));
  const far = tape.marks.filter(({ kind }) => kind === 'far').length;
  await openStill(page, '?stage=comets&seed=2');
  await pressButtons(page, tape.buttons);
  await page.keyboard.press('Escape');
  await giveUp(page);
  expect(await textOf(page)).toContain(`${far} FAR`);
  await chooseAndWait(page, 'Debrief', 'debrief');
  await expect(said(page)).toContainText(new RegExp(`${far} of \\d+ comets burnt outside the ring`));
  await page.keyboard.press('Escape');
  await waitForScreen(page, 'results');
});

test('in Classic, Debrief says why there is none', async ({ page }) => {
  await openGame(page, '?stage=comets&mode=classic&seed=5');
  await page.keyboard.press('Escape');
  await giveUp(page);
  await choose(page, 'Debrief');
  await expect(said(page)).toContainText('Classic has no near misses');
  await waitForScreen(page, 'results');
});

test('a lost trial offers its debrief on Right', async ({ page }) => {
  await openGame(page, '?trial=first-light');
  await fastForward(page, () => window.nearMiss.run.over);
  await rest(page);
  await page.keyboard.press('ArrowRight');
  await waitForScreen(page, 'debrief');
});

test("a board's row opens its debrief on Right, and on a tap at its end", async ({ page }) => {
  await openCard(page);
  await choose(page, 'Board');
  await page.keyboard.press('ArrowRight');
  await fastForward(page, () => window.nearMiss.screen === 'debrief');
  await page.keyboard.press('Escape');
  const { x, y } = await onScreen(page, 218, 56);
  await page.mouse.click(x, y);
  await fastForward(page, () => window.nearMiss.screen === 'debrief');
  await expect(said(page)).toContainText(RIVAL.run.score.toLocaleString('en'));
});

test('after a lost race, the debrief has both scores, and a place opens Watch with the rival', async ({
  page,
}) => {
  await openCard(page);
  await chooseAndWait(page, 'Race', 'results');
  const { score, steps } = await runOf(page);
  await chooseAndWait(page, 'Debrief', 'debrief');
  await expect(said(page)).toContainText(`You ${score}. Anonymous ${RIVAL.run.score.toLocaleString('en')}`);
  await page.keyboard.press('Enter');
  await waitForScreen(page, 'watch');
  const shown = await page.evaluate(() => window.nearMiss.ghost.steps);
  expect([shown > 0, shown < steps]).toEqual([true, true]);
  expect(await textOf(page)).toMatch(/[↑↓] [+−][\d,]+ vs Anonymous/);
});

test('Try it from here starts at that very state, starts again on one press, and stores nothing', async ({
  page,
}) => {
  await openCard(page);
  await chooseAndWait(page, 'Debrief', 'debrief');
  const before = await storage(page);
  await choose(page, 'Try it from here');
  await waitForScreen(page, 'play');
  const start = hashRun(seek(RIVAL.tape, await placeOf(page, 'try')).run);
  expect(hashRun(await runOf(page))).toBe(start);
  await page.keyboard.down('ArrowDown');
  await fastForward(page, () => window.nearMiss.run.over);
  expect((await runOf(page)).held).toBe(Button.Down);
  await page.keyboard.up('ArrowDown');
  await rest(page);
  await page.keyboard.press('Space');
  expect(hashRun(await runOf(page))).toBe(start);
  expect((await playFrames(page, 20)).at(-1).steps).toBeGreaterThan(await placeOf(page, 'try'));
  await page.keyboard.press('Escape');
  await waitForScreen(page, 'debrief');
  expect(await storage(page)).toEqual(before);
});

test("Watch presses the console's buttons, and shows its tools when paused", async ({ page }) => {
  const step = RIVAL.tape.buttons.findIndex((held, i) => i > 200 && held === (Button.Up | Button.Right)) + 1;
  await openCard(page);
  await chooseAndWait(page, 'Watch', 'watch');
  await fastForward(page, `() => window.nearMiss.ghost.steps === ${step}`);
  expect(await textOf(page)).not.toContain('Jump');
  await page.keyboard.press('Enter');
  await playFrames(page, 2);
  const down = await page
    .locator('[data-button].down')
    .evaluateAll((all) => all.map((each) => each.dataset.button));
  expect(down.sort()).toEqual(['right', 'up']);
  expect(await textOf(page)).toContain('Jump');
  await page.keyboard.press('Escape');
  await expect(page.locator('[data-button].down')).toHaveCount(0);
});

test('as Watch plays, its tools show only when they are reached for', async ({ page }) => {
  async function showsToolsAfter(key, frames = 1) {
    if (key) await page.keyboard.press(key);
    await playFrames(page, frames);
    return (await textOf(page)).includes('1×');
  }
  await openCard(page);
  await chooseAndWait(page, 'Watch', 'watch');
  expect(await showsToolsAfter()).toBe(false);
  expect(await showsToolsAfter('ArrowRight')).toBe(false);
  expect(await showsToolsAfter('ArrowDown')).toBe(true);
  expect(await showsToolsAfter(undefined, 125)).toBe(false);
  expect(await showsToolsAfter('Enter', 125)).toBe(true);
  expect(await showsToolsAfter('Enter')).toBe(false);
});

test('a gamepad goes from the debrief to a try, to Watch and a clip, and back', async ({ page }) => {
  const plugIn = await fitGamepadPorts(page);
  await openCard(page);
  await chooseAndWait(page, 'Debrief', 'debrief');
  const pad = await plugIn();
  async function reach(screen, ...buttons) {
    await rest(page);
    await pad.tap(...buttons);
    await page.waitForFunction((name) => {
      window.nearMiss.phaser.headlessStep(0, 1000 / 60);
      return window.nearMiss.screen === name;
    }, screen);
  }
  await reach('play', PAD.right, PAD.a);
  await reach('debrief', PAD.b);
  await reach('watch', PAD.left, PAD.a);
  await reach('clip', PAD.up, PAD.up, PAD.a);
  const again = page.waitForEvent('download');
  await reach('clip', PAD.a);
  expect((await again).suggestedFilename()).toBe(`near-miss-ridge-${RIVAL.run.score}.gif`);
  await reach('watch', PAD.b);
  await reach('debrief', PAD.b);
});

test("the timeline leaves Ridge's razor plate in sight", async ({ page }) => {
  const razor = RIVAL.tape.marks.find(({ kind }) => kind === 'razor');
  await openCard(page);
  await chooseAndWait(page, 'Watch', 'watch');
  await fastForward(page, `() => window.nearMiss.ghost.steps === ${razor.step}`);
  await page.keyboard.press('Enter');
  await playFrames(page, 2);
  const labels = await labelsOf(page);
  const [plate, time] = [/^RAZOR/, /^0:\d\d$/].map((words) => labels.find(({ text }) => words.test(text)));
  expect(plate.y).toBeGreaterThanOrEqual(time.y + 11);
  expect(labels.filter(({ y }) => y >= plate.y).map(({ text }) => text)).toEqual([
    plate.text,
    razor.points.toLocaleString('en'),
  ]);
});
