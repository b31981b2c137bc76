/** Clips, from the results and from Watch: the file, and how it leaves the game. */

import { readFileSync } from 'node:fs';
import { STAGES } from '../../src/game/run.ts';
import { decodeReplay, findReplays } from '../../src/replay/index.ts';
import { PHONE } from '../support/fingers.ts';
import { openStill, playFrames } from '../support/frames.ts';
import { readGif } from '../support/gif.ts';
import {
  choose,
  expect,
  fastForward,
  openGame,
  runOf,
  test,
  textOf,
  waitForGame,
  waitForScreen,
} from '../support/page.ts';
import { recordRun } from '../support/recordings.ts';
import { hostSite } from '../support/site.ts';

const lose = (page) => fastForward(page, () => window.nearMiss.screen === 'results');

async function saved(page, ask) {
  const download = page.waitForEvent('download');
  await ask();
  return readFileSync(await (await download).path());
}

/** The browser's own decoder: whether the last frame is made of 2×2 blocks, and differs from the first. */
function looksOf(page, bytes) {
  return page.evaluate(async (text) => {
    const data = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: 'image/gif' });
    await decoder.tracks.ready;
    const pixelsOf = async (frameIndex) => {
      const context = new OffscreenCanvas(480, 512).getContext('2d');
      context.drawImage((await decoder.decode({ frameIndex })).image, 0, 0);
      return new Uint32Array(context.getImageData(0, 0, 480, 512).data.buffer);
    };
    const [first, last] = [await pixelsOf(0), await pixelsOf(decoder.tracks.selectedTrack.frameCount - 1)];
    return {
      whole: last.every((pixel, i) => pixel === last[i - (i % 2) - 480 * (Math.floor(i / 480) % 2)]),
      opaque: last.every((pixel) => pixel >>> 24 === 255),
      moves: last.some((pixel, i) => pixel !== first[i]),
    };
  }, bytes.toString('base64'));
}

for (const stage of STAGES) {
  test(`a desktop saves a clip of ${stage} from Watch: four looping seconds, 480 px wide and under 2 MB`, async ({
    page,
  }) => {
    await openGame(page, `#replay=${recordRun({ stage, mode: 'arcade', seed: 5 }, 900).text}`);
    await waitForScreen(page, 'course');
    await choose(page, 'Watch');
    await fastForward(page, () => window.nearMiss.ghost?.steps >= 600);
    await page.keyboard.press('Enter');
    const { steps } = await page.evaluate(() => window.nearMiss.ghost);
    const bytes = await saved(page, async () => {
      for (let i = 0; i < 2; i++) await page.keyboard.press('ArrowUp');
      await page.keyboard.press('Space');
    });
    expect(readGif(bytes)).toMatchObject({ width: 480, height: 512, loops: 0, length: 4000 });
    expect(bytes.length).toBeLessThan(2_000_000);
    expect(await looksOf(page, bytes)).toEqual({ whole: true, opaque: true, moves: true });
    await page.keyboard.press('Escape');
    expect(await page.evaluate(() => window.nearMiss.ghost.steps)).toBe(steps);
  });
}

test('Back cancels a clip, and leaves nothing of it behind', async ({ page }) => {
  await openStill(page, '?stage=ridge&seed=5');
  await lose(page);
  await choose(page, 'Clip');
  await waitForScreen(page, 'loading');
  await playFrames(page);
  expect(await textOf(page)).toContain('Making the clip');
  await page.keyboard.press('Escape');
  await waitForScreen(page, 'results');
  expect(await page.evaluate(() => window.nearMiss.phaser.scene.getScene('studio').children.list)).toEqual(
    [],
  );
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test("a press of Share hands the clip to the sheet, with the run's link", async ({ page }) => {
    await page.addInitScript(() => {
      navigator.share = async ({ files, text }) => {
        window.sent = { type: files[0].type, text };
      };
    });
    await openGame(page, '?stage=comets&seed=5');
    await lose(page);
    await choose(page, 'Clip');
    await page.waitForFunction(() => window.nearMiss.screen === 'clip');
    expect(await page.evaluate(() => window.sent)).toBeUndefined();
    await choose(page, 'Share');
    const { type, text } = await (await page.waitForFunction(() => window.sent)).jsonValue();
    expect([type, decodeReplay(findReplays(text)[0]).score]).toEqual([
      'image/gif',
      (await runOf(page)).score,
    ]);
  });
});

test.describe('once installed', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the first clip can be made offline', async ({ page, context }) => {
    const site = await hostSite('dist');
    await page.goto(`${site.url}?stage=comets&seed=5`);
    await waitForGame(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.close();
    await context.setOffline(true);
    await page.goto(`${site.url}?stage=comets&seed=6`);
    await waitForGame(page);
    await lose(page);
    expect(readGif(await saved(page, () => choose(page, 'Clip'))).width).toBe(480);
  });
});
