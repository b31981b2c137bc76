/** Writes the README's pictures from the built game, around razors that a sharp-eyed bot makes. */

import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type Browser, chromium, type Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { preview } from 'vite';
import { type Limits, PRACTISED } from '../bots/limits.ts';
import { driveTo, playBack } from '../game/driver.ts';
import { createRun, type Run } from '../game/index.ts';
import { STEPS_PER_SECOND, type Stage } from '../game/run.ts';
import { encodeReplay, type Replay } from '../replay/index.ts';
import { playTo, recordBot } from './bot-playback.ts';
import { chromiumOptions } from './chromium.ts';

const FOLDER = new URL('../../docs/pictures/', import.meta.url);

/** The `human` bot makes too few razors to heat the multiplier. */
const SHARP: Limits = { ...PRACTISED, delay: 0, error: 0, blur: { bearing: 0, height: 0 } };

/** A moment of play: the first razor from that section on. */
interface Moment {
  readonly stage: Stage;
  readonly section: number;
}

const CLIPS: Readonly<Record<string, Moment>> = {
  'play.gif': { stage: 'comets', section: 6 },
  'ridge.gif': { stage: 'ridge', section: 8 },
};

const PHONES = [
  { width: 390, height: 780, moment: { stage: 'comets', section: 11 } },
  { width: 844, height: 390, moment: { stage: 'ridge', section: 16 } },
] as const;

/** Steps that the bot must live on for, and after which a razor's photograph is taken. */
const AFTER = { alive: 5 * STEPS_PER_SECOND, photograph: 3 } as const;

/** The bot's run on the first seed where it gets well past the moment, and that moment's step. */
function recordMoment({ stage, section }: Moment): { replay: Replay; buttons: number[]; at: number } {
  for (let seed = 1; seed <= 100; seed++) {
    const options = { stage, mode: 'arcade', seed } as const;
    let [razorsBefore, at] = [0, Infinity];
    const isPast = (run: Run): boolean => {
      if (run.mode === 'classic') return true;
      if (run.section < section) razorsBefore = run.grades.razor;
      if (run.grades.razor > razorsBefore) at = Math.min(at, run.steps);
      return run.steps > at + AFTER.alive;
    };
    const { run, script: buttons } = recordBot(options, isPast, SHARP);
    if (!run.over) return { replay: { options, buttons, score: run.score }, buttons, at };
  }
  throw new Error(`The bot never got past section ${section} of ${stage}`);
}

/** Chooses a row or a tool as a player would, by what is announced. */
async function choose(page: Page, label: string): Promise<void> {
  for (let tries = 0; tries < 20; tries++) {
    await page.keyboard.press('ArrowDown');
    if ((await page.textContent('#announcer'))?.startsWith(label)) return page.keyboard.press('Space');
  }
  throw new Error(`The screen has no "${label}"`);
}

/** Opens the run's link, watches it up to the moment, and saves the game's own clip of that. */
async function saveClip(browser: Browser, address: string, name: string, moment: Moment): Promise<void> {
  const { replay, at } = recordMoment(moment);
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await page.goto(`${address}#replay=${encodeReplay(replay)}`);
  await page.waitForFunction('window.nearMiss?.screen === "course"');
  await choose(page, 'Watch');
  await page.waitForFunction('nearMiss.screen === "watch"');
  await page.evaluate(`
    while (nearMiss.ghost.steps < ${at}) nearMiss.phaser.headlessStep(0, 1000 / 60);
    for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code: 'Enter' }));
  `);
  const download = page.waitForEvent('download', { timeout: 120_000 });
  await choose(page, 'Clip');
  await (await download).saveAs(fileURLToPath(new URL(name, FOLDER)));
  await page.close();
}

async function playUpTo(page: Page, address: string, moment: Moment): Promise<void> {
  const { replay, buttons, at } = recordMoment(moment);
  // On a slow machine the run would otherwise begin before the bot has the keys, and go another way.
  await page.addInitScript(
    '(function stop() { window.nearMiss ? nearMiss.phaser.loop.sleep() : requestAnimationFrame(stop); })()',
  );
  await page.goto(`${address}?stage=${moment.stage}&seed=${replay.options.seed}`);
  await page.waitForFunction('window.nearMiss');
  await playTo(page, buttons, at + AFTER.photograph - 1, false);
  await playTo(page, buttons, at + AFTER.photograph);
  const { score } = driveTo(playBack(createRun(replay.options), buttons), at + AFTER.photograph).run;
  if ((await page.evaluate('nearMiss.run.score')) !== score)
    throw new Error("The page did not play the bot's run");
}

async function photograph(browser: Browser, address: string): Promise<Buffer> {
  const [ratio, gap] = [2, 48];
  const width = ratio * PHONES.reduce((sum, phone) => sum + phone.width, 0) + gap;
  const sheet = new PNG({ width, height: ratio * Math.max(...PHONES.map(({ height }) => height)) });
  let left = 0;
  for (const { moment, ...viewport } of PHONES) {
    const phone = { viewport, deviceScaleFactor: ratio, hasTouch: true, isMobile: true };
    const page = await browser.newPage({ ...phone, serviceWorkers: 'block' });
    await playUpTo(page, address, moment);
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
  for (const [name, moment] of Object.entries(CLIPS)) await saveClip(browser, address, name, moment);
  writeFileSync(new URL('phone.png', FOLDER), await photograph(browser, address));
} finally {
  await browser.close();
  await server.close();
}
