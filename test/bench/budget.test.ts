import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { faultsOf } from './budget.ts';

/** A site of stock Phaser and this page. */
function siteWith(page) {
  const root = mkdtempSync(join(tmpdir(), 'near-miss-size-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  copyFileSync('node_modules/phaser/dist/phaser.min.js', join(root, 'phaser.js'));
  writeFileSync(join(root, 'index.html'), page);
  return root;
}

const ALWAYS = [expect.stringContaining('The site is not under'), expect.stringContaining('physics engine')];

test.each(['<script src="./phaser.js"></script>', '<link rel="preload" as="script" href="./phaser.js">'])(
  'stock Phaser breaks every budget when the page has %s',
  (page) => {
    expect(faultsOf(siteWith(page))).toEqual([expect.stringContaining('The title is over'), ...ALWAYS]);
  },
);

test('a part that the page does not name counts toward the site, but not the title', () => {
  expect(faultsOf(siteWith('<p>Near Miss</p>'))).toEqual(ALWAYS);
});
