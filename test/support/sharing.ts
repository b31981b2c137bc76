/** The bare handheld, built as the game is, for tests of what it offers the game. */

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { test as base } from './page.ts';
import { hostSite } from './site.ts';

const bareMain = {
  name: 'bare-main',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) => html.replace('/src/main.ts', '/test/support/bare-handheld.ts'),
  },
};

/** `bareFolder` holds the build, and `bare` is a host that serves it. */
export const test = base.extend({
  bareFolder: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const outDir = mkdtempSync(join(tmpdir(), 'near-miss-bare-'));
      await build({ logLevel: 'warn', plugins: [bareMain], build: { outDir, emptyOutDir: true } });
      await use(outDir);
      rmSync(outDir, { recursive: true });
    },
    { scope: 'worker' },
  ],
  async bare({ bareFolder }, use) {
    const site = await hostSite(bareFolder, '/game/');
    await use(site);
    site.close();
  },
});

/** Opens `url` in a frame that may only run scripts, and returns that frame. */
export async function openSandboxed(page, url) {
  await page.setContent(`<meta name="viewport" content="width=device-width">
    <iframe sandbox="allow-scripts" src="${url}" width="360" height="700"></iframe>`);
  const frame = page.frames()[1];
  await frame.waitForFunction(() => window.nearMiss);
  return frame;
}

export const heardBy = (page) => page.evaluate(() => window.heard.splice(0));
