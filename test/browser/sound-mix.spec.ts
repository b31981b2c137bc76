/** The sound itself, rendered offline. */

import { expect, test } from '@playwright/test';
import { build } from 'vite';

test.describe('rendered at full volume', () => {
  let studio = '';

  test.beforeAll(async () => {
    const lib = { entry: 'test/sound/studio.ts', name: 'studio', formats: ['iife'] };
    const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } });
    studio = output[0].code;
  });

  test.beforeEach(({ page }) => page.addScriptTag({ content: studio }));

  test('the songs are equally loud, and stay under the limiter', async ({ page }) => {
    for (const [name, { peak, decibels }] of Object.entries(await page.evaluate('studio.songs()'))) {
      expect(peak, name).toBeLessThan(0.7);
      expect(Math.abs(decibels + 21.5), `${name} is at ${decibels} dB`).toBeLessThan(1.5);
    }
  });

  test('with every layer, the songs stay under the limiter', async ({ page }) => {
    for (const [name, { peak }] of Object.entries(await page.evaluate('studio.songs(16)'))) {
      expect(peak, name).toBeLessThan(0.7);
    }
  });

  test('each layer adds something that can be heard', async ({ page }) => {
    for (const name of ['comets', 'ridge']) {
      for (const { decibels } of await page.evaluate(
        `studio.additions('${name}', [1, 2, 4, 6, 8, 9, 12, 16])`,
      )) {
        expect(decibels, name).toBeGreaterThan(-42);
      }
    }
  });

  test('a hit takes the layers away within an eighth of a second', async ({ page }) => {
    const { before, after } = await page.evaluate('studio.hit()');
    expect(before.peak).toBeGreaterThan(0.1);
    expect(after.peak).toBeLessThan(0.001);
  });

  test('each grade is louder and longer than the one before, and the music gives way to a razor', async ({
    page,
  }) => {
    const { near, close, razor } = await page.evaluate(`studio.effects(['near', 'close', 'razor'])`);
    for (const [less, more] of [
      [near, close],
      [close, razor],
    ]) {
      expect(more.decibels - less.decibels).toBeGreaterThan(3);
      expect(more.last - less.last).toBeGreaterThan(0.15);
    }
    const { during, after } = await page.evaluate('studio.ducking()');
    expect(during).toBeGreaterThan(12);
    expect(after).toBeLessThan(0.1);
  });

  test('every effect is heard, and all of them at once do not clip', async ({ page }) => {
    for (const [name, { peak }] of Object.entries(await page.evaluate('studio.effects()'))) {
      expect(peak, name).toBeGreaterThan(0.1);
    }
    expect((await page.evaluate('studio.everythingAtOnce()')).peak).toBeLessThan(1);
  });

  test('an effect is in tune, and an octave higher at the top multiplier', async ({ page }) => {
    const E5 = 659.3;
    expect((await page.evaluate('studio.warningHertz(1)')) / E5).toBeCloseTo(1, 1);
    expect((await page.evaluate('studio.warningHertz(8)')) / E5).toBeCloseTo(2, 1);
  });

  test('volume 0 is silent, and each step up is louder', async ({ page }) => {
    let last = (await page.evaluate('studio.cueAt(0)')).peak;
    expect(last).toBe(0);
    for (let volume = 1; volume <= 10; volume++) {
      const { peak } = await page.evaluate(`studio.cueAt(${volume})`);
      expect(peak).toBeGreaterThan(last * 1.1);
      last = peak;
    }
  });

  test('the engine follows the throttle and stops, without a click', async ({ page }) => {
    const { idle, full, stopped, whole } = await page.evaluate('studio.flight()');
    expect(full.hertz).toBeGreaterThan(idle.hertz * 1.5);
    expect(stopped.peak).toBe(0);
    expect(whole.jump).toBeLessThan(full.jump * 1.05);
  });
});
