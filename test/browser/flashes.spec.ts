/** Nothing flashes more than three times a second, measured on the canvas in the liveliest play. */

import { BOSSES } from '../../src/game/comets/index.ts';
import { REGION_STARTS } from '../../src/game/ridge/index.ts';
import { LIVES, STEPS_PER_SECOND } from '../../src/game/run.ts';
import { playTo, recordBot } from '../../src/tools/bot-playback.ts';
import { choose, expect, openGame, plantSave, saveAt, test } from '../support/page.ts';

/** As in WCAG: a flash is a rise and a fall of a tenth of full luminance. Here it counts on 1/36 of the screen. */
const SWING = 0.1;
const TILE = 40;

/** Runs in the browser. Keeps the mean luminance of each tile, frame by frame. */
function watchTiles(tile) {
  const { phaser } = window.nearMiss;
  const linear = Array.from({ length: 256 }, (_, value) => (value / 255) ** 2.2);
  const across = 240 / tile;
  window.tiles = Array.from({ length: across * across }, () => []);
  phaser.events.on('postrender', () => {
    const { data } = phaser.context.getImageData(0, 0, 240, 240);
    const sums = window.tiles.map(() => 0);
    for (let i = 0; i < 240 * 240; i++) {
      const luminance =
        0.21 * linear[data[4 * i]] + 0.72 * linear[data[4 * i + 1]] + 0.07 * linear[data[4 * i + 2]];
      sums[Math.floor(i / 240 / tile) * across + Math.floor((i % 240) / tile)] += luminance;
    }
    for (const [i, sum] of sums.entries()) window.tiles[i].push(sum / tile / tile);
  });
}

/** The most flashes that any second of these frames holds. */
function mostFlashes(luminances) {
  const turns = [];
  let [extreme, heading] = [luminances[0], 0];
  for (const [frame, value] of luminances.entries()) {
    if (Math.sign(value - extreme) === heading) extreme = value;
    else if (Math.abs(value - extreme) >= SWING) {
      [extreme, heading] = [value, Math.sign(value - extreme)];
      turns.push(frame);
    }
  }
  const within = (first) =>
    turns.filter((frame) => frame >= first && frame < first + STEPS_PER_SECOND).length;
  return Math.max(0, ...turns.map(within)) / 2;
}

test('the meter counts a strobe', () => {
  expect(mostFlashes(Array.from({ length: 180 }, (_, frame) => (frame % 12 < 6 ? 0.1 : 0.3)))).toBe(5);
});

const PLACES = [
  ...BOSSES.map((boss) => ({ stage: 'comets', ...boss })),
  { stage: 'comets', id: 'endless waves', section: 20 },
  { stage: 'ridge', ...REGION_STARTS.at(-1) },
];

for (const { stage, id, section } of PLACES) {
  test(`nothing flashes more than three times a second in ${stage}: ${id}`, async ({ page }) => {
    const options = { stage, mode: 'arcade', seed: 1, from: { section, score: 0, lives: LIVES } };
    // Once the script ends the buttons are let go, so hits and crashes are measured too.
    const { script } = recordBot(options, ({ steps }) => steps >= 12 * STEPS_PER_SECOND);
    await plantSave(page, saveAt(stage, section));
    await openGame(page);
    await choose(page, 'Continue');
    await playTo(page, script, 1);
    await page.evaluate(watchTiles, TILE);
    await playTo(page, script, 20 * STEPS_PER_SECOND);
    const tiles = await page.evaluate(() => window.tiles);
    expect(tiles[0].length).toBeGreaterThan(5 * STEPS_PER_SECOND);
    expect(Math.max(...tiles.map(mostFlashes))).toBeLessThanOrEqual(3);
  });
}
