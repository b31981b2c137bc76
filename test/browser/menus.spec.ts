import { PALETTE_NAMES } from '../../src/art/palette.ts';
import { dailySeed } from '../../src/progress/daily.ts';
import { createFingers, PHONE } from '../support/fingers.ts';
import {
  choose,
  expect,
  fullSave,
  labelsOf,
  moveTo,
  nextFrame,
  openGame,
  plantSave,
  runOf,
  saveOf,
  strayColours,
  test,
  textOf,
  waitForScreen,
  waitForSteps,
} from '../support/page.ts';

/** The rows that lead from the title to each screen. */
const ROUTES = {
  title: [],
  stages: ['Play'],
  practice: ['Play', 'Practice'],
  help: ['How to play'],
  lab: ['Lab'],
  records: ['Records'],
  medals: ['Medals'],
  settings: ['Settings'],
  keys: ['Settings', 'Keys…'],
};

for (const palette of PALETTE_NAMES) {
  test(`in the ${palette} palette, every screen keeps to its colours and its text fits`, async ({ page }) => {
    await plantSave(page, fullSave({ palette }));
    await openGame(page);
    async function check(screen) {
      await waitForScreen(page, screen);
      expect(await strayColours(page, palette), screen).toEqual([]);
      const clipped = (await labelsOf(page)).filter(({ x, width }) => x < 0 || x + width > 240);
      expect(clipped, screen).toEqual([]);
    }
    for (const [screen, route] of Object.entries(ROUTES)) {
      await choose(page, ...route);
      await check(screen);
      for (const _ of route) await page.keyboard.press('Escape');
    }
    await choose(page, 'Continue');
    await waitForSteps(page, 30);
    await check('play');
    await page.keyboard.press('Escape');
    await choose(page, 'X-ray');
    await check('pause');
    await choose(page, 'Quit');
    await check('results');
  });
}

test('a link starts its run, whatever its letter case', async ({ page }) => {
  await openGame(page, '?Stage=RIDGE&seed=42&other=1');
  await waitForScreen(page, 'play');
  expect(await runOf(page)).toMatchObject({ stage: 'ridge', mode: 'arcade', seed: 42 });
});

test('a bad link opens the title, which names the value as plain text', async ({ page }) => {
  await openGame(page, '?stage=<img src=x>');
  await waitForScreen(page, 'title');
  await expect.poll(() => textOf(page)).toContain('stage "<img src=x>"');
  await expect(page.getByRole('status')).toContainText('stage "<img src=x>"');
  await expect(page.locator('img')).toHaveCount(0);
});

test('nearMiss is read-only, and never shows the demo’s run', async ({ page }) => {
  await openGame(page);
  const seen = await page.evaluate(() => {
    Reflect.set(window.nearMiss, 'screen', 'play');
    return {
      screen: window.nearMiss.screen,
      run: window.nearMiss.run,
      demo: window.nearMiss.phaser.scene.isActive('demo'),
    };
  });
  expect(seen).toEqual({ screen: 'title', run: undefined, demo: true });
});

test('a new palette recolours a paused run at once, and is kept', async ({ page }) => {
  await openGame(page, '?stage=ridge&seed=1');
  await page.keyboard.press('Escape');
  await choose(page, 'Settings', 'Palette');
  await page.keyboard.press('Escape');
  await waitForScreen(page, 'pause');
  expect(await strayColours(page, 'lcd')).toEqual([]);
  await openGame(page);
  expect(await strayColours(page, 'lcd')).toEqual([]);
});

test('the title stands still for a system that asks for reduced motion, unless the player says otherwise', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openGame(page);
  const picture = async () => {
    for (let i = 0; i < 10; i++) await nextFrame(page);
    return page.evaluate(() => document.querySelector('canvas').toDataURL());
  };
  expect(await picture()).toBe(await picture());
  await choose(page, 'Settings', 'Motion', 'Motion');
  await page.keyboard.press('Escape');
  expect(await picture()).not.toBe(await picture());
});

test('at half speed a frame plays half a step, and the record is marked', async ({ page }) => {
  await openGame(page);
  await choose(page, 'Settings', 'Game speed');
  await openGame(page, '?stage=comets&mode=classic&seed=1');
  await waitForSteps(page);
  const steps = await page.evaluate(() => {
    const { phaser, run } = window.nearMiss;
    const before = run.steps;
    for (let frame = 0; frame < 600; frame++) phaser.headlessStep(0, 1000 / 60);
    return run.steps - before;
  });
  expect(steps).toBeGreaterThan(250);
  expect(steps).toBeLessThanOrEqual(301);
  await openGame(page);
  await choose(page, 'Records');
  expect(await textOf(page)).toContain('50% speed');
});

test('a key can be remapped, and put back', async ({ page }) => {
  await openGame(page);
  await choose(page, 'Settings', 'Keys…', 'Fire');
  await page.keyboard.press('KeyJ');
  expect((await saveOf(page)).settings.keys).toEqual({ fire: ['KeyJ'] });
  await moveTo(page, 'Reset to defaults');
  await page.keyboard.press('KeyJ');
  expect((await saveOf(page)).settings.keys).toEqual({});
});

test.describe('far from Greenwich', () => {
  test.use({ timezoneId: 'Pacific/Kiritimati' });

  test('the daily challenge follows the UTC date', async ({ page }) => {
    await page.clock.setFixedTime('2027-03-04T23:30:00Z');
    await openGame(page);
    await choose(page, 'Play', 'Daily challenge');
    expect((await runOf(page)).seed).toBe(dailySeed('comets', '2027-03-04'));
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('rows, values, stage cards and the arrow back can all be tapped', async ({ page }) => {
    await openGame(page);
    const fingers = await createFingers(page);
    async function tapText(wanted) {
      const { x, y } = (await labelsOf(page)).find(({ text }) => text === wanted);
      await fingers.tapScreen(x + 2, y + 3);
    }
    await tapText('Settings');
    await tapText('Game speed');
    await tapText('Music');
    await tapText('◀');
    await tapText('◀');
    expect((await saveOf(page)).settings).toMatchObject({ music: 3, speed: 100 });
    await tapText('←');
    await tapText('Play');
    await tapText('RIDGE');
    await tapText('Classic');
    expect(await runOf(page)).toMatchObject({ stage: 'ridge', mode: 'classic' });
  });
});
