/** Writes the pictures of docs/collision.md from the built game: each page of the Lab at its telling moment. */

import { mkdirSync, writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { chromiumOptions } from './chromium.ts';

const FOLDER = new URL('../../docs/pictures/', import.meta.url);
/** Image pixels to a game pixel. */
const ZOOM = 2;

/** For each page in order, the drags that pose it, in game pixels right and down. */
const POSES: Record<string, readonly (readonly [number, number])[]> = {
  circles: [[0, 0]],
  line: [
    [-69, 21],
    [48, 42],
  ],
  ray: [[-42, -18]],
  hull: [[3, 24]],
  tunnel: [[26, 0]],
  gap: [[-9, 21]],
  slide: [[-16, 44]],
};

/** Runs in the page: the next frame of the canvas, enlarged, as base 64. */
async function capture(zoom: number): Promise<string> {
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  const screen = document.querySelector('canvas') as HTMLCanvasElement;
  const copy = document.createElement('canvas');
  [copy.width, copy.height] = [screen.width * zoom, screen.height * zoom];
  const context = copy.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingEnabled = false;
  context.drawImage(screen, 0, 0, copy.width, copy.height);
  return copy.toDataURL().replace(/.*,/, '');
}

const server = await preview({ preview: { port: 0 }, logLevel: 'warn' });
const browser = await chromium.launch(chromiumOptions());
try {
  // Reduced motion stills the sprites, so that the same build gives the same pictures.
  const page = await browser.newPage({ reducedMotion: 'reduce', serviceWorkers: 'block' });
  await page.goto(`${server.resolvedUrls?.local[0]}?screen=lab`);
  await page.waitForFunction('window.nearMiss');
  const box = await page.locator('canvas').boundingBox();
  if (!box) throw new Error('The game shows no screen');
  const pointAt = (x: number, y: number): Promise<void> =>
    page.mouse.move(box.x + ((120.5 + x) * box.width) / 240, box.y + ((120.5 + y) * box.height) / 240);

  mkdirSync(FOLDER, { recursive: true });
  for (const [name, drags] of Object.entries(POSES)) {
    for (const [x, y] of drags) {
      await pointAt(0, 0);
      await page.mouse.down();
      await pointAt(x, y);
      await page.mouse.up();
    }
    writeFileSync(new URL(`lab-${name}.png`, FOLDER), await page.evaluate(capture, ZOOM), 'base64');
    await page.keyboard.press('Space');
  }
} finally {
  await browser.close();
  await server.close();
}
