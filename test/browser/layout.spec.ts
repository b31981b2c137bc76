/** The shell as a browser lays it out, and the screen's pixels as a display shows them. */

import { chromium } from '@playwright/test';
import { PNG } from 'pngjs';
import { chromiumOptions } from '../../src/tools/chromium.ts';
import { overlaps, within } from '../support/boxes.ts';
import { PHONE } from '../support/fingers.ts';
import { openStill } from '../support/frames.ts';
import { expect, plantSave, saveWith, test } from '../support/page.ts';

const UPRIGHT = { top: 47, bottom: 34 };
const SIDEWAYS = { left: 47, right: 47, bottom: 21 };

/** Gives the page a size and a notch, and checks the promises that hold at any size. */
async function checkLayout(page, session, [width, height, side, insets = {}]) {
  const { top = 0, right = 0, bottom = 0, left = 0 } = insets;
  const safe = { x: left, y: top, width: width - left - right, height: height - top - bottom };
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { top, right, bottom, left } });
  await page.setViewportSize({ width, height });
  await expect(async () => {
    const { screen, covered, ...controls } = await page.evaluate(() => {
      const buttons = [...document.querySelectorAll('[data-button]')];
      const boxOf = (element) => element.getBoundingClientRect().toJSON();
      const onTop = (button, { x, y, width, height }) =>
        button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      return {
        ...Object.fromEntries(buttons.map((button) => [button.dataset.button, boxOf(button)])),
        screen: boxOf(document.querySelector('canvas')),
        covered: buttons.filter((button) => !onTop(button, boxOf(button))).length,
      };
    });
    expect([screen.width, screen.height, covered]).toEqual([side, side, 0]);
    expect(within(screen, safe)).toBe(true);
    expect(overlaps({ screen, ...controls })).toEqual([]);
    for (const [name, box] of Object.entries(controls)) {
      expect(Math.min(box.width, box.height), name).toBeGreaterThanOrEqual(44);
      expect(within(box, safe), name).toBe(true);
      if (height > width) expect(box.top, name).toBeGreaterThanOrEqual(screen.bottom);
    }
    if (height < width) expect(controls.up.x < screen.x).not.toBe(controls.fire.x < screen.x);
  }, `at ${width}×${height}`).toPass({ timeout: 20_000 });
}

test.describe('in the hand', () => {
  test.use(PHONE);

  for (const leftHanded of [false, true]) {
    test(`${leftHanded ? 'left' : 'right'}-handed controls fit a thumb, clear of screen and notch`, async ({
      page,
    }) => {
      await plantSave(page, saveWith({ settings: { leftHanded } }));
      await openStill(page);
      const session = await page.context().newCDPSession(page);
      for (const size of [
        [320, 568, 240],
        [375, 553, 360],
        [390, 844, 360, UPRIGHT],
        [568, 320, 240],
        [667, 375, 360],
        [844, 390, 360, SIDEWAYS],
        [844, 390, 360, { left: 120 }],
        [844, 390, 360, { right: 120 }],
        [768, 1024, 720],
        [1024, 768, 720],
      ]) {
        await checkLayout(page, session, size);
      }
      await expect(page.locator('kbd:visible')).toHaveCount(0);
    });
  }
});

test('with a mouse and keyboard, the shell shows the keys and gives the screen the room', async ({
  page,
}) => {
  await openStill(page);
  const session = await page.context().newCDPSession(page);
  for (const size of [
    [1366, 650, 480],
    [1366, 768, 720],
    [700, 950, 480],
    [1280, 720, 480],
    [3840, 2160, 1920],
  ]) {
    await checkLayout(page, session, size);
    const keys = await page.locator('kbd:visible').allTextContents();
    expect(keys).toEqual(expect.arrayContaining(['↑', 'W', 'SPACE', 'ENTER', 'ESC', 'M', 'F']));
  }
});

/** Runs in the page: covers the canvas in a magenta and green chequerboard, a game pixel to a square. */
function paintChequers() {
  const context = document.querySelector('canvas').getContext('2d');
  context.resetTransform();
  for (let i = 0; i < 240 * 240; i++) {
    const [x, y] = [i % 240, Math.floor(i / 240)];
    context.fillStyle = (x + y) % 2 ? '#0f0' : '#f0f';
    context.fillRect(x, y, 1, 1);
  }
}

/** Counts the device pixels that differ from a chequerboard of that scale, found by its first square. */
function flawsIn({ data, width }, scale) {
  const colours = [0xff00ffff, 0x00ff00ff];
  const colourAt = (place) => data.readUInt32BE(4 * place);
  let corner = 0;
  while (colourAt(corner) !== colours[0]) corner++;
  let flaws = 0;
  for (let y = 0; y < 240 * scale; y++) {
    for (let x = 0; x < 240 * scale; x++) {
      const square = Math.floor(x / scale) + Math.floor(y / scale);
      if (colourAt(corner + y * width + x) !== colours[square % 2]) flaws++;
    }
  }
  return flaws;
}

for (const [ratio, width, height, scale] of [
  [1, 1365, 767, 3],
  [1.25, 1535, 731, 3],
  [2, 667, 375, 3],
  [2.625, 412, 915, 4],
  [3, 393, 851, 4],
]) {
  test(`at a ratio of ${ratio}, every game pixel is ${scale}×${scale} device pixels`, async ({ baseURL }) => {
    // An emulated ratio scales a finished picture, and shows uneven pixels that no device would.
    const browser = await chromium.launch(chromiumOptions(`--force-device-scale-factor=${ratio}`));
    try {
      const options = { baseURL, viewport: null, deviceScaleFactor: undefined, hasTouch: ratio >= 2 };
      const page = await browser.newPage(options);
      const session = await page.context().newCDPSession(page);
      const { windowId } = await session.send('Browser.getWindowForTarget');
      await session.send('Browser.setContentsSize', { windowId, width, height });
      await openStill(page);
      expect(await page.evaluate(() => devicePixelRatio)).toBe(ratio);
      await page.evaluate(paintChequers);
      const { data } = await session.send('Page.captureScreenshot', { optimizeForSpeed: true });
      expect(flawsIn(PNG.sync.read(Buffer.from(data, 'base64')), scale)).toBe(0);
    } finally {
      await browser.close();
    }
  });
}
