/** What takes the player away from a run, and what a long sitting does to the page. */

import { Button } from '../../src/game/index.ts';
import { STAGES } from '../../src/game/run.ts';
import { dailySeed } from '../../src/progress/daily.ts';
import { keyOf } from '../../src/progress/records.ts';
import { MOST_ENDED } from '../../src/progress/waiting.ts';
import { fitGamepadPorts, fitWakeLock, PAD, setTabHidden } from '../support/devices.ts';
import { createFingers, onControl, PHONE } from '../support/fingers.ts';
import { expectButtons, openRun, openStill, playFrames, screenOf } from '../support/frames.ts';
import { measureMemory } from '../support/memory.ts';
import {
  choose,
  expect,
  plantSave,
  rest,
  runOf,
  saveWith,
  test,
  textOf,
  waitForScreen,
} from '../support/page.ts';
import { entry, withDaily } from '../support/saves.ts';

test.use(PHONE);

async function turnPhone(page, width, height, screenOrientation) {
  const session = await page.context().newCDPSession(page);
  const metrics = { width, height, screenOrientation, deviceScaleFactor: 2, mobile: true };
  await session.send('Emulation.setDeviceMetricsOverride', metrics);
}

const INTERRUPTIONS = {
  blur: (page) => page.evaluate(() => document.body.appendChild(document.createElement('iframe')).focus()),
  'a hidden tab': (page) => setTabHidden(page, true),
  'a quarter turn': (page) => turnPhone(page, 844, 390, { type: 'landscapePrimary', angle: 90 }),
  'a half turn': (page) => turnPhone(page, 390, 844, { type: 'portraitSecondary', angle: 180 }),
  'an unplugged gamepad': (_, pad) => pad.unplug(),
};

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`${name} pauses the run and lets go of every key, finger and gamepad`, async ({ page }) => {
    const plugIn = await fitGamepadPorts(page);
    await openRun(page, 'ridge');
    const pad = await plugIn();
    await (await createFingers(page)).press(onControl(page, 'fire'));
    await page.keyboard.down('ArrowUp');
    await pad.hold(PAD.right);
    await expectButtons(page, Button.Fire | Button.Up | Button.Right);
    const before = await runOf(page);

    await interrupt(page, pad);
    await waitForScreen(page, 'pause');
    expect((await playFrames(page, 10)).at(-1)).toEqual(before);
    await expectButtons(page, 0);
    await expect(page.locator('.down')).toHaveCount(0);
  });
}

test('leaving full screen pauses the run', async ({ page }) => {
  await openRun(page, 'ridge');
  await page.keyboard.press('KeyF');
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  expect(await screenOf(page)).toBe('play');
  await page.evaluate(() => document.exitFullscreen());
  await waitForScreen(page, 'pause');
});

test('the Fire that chose Resume is not played, however long it is held', async ({ page }) => {
  await openRun(page, 'comets');
  await page.keyboard.press('Escape');
  await rest(page);
  await page.keyboard.down('Space');
  expect((await playFrames(page, 100)).at(-1)).toMatchObject({ heading: 1, held: 0 });
  await page.keyboard.up('Space');
  await playFrames(page);
  await page.keyboard.press('Space');
  expect((await playFrames(page, 10)).at(-1).heading).toBe(-1);
});

test('resuming counts in from 3, and a tap during the count is not played', async ({ page }) => {
  await openRun(page, 'comets');
  const before = await runOf(page);
  await setTabHidden(page, true);
  await setTabHidden(page, false);
  expect(await screenOf(page)).toBe('pause');
  await page.keyboard.press('Enter');
  for (const word of ['3', '2', '1']) {
    await page.keyboard.press('Space');
    expect((await playFrames(page, 12)).at(-1)).toEqual(before);
    expect((await textOf(page)).split(' ')).toContain(word);
    await playFrames(page, 12);
  }
  const after = await playFrames(page, 10);
  expect(after.at(-1).steps).toBeGreaterThan(before.steps);
  expect(after.filter((run) => run.heading !== before.heading)).toEqual([]);
});

test.describe('left open past midnight', () => {
  test.use({ timezoneId: 'America/Los_Angeles' });

  for (const [screen, rows, start] of [
    ['the title', [], 'Daily'],
    ['the calendar', ['Play', 'Calendar'], 'Today'],
  ]) {
    test(`${screen} gives up a streak that has ended, and starts the new day's daily`, async ({ page }) => {
      await plantSave(page, withDaily(saveWith(), 'comets', '2027-03-03', 10));
      await page.clock.setFixedTime('2027-03-04T23:59:00-08:00');
      await openStill(page);
      await choose(page, ...rows);
      const streak = /day 2 in a row|streak 1/i;
      expect(await textOf(page)).toMatch(streak);
      await page.clock.setFixedTime('2027-03-05T00:01:00-08:00');
      await playFrames(page);
      expect(await textOf(page)).not.toMatch(streak);
      await choose(page, start);
      expect((await runOf(page)).seed).toBe(dailySeed('comets', '2027-03-05'));
    });
  }
});

test('the display stays awake during play, and only then', async ({ page }) => {
  const locks = await fitWakeLock(page);
  await openStill(page);
  expect(await locks()).toBe(0);
  await choose(page, 'Play', 'Arcade');
  await expect.poll(locks).toBe(1);
  await setTabHidden(page, true);
  await setTabHidden(page, false);
  expect(await locks()).toBe(0);
  await choose(page, 'Resume');
  await expect.poll(locks).toBe(1);
  await page.keyboard.press('Escape');
  await expect.poll(locks).toBe(0);
});

test('a run from a link gets its wake lock at the first tap, where the browser wants one', async ({
  page,
}) => {
  const locks = await fitWakeLock(page, { needsTap: true });
  await openRun(page, 'ridge');
  expect(await locks()).toBe(0);
  await (await createFingers(page)).tap('up');
  await expect.poll(locks).toBe(1);
});

test('the game plays on where the wake lock and gamepads are refused', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.wakeLock.request = () => Promise.reject(new DOMException('Saving power', 'NotAllowedError'));
    navigator.getGamepads = () => {
      throw new DOMException('Disallowed by policy', 'SecurityError');
    };
  });
  await openRun(page, 'ridge');
  const [first, second] = await playFrames(page, 2);
  expect(second.steps).toBe(first.steps + 1);
});

/** Runs in the page: plays a little, pauses and chooses Restart, `times` over. Counts the runs begun. */
function restart(times) {
  const runs = new Set();
  const { phaser } = window.nearMiss;
  for (let i = 0; i < times; i++) {
    while (window.nearMiss.run.steps < 10) phaser.headlessStep(0, 100);
    phaser.step(0, 1000 / 60);
    for (const code of ['Escape', 'ArrowDown', 'Enter']) {
      for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code }));
    }
    runs.add(window.nearMiss.run);
  }
  return runs.size;
}

for (const stage of STAGES) {
  test(`after 100 restarts of ${stage}, listeners, textures and heap have not grown`, async ({ page }) => {
    // These restarts outrun real time, so sounds that are still playing would be counted.
    // The list of runs that are over is full already, as it grows until then.
    const ended = Array.from({ length: MOST_ENDED }, (_, i) =>
      keyOf(entry(1e9 + i, { date: '2020-01-01T00:00:00.000Z' })),
    );
    await plantSave(page, saveWith({ settings: { muted: true }, ended }));
    await openRun(page, stage, 'arcade');
    async function measureAfter(restarts) {
      expect(await page.evaluate(restart, restarts)).toBe(restarts);
      return measureMemory(page);
    }
    const before = await measureAfter(10);
    const after = await measureAfter(100);
    expect(after.counts).toEqual(before.counts);
    expect(after.bytes - before.bytes).toBeLessThan(5_000);
  });
}
