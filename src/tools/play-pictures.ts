/** Writes the README's pictures from the built game, around razors that a sharp-eyed bot makes. */

import { writeFileSync } from 'node:fs';
import { type Browser, chromium, type Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { preview } from 'vite';
import { type Limits, PRACTISED } from '../bots/limits.ts';
import type { Run } from '../game/index.ts';
import { SCREEN, STEPS_PER_SECOND, type Stage } from '../game/run.ts';
import { playTo, recordBot } from './bot-playback.ts';
import { chromiumOptions } from './chromium.ts';
import { encodeGif } from './gif.ts';

const FOLDER = new URL('../../docs/pictures/', import.meta.url);
const FILM = { frames: 140, stepsPerFrame: 3, gap: 4 } as const;

/** The `human` bot makes too few razors to heat the multiplier. */
const SHARP: Limits = { ...PRACTISED, delay: 0, error: 0, blur: { bearing: 0, height: 0 } };

/** A moment of play: this many seconds after the first razor from that section on. */
interface Moment {
  readonly stage: Stage;
  readonly section: number;
  readonly seconds: number;
}

const FILMED: readonly Moment[] = [
  { stage: 'comets', section: 6, seconds: -2.5 },
  { stage: 'ridge', section: 8, seconds: -2.5 },
];

const PHONES = [
  { width: 390, height: 780, moment: { stage: 'comets', section: 11, seconds: 0.05 } },
  { width: 844, height: 390, moment: { stage: 'ridge', section: 16, seconds: 0.05 } },
] as const;

interface Cue {
  readonly script: number[];
  /** The step of the moment. */
  readonly start: number;
}

/** Plays the first seed on which the bot gets well past the moment, and stops there. */
async function goTo(page: Page, address: string, { stage, section, seconds }: Moment): Promise<Cue> {
  for (let seed = 1; seed <= 100; seed++) {
    const options = { stage, mode: 'arcade', seed } as const;
    let razorsBefore = 0;
    const isRazor = (run: Run): boolean => {
      if (run.mode === 'classic') return false;
      if (run.section < section) razorsBefore = run.grades.razor;
      return run.grades.razor > razorsBefore;
    };
    const start = recordBot(options, isRazor, SHARP).run.steps + Math.round(seconds * STEPS_PER_SECOND);
    const end = start + FILM.frames * FILM.stepsPerFrame;
    const { run, script } = recordBot(options, ({ steps }) => steps > end, SHARP);
    if (run.over) continue;
    await page.goto(`${address}?stage=${stage}&seed=${seed}`);
    await page.waitForFunction('window.nearMiss');
    await playTo(page, script, start - 1, false);
    await playTo(page, script, start);
    return { script, start };
  }
  throw new Error(`The bot never got past section ${section} of ${stage}`);
}

async function film(browser: Browser, address: string): Promise<Uint8Array> {
  const size = { width: FILMED.length * (SCREEN + FILM.gap) - FILM.gap, height: SCREEN };
  const frames = Array.from({ length: FILM.frames }, () => new PNG(size));
  for (const [place, moment] of FILMED.entries()) {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    const { script, start } = await goTo(page, address, moment);
    for (const [i, frame] of frames.entries()) {
      await playTo(page, script, start + i * FILM.stepsPerFrame);
      const shot = await page.evaluate<string>('nearMiss.phaser.canvas.toDataURL().split(",")[1]');
      const screen = PNG.sync.read(Buffer.from(shot, 'base64'));
      PNG.bitblt(screen, frame, 0, 0, SCREEN, SCREEN, place * (SCREEN + FILM.gap), 0);
    }
    await page.close();
  }
  return encodeGif(frames, (1000 * FILM.stepsPerFrame) / STEPS_PER_SECOND);
}

async function photograph(browser: Browser, address: string): Promise<Buffer> {
  const [ratio, gap] = [2, 48];
  const width = ratio * PHONES.reduce((sum, phone) => sum + phone.width, 0) + gap;
  const sheet = new PNG({ width, height: ratio * Math.max(...PHONES.map(({ height }) => height)) });
  let left = 0;
  for (const { moment, ...viewport } of PHONES) {
    const phone = { viewport, deviceScaleFactor: ratio, hasTouch: true, isMobile: true };
    const page = await browser.newPage({ ...phone, serviceWorkers: 'block' });
    await goTo(page, address, moment);
    // The bot played by keys, so the shell shows them until a finger touches it.
    await page.tap('#screen');
    const shot = PNG.sync.read(await page.screenshot());
    PNG.bitblt(shot, sheet, 0, 0, shot.width, shot.height, left, (sheet.height - shot.height) >> 1);
    left += shot.width + gap;
    await page.close();
  }
  return PNG.sync.write(sheet, { deflateStrategy: 0, filterType: 0 });
}

const server = await preview({ preview: { port: 0 }, logLevel: 'warn' });
const browser = await chromium.launch(chromiumOptions());
try {
  const address = server.resolvedUrls?.local[0] ?? '';
  writeFileSync(new URL('play.gif', FOLDER), await film(browser, address));
  writeFileSync(new URL('phone.png', FOLDER), await photograph(browser, address));
} finally {
  await browser.close();
  await server.close();
}
