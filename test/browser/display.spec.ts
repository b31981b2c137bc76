/** The canvas is painted whole in every frame, so nothing is missing after the browser has lost it. */

import { chromium } from '@playwright/test';
import { chromiumOptions } from '../../src/tools/chromium.ts';
import { openRun } from '../support/frames.ts';
import { expect, test } from '../support/page.ts';

/** A graphics process that holds the canvas, as a phone's does, on a machine that has no GPU. */
const SOFTWARE_GPU = [
  '--enable-gpu',
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--ignore-gpu-blocklist',
  '--enable-gpu-rasterization',
];

/** Runs in the page. Draws a frame in which no time passes. It is read from a copy, or the canvas would leave the GPU. */
function drawStill() {
  const { phaser } = window.nearMiss;
  phaser.step(0, 0);
  const copy = new OffscreenCanvas(240, 240).getContext('2d', { willReadFrequently: true });
  copy.drawImage(phaser.canvas, 0, 0);
  return new Uint32Array(copy.getImageData(0, 0, 240, 240).data.buffer).join();
}

test('after the graphics process restarts, Ridge shows the same rock, gauges and panels', async ({
  baseURL,
}) => {
  const browser = await chromium.launch(chromiumOptions(...SOFTWARE_GPU));
  try {
    const page = await browser.newPage({ baseURL, serviceWorkers: 'block' });
    await openRun(page, 'ridge', 'arcade');
    const before = (await page.evaluate(drawStill)).split(',');
    await page.evaluate(() =>
      window.nearMiss.phaser.canvas.addEventListener('contextrestored', () =>
        Object.assign(window, { restored: true }),
      ),
    );
    await (await browser.newBrowserCDPSession()).send('Browser.crashGpuProcess');
    // A browser finds the loss when the canvas is next drawn on.
    await page.waitForFunction(() => {
      window.nearMiss.phaser.step(0, 0);
      return window.restored;
    });
    const after = (await page.evaluate(drawStill)).split(',');
    expect(new Set(before).size).toBeGreaterThan(12);
    expect(after.filter((pixel, i) => pixel !== before[i]).length).toBe(0);
  } finally {
    await browser.close();
  }
});
