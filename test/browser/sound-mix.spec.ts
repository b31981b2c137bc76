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
      expect(Math.abs(decibels + 21), `${name} is at ${decibels} dB`).toBeLessThan(1.5);
    }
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
