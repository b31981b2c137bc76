/** Writes the manual's moving picture of the Workshop: a script performs, edits and tests a course in each stage. */

import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium, type Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { preview } from 'vite';
import { colourOf, INKS } from '../art/palette.ts';
import { SCREEN } from '../game/run.ts';
import { chromiumOptions } from './chromium.ts';

// Node cannot find gifenc's named exports.
const { GIFEncoder }: typeof import('gifenc') = createRequire(import.meta.url)('gifenc');

const FILE = new URL('../../docs/pictures/workshop.gif', import.meta.url);
const FILM = { stepsPerFrame: 4, milliseconds: 70, gap: 4 } as const;

/** Some frames, with a key held through them, or the mouse: from one game pixel to another. */
interface Beat {
  readonly frames: number;
  readonly key?: string;
  readonly drag?: readonly [x: number, y: number, toX: number, toY: number];
  /** How many times as fast as real time it is shown. */
  readonly haste?: number;
}

const press = (key: string, frames = 1): Beat => ({ key, frames, haste: 2 });
const wait = (frames: number, haste = 1): Beat => ({ frames, haste });
const tap = (x: number, y: number): Beat[] => [{ frames: 1, drag: [x, y, x, y] }, wait(7)];
const comets = (count: number): Beat[] =>
  Array.from({ length: count }, () => [press('Space'), wait(4, 2)]).flat();

// biome-ignore format: a script
const SCRIPTS: Readonly<Record<string, readonly Beat[]>> = {
  'New Comets course': [
    wait(7, 4), wait(12, 2), ...comets(4), press('ArrowDown'), press('ArrowDown'), press('ArrowLeft'), ...comets(4), wait(2),
    press('Enter'), wait(10), { frames: 20, drag: [40, 232, 90, 232] }, wait(4),
    ...tap(84, 12), ...tap(108, 36), ...tap(150, 96), { frames: 12, drag: [150, 96, 158, 130] }, wait(6),
    press('Enter'), wait(50),
  ],
  'New Ridge course': [
    wait(7, 4), wait(6, 2), press('ArrowDown', 7), wait(4, 2), press('ArrowUp', 12), wait(4, 2), press('ArrowDown', 14), press('ArrowUp', 10),
    press('Enter'), wait(10), { frames: 20, drag: [130, 170, 130, 200] }, wait(4),
    ...tap(108, 12), ...tap(132, 36), ...tap(170, 70), { frames: 12, drag: [20, 232, 40, 232] }, wait(6),
    press('Enter'), wait(50),
  ],
};

/** Chooses a row as a player would, by what is announced. */
async function choose(page: Page, label: string): Promise<void> {
  for (let tries = 0; tries < 20; tries++) {
    await page.keyboard.press('ArrowDown');
    if ((await page.textContent('#announcer'))?.startsWith(label)) return page.keyboard.press('Enter');
  }
  throw new Error(`The screen has no "${label}"`);
}

async function shoot(page: Page, steps: number): Promise<PNG> {
  const shot = await page.evaluate<string>(`{
    for (let i = 0; i < ${steps}; i++) nearMiss.phaser.step(0, 1000 / 60);
    nearMiss.phaser.canvas.toDataURL().split(',')[1];
  }`);
  return PNG.sync.read(Buffer.from(shot, 'base64'));
}

async function* film(page: Page, { frames, key, drag, haste = 1 }: Beat): AsyncGenerator<PNG> {
  const box = (await page.locator('canvas').boundingBox()) ?? { x: 0, y: 0, width: SCREEN };
  const point = (share: number): Promise<void> => {
    const [x = 0, y = 0, toX = 0, toY = 0] = drag ?? [];
    const along = (from: number, to: number): number =>
      ((from + (to - from) * share + 0.5) * box.width) / SCREEN;
    return page.mouse.move(box.x + along(x, toX), box.y + along(y, toY));
  };
  if (key) await page.keyboard.down(key);
  if (drag) await point(0).then(() => page.mouse.down());
  for (let frame = 1; frame <= frames; frame++) {
    if (drag) await point(frame / frames);
    yield await shoot(page, FILM.stepsPerFrame * haste);
  }
  if (key) await page.keyboard.up(key);
  if (drag) await page.mouse.up();
}

async function filmScript(page: Page, address: string, row: string, beats: readonly Beat[]): Promise<PNG[]> {
  await page.goto(address);
  await page.waitForFunction('window.nearMiss?.phaser.scene.isActive("demo")');
  await choose(page, 'Workshop');
  await page.waitForFunction('nearMiss.screen === "workshop"');
  await page.evaluate('nearMiss.phaser.loop.stop()');
  await choose(page, row);
  const frames: PNG[] = [];
  for (const beat of beats) for await (const frame of film(page, beat)) frames.push(frame);
  return frames;
}

/** The films side by side. A pixel that is as it was is left clear, which keeps the file small. */
function encode(films: readonly (readonly PNG[])[]): Uint8Array {
  const colours = INKS.map((ink) => colourOf(ink, 'colour'));
  const palette = [...colours, 0].map((colour) => [colour >> 16, (colour >> 8) & 255, colour & 255]);
  const sheet = new PNG({ width: films.length * (SCREEN + FILM.gap) - FILM.gap, height: SCREEN });
  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (let i = 0; i < Math.min(...films.map(({ length }) => length)); i++) {
    for (const [place, frames] of films.entries())
      PNG.bitblt(frames[i] as PNG, sheet, 0, 0, SCREEN, SCREEN, place * (SCREEN + FILM.gap), 0);
    const inks = Uint8Array.from({ length: sheet.width * SCREEN }, (_, at) =>
      Math.max(0, colours.indexOf(sheet.data.readUIntBE(4 * at, 3))),
    );
    const changes = inks.map((ink, at) => (ink === before?.[at] ? colours.length : ink));
    gif.writeFrame(changes, sheet.width, SCREEN, {
      palette: before ? undefined : palette,
      delay: FILM.milliseconds,
      colorDepth: Math.ceil(Math.log2(palette.length)),
      transparent: true,
      transparentIndex: colours.length,
      dispose: 1,
    });
    before = inks;
  }
  gif.finish();
  return gif.bytesView();
}

const server = await preview({ preview: { port: 0 }, logLevel: 'warn' });
const browser = await chromium.launch(chromiumOptions());
try {
  const films: PNG[][] = [];
  for (const [row, beats] of Object.entries(SCRIPTS)) {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    films.push(await filmScript(page, server.resolvedUrls?.local[0] ?? '', row, beats));
    await page.close();
  }
  writeFileSync(FILE, encode(films));
} finally {
  await browser.close();
  await server.close();
}
