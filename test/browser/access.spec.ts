/** The settings as the handheld obeys them, what a screen reader gets, and a game that cannot run. */

import AxeBuilder from '@axe-core/playwright';
import { test as mayFail } from '@playwright/test';
import { Button } from '../../src/game/index.ts';
import { fitMotor } from '../support/devices.ts';
import { createFingers, onControl, PHONE } from '../support/fingers.ts';
import { expectButtons, openRun, openStill, playFrames } from '../support/frames.ts';
import {
  choose,
  expect,
  fastForward,
  moveTo,
  nextFrame,
  openGame,
  strayColours,
  test,
  waitForScreen,
} from '../support/page.ts';

async function expectNoViolation(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`)).toEqual([]);
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a press and a crash vibrate, until vibration is turned off', async ({ page }) => {
    const pulses = await fitMotor(page);
    async function dive() {
      await openRun(page, 'ridge');
      const thumb = await (await createFingers(page)).press(onControl(page, 'down'));
      await fastForward(page, () => window.nearMiss.run.crashes > 0);
      await thumb.lift();
      return pulses();
    }
    const [press, crash] = await dive();
    expect(press).toBeGreaterThan(0);
    expect(crash).toBeGreaterThan(press);
    await page.keyboard.press('Escape');
    await choose(page, 'Settings', 'Vibration');
    expect(await dive()).toEqual([]);
  });

  test('the left-handed layout swaps the d-pad and Fire at once, and left is still left', async ({
    page,
  }) => {
    await openStill(page);
    const fireIsLeft = async () => (await onControl(page, 'fire')).x < (await onControl(page, 'left')).x;
    expect(await fireIsLeft()).toBe(false);
    await choose(page, 'Settings', 'Layout');
    expect(await fireIsLeft()).toBe(true);
    await openRun(page, 'ridge');
    expect(await fireIsLeft()).toBe(true);
    await (await createFingers(page)).press(onControl(page, 'left'));
    await expectButtons(page, Button.Left);
    await expectNoViolation(page);
  });
});

test('each of the three palettes takes over the whole screen', async ({ page }) => {
  await openGame(page);
  await choose(page, 'Settings');
  for (const [was, now] of [
    ['colour', 'lcd'],
    ['lcd', 'contrast'],
    ['contrast', 'colour'],
  ]) {
    await choose(page, 'Palette');
    expect(await strayColours(page, now)).toEqual([]);
    expect(await strayColours(page, was)).not.toEqual([]);
  }
});

test('the shell stands still when the system reduces motion, unless the player overrules it', async ({
  page,
}) => {
  await openStill(page);
  const shell = page.locator('#console');
  await expect(shell).not.toContainClass('still');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(shell).toContainClass('still');
  await choose(page, 'Settings', 'Motion', 'Motion');
  await expect(shell).not.toContainClass('still');
});

test('a second plays 60, 30 or 45 steps, as the game speed says', async ({ page }) => {
  await openRun(page, 'ridge');
  for (const steps of [60, 30, 45]) {
    const runs = await playFrames(page, 161);
    expect(runs[160].steps - runs[100].steps).toBe(steps);
    await page.keyboard.press('Escape');
    await choose(page, 'Settings', 'Game speed');
    for (const key of ['Escape', 'Escape']) await page.keyboard.press(key);
  }
});

test('every control has a name, and can be worked by it without a pointer', async ({ page }) => {
  await openStill(page);
  const named = (name) => page.getByRole('button', { name, exact: true });
  for (const name of ['Up', 'Down', 'Left', 'Right', 'Fire', 'Start', 'Back']) {
    await expect(named(name)).toHaveAttribute('data-button', name.toLowerCase());
  }
  for (const name of ['Down', 'Fire']) await named(name).evaluate((button) => button.click());
  await waitForScreen(page, 'stages');
});

test('each kind of screen is announced, and axe finds no violation on it', async ({ page }) => {
  await openStill(page);
  const status = page.getByRole('status');
  await moveTo(page, 'How to play');
  await expect(status).toHaveText('How to play');
  for (const [keys, rows, words] of [
    [[], ['How to play'], /^How to play Comets Arcade\. \w+/],
    [['ArrowLeft'], ['Lab'], /^Lab, page 1 /],
    [['Escape', 'Escape'], [], /^Near Miss\. /],
    [[], ['Settings', 'Vibration'], /^Vibration, Off/],
    [['Escape'], ['Trials'], /^Comets trials\. .*First Light, new/i],
    [['Escape'], ['Modes', 'Calendar'], /^Comets daily\. Streak 0\. Today/],
    [['Escape'], ['Arcade'], /Get ready/],
    [['Escape'], [], /^Paused\. Resume/],
    [[], ['Quit'], /^Results\. .* Score 0\. .*Retry/],
  ]) {
    for (const key of keys) await page.keyboard.press(key);
    await choose(page, ...rows);
    await expect(status).toHaveText(words);
    await expectNoViolation(page);
  }
});

const script = (answer) => (page) => page.route('**/assets/index-*.js', answer);
const MISHAPS = {
  'its script does not arrive': [script((route) => route.abort()), /could not be loaded/],
  'the browser cannot read its script': [
    script((route) => route.fulfill({ contentType: 'text/javascript', body: 'let let' })),
    /SyntaxError/,
  ],
  'the browser has no canvas': [
    (page) => page.addInitScript('HTMLCanvasElement.prototype.getContext = () => null'),
    /canvas/i,
  ],
  'drawing a frame fails': [
    (page) =>
      page.addInitScript(`CanvasRenderingContext2D.prototype.setTransform = () => {
        throw new Error('Out of <b>memory</b>');
      }`),
    'Out of <b>memory</b>',
  ],
};

for (const [mishap, [arrange, cause]] of Object.entries(MISHAPS)) {
  mayFail(`when ${mishap}, the page says so`, async ({ page }) => {
    await arrange(page);
    await page.goto('./');
    await expect(page.getByRole('alert').getByText(cause)).toBeVisible();
    await expectNoViolation(page);
  });
}

mayFail('an error that the game survives is not shown', async ({ page }) => {
  await page.addInitScript(`addEventListener('DOMContentLoaded', () => reportError(new Error('Early')))`);
  await openGame(page);
  await page.evaluate(() => reportError(new Error('Late')));
  for (let frame = 0; frame < 4; frame++) await nextFrame(page);
  await expect(page.getByRole('alert')).toBeHidden();
});

mayFail.describe('with scripts off', () => {
  mayFail.use({ javaScriptEnabled: false });

  mayFail('the page says that it needs them', async ({ page }) => {
    await page.goto('./');
    await expect(page.locator('noscript p')).toBeVisible();
  });
});
