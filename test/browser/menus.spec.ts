/** Every menu: its look in each palette, and its ways in by keys, touch and gamepad. */

import { PALETTE_NAMES } from '../../src/art/palette.ts';
import { TRIALS } from '../../src/game/index.ts';
import { dailySeed } from '../../src/progress/daily.ts';
import { trialName } from '../../src/words/rules.ts';
import { fitGamepadPorts, PAD } from '../support/devices.ts';
import { createFingers, PHONE } from '../support/fingers.ts';
import {
  choose,
  chosenLabel,
  expect,
  fullSave,
  giveUp,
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
import { heavySave, waitingRun } from '../support/saves.ts';

/** The rows that lead from the title to each screen, for `crowdedSave`. */
const ROUTES = {
  title: [],
  waiting: ['7 more'],
  stages: ['Play'],
  trials: ['Trials'],
  course: ['Trials', trialName(TRIALS[0])],
  board: ['Trials', trialName(TRIALS[0]), 'Board'],
  calendar: ['Play', 'Calendar'],
  practice: ['Play', 'Practice'],
  help: ['How to play'],
  records: ['Records'],
  scores: ['Records', 'Arcade'],
  rivals: ['Rivals'],
  settings: ['Settings'],
  keys: ['Settings', 'Keys…'],
};

/** Something on every screen, with the longest figures. */
function crowdedSave(palette = 'colour') {
  const { settings, medals } = fullSave({ palette });
  const unfinished = Array.from({ length: 8 }, (_, i) =>
    waitingRun(4_294_967_280 + i, { score: 1_234_567, section: 11 }),
  );
  return { ...heavySave(new Date().toISOString()), settings, medals, unfinished };
}

for (const palette of PALETTE_NAMES) {
  test(`in the ${palette} palette, every screen keeps to its colours`, async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await plantSave(page, crowdedSave(palette));
    await openGame(page);
    async function check(screen) {
      await waitForScreen(page, screen);
      expect(await strayColours(page, palette), screen).toEqual([]);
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
    await giveUp(page);
    await check('results');
  });
}

test('in every menu Down reaches each row, and each is announced label first', async ({ page }) => {
  await plantSave(page, crowdedSave());
  await openGame(page);
  const rowCounts = {
    title: 11,
    waiting: 8,
    stages: 6,
    trials: 14,
    course: 9,
    board: 4,
    calendar: 35,
    records: 18,
    settings: 14,
  };
  for (const [screen, count] of Object.entries(rowCounts)) {
    await choose(page, ...ROUTES[screen]);
    const heard = await page.evaluate((presses) => {
      const menu = window.nearMiss.phaser.scene.getScenes(true).findLast((scene) => scene.chosenRow);
      return Array.from({ length: presses }, () => {
        for (const type of ['keydown', 'keyup'])
          dispatchEvent(new KeyboardEvent(type, { code: 'ArrowDown' }));
        return [menu.chosenRow().label, document.querySelector('#announcer').textContent];
      });
    }, count + 1);
    expect(new Set(heard.map(([, words]) => words)).size, screen).toBe(count);
    expect(
      heard.filter(([label, words]) => !words.startsWith(label)),
      screen,
    ).toEqual([]);
    for (const _ of ROUTES[screen]) await page.keyboard.press('Escape');
  }
});

test('a gamepad reaches a trial in the grid, and comes back out', async ({ page }) => {
  const plugIn = await fitGamepadPorts(page);
  await plantSave(page, fullSave());
  await openGame(page);
  const pad = await plugIn();
  await pad.tap(PAD.down, PAD.a, PAD.down, PAD.a, PAD.right, PAD.down);
  expect(await chosenLabel(page)).toBe(trialName(TRIALS[5]));
  await pad.tap(PAD.a, PAD.b, PAD.a, PAD.right);
  await waitForScreen(page, 'trials');
  await pad.tap(PAD.a);
  expect(await runOf(page)).toMatchObject({ mode: 'trial', trial: TRIALS[1].id });
});

test('no row of the title moves when Install is offered', async ({ page }) => {
  await plantSave(page, fullSave());
  await openGame(page);
  await moveTo(page, 'Settings');
  const rows = async () =>
    (await labelsOf(page)).filter(({ text }) => /^(Continue|Play|Rivals|Settings|▶)$/.test(text));
  const before = await rows();
  await page.evaluate(() => dispatchEvent(new Event('beforeinstallprompt')));
  await expect.poll(() => textOf(page)).toContain('Install');
  expect([before.length, await rows()]).toEqual([5, before]);
});

test('How to play tells of steering the laser only for Arcade', async ({ page }) => {
  await openGame(page);
  await choose(page, 'How to play');
  await expect(page.getByRole('status')).toContainText(/^How to play Comets Arcade\..*steer/);
  await page.keyboard.press('ArrowLeft');
  await expect(page.getByRole('status')).toContainText(
    /^How to play Classic and the Lab\..*Nothing else steers it/,
  );
});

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

test('at half speed a frame plays half a step, and the record is an assisted one', async ({ page }) => {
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
  await choose(page, 'Records', 'Classic');
  expect(await textOf(page)).toMatch(/Assisted.*50% speed/);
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

  test('the daily challenge follows the player’s own date', async ({ page }) => {
    await page.clock.setFixedTime('2027-03-04T23:30:00Z');
    await openGame(page);
    await choose(page, 'Play', 'Daily');
    expect((await runOf(page)).seed).toBe(dailySeed('comets', '2027-03-05'));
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
    await tapText('Records');
    await tapText('RIDGE');
    await expect(page.getByRole('status')).toContainText('Records: Ridge');
    await tapText('←');
    await tapText('Modes');
    await tapText('COMETS');
    await tapText('Calendar');
    await tapText('←');
    await tapText('RIDGE');
    await tapText('Trials');
    await tapText('NEW');
    expect(await runOf(page)).toMatchObject({ trial: TRIALS.find(({ stage }) => stage === 'ridge').id });
  });

  test('Keys names the shell’s Back, not Escape, and Back ends the wait for a key', async ({ page }) => {
    await openGame(page);
    await choose(page, 'Settings', 'Keys…');
    const fingers = await createFingers(page);
    await fingers.tap('fire');
    expect(await textOf(page)).toContain('BACK leaves it as it is.');
    await fingers.tap('back');
    await waitForScreen(page, 'keys');
    expect(await textOf(page)).not.toMatch(/Press a key…|Escape leaves/);
  });
});
