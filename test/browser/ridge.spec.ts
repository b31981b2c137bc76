import { LANDING, REGION_STARTS } from '../../src/game/ridge/index.ts';
import {
  choose,
  expect,
  fastForward,
  openGame,
  plantSave,
  saveAt,
  strayColours,
  test,
  textOf,
  waitForScreen,
} from '../support/page.ts';

async function continueAt(page, section, settings = {}) {
  await plantSave(page, saveAt('ridge', section, { settings }));
  await openGame(page);
  await choose(page, 'Continue');
  await waitForScreen(page, 'play');
}

/** Stops real time, so that the game moves only by `fastForward`, and what it shows stays put. */
const freeze = (page) => page.evaluate(() => window.nearMiss.phaser.loop.stop());

/** The stray colours in one frame, drawn while time is stopped. */
async function straysInFrame(page, palette) {
  const timer = await page.evaluate(() => setInterval(() => window.nearMiss.phaser.step(0, 0), 50));
  const strays = await strayColours(page, palette);
  await page.evaluate((id) => clearInterval(id), timer);
  return strays;
}

for (const [i, { id, section }] of REGION_STARTS.entries()) {
  const palette = ['colour', 'lcd', 'contrast'][i % 3];
  test(`${id} is drawn from the ${palette} palette alone, in flight and in a crash`, async ({ page }) => {
    await continueAt(page, section, { palette });
    await freeze(page);
    await fastForward(page, () => window.nearMiss.run.steps >= 40);
    expect(await straysInFrame(page, palette)).toEqual([]);
    await page.keyboard.down('ArrowDown');
    await fastForward(page, () => window.nearMiss.run.contact);
    expect(await straysInFrame(page, palette)).toEqual([]);
  });
}

test('the ending lands the plane, pays it, and sends it on', async ({ page }) => {
  await continueAt(page, LANDING.section);
  await freeze(page);
  await page.keyboard.down('ArrowDown');
  await fastForward(
    page,
    () => window.nearMiss.run.phase === 'parked' && window.nearMiss.run.phaseSteps > 40,
  );
  expect(await textOf(page)).toContain('Landing bonus');
  expect(await straysInFrame(page)).toEqual([]);
  await page.keyboard.up('ArrowDown');
  await fastForward(page, () => window.nearMiss.run.section === 26);
  expect(await straysInFrame(page)).toEqual([]);
});

test('Classic counts a crash on its HUD', async ({ page }) => {
  await openGame(page, '?stage=ridge&mode=classic');
  await waitForScreen(page, 'play');
  await freeze(page);
  await page.keyboard.down('ArrowDown');
  await fastForward(page, () => window.nearMiss.run.crashes === 1);
  expect(await textOf(page)).toContain('Crashes 1');
  expect(await straysInFrame(page)).toEqual([]);
});
