/** Takes the game's frames into the test's own hands, so that no result depends on the machine's speed. */

import { expect, fastForward, openGame } from './page.ts';

/** Opens the game, and stops its frames after the first. Input still arrives. */
export async function openStill(page, search = '') {
  await page.addInitScript(function stopFrames() {
    if (window.nearMiss) window.nearMiss.phaser.loop.sleep();
    else requestAnimationFrame(stopFrames);
  });
  await openGame(page, search);
  await page.waitForFunction(() => !window.nearMiss.phaser.loop.running);
  await page.evaluate(() => window.nearMiss.phaser.step(0, 1000 / 60));
}

/** Opens a run, and holds it still just after the count-in. */
export async function openRun(page, stage, mode = 'classic') {
  await openStill(page, `?stage=${stage}&mode=${mode}&seed=1`);
  await fastForward(page, () => window.nearMiss.run.steps > 0);
}

/** Plays frames of a 60 Hz display. Gives the run as it was after each. */
export function playFrames(page, count = 1) {
  return page.evaluate(
    (length) =>
      Array.from({ length }, () => {
        window.nearMiss.phaser.headlessStep(0, 1000 / 60);
        return structuredClone(window.nearMiss.run);
      }),
    count,
  );
}

export { screenOf } from './page.ts';

/** Waits until exactly these `Button` bits are held. */
export async function expectButtons(page, mask) {
  await expect.poll(() => page.evaluate(() => window.nearMiss.buttons)).toBe(mask);
}

/** The way that the laser turns after each of the next steps. Hit-stop may give a step several frames. */
export function headingsOver(page, length) {
  return page.evaluate(
    (steps) =>
      Array.from({ length: steps }, () => {
        const { run, phaser } = window.nearMiss;
        const before = run.steps;
        while (run.steps === before && !run.over) phaser.headlessStep(0, 1000 / 60);
        return run.heading;
      }),
    length,
  );
}

/** Stops the page's `performance.now`, until `passTime` moves it on. */
export function holdTime(page) {
  return page.evaluate(() => {
    window.heldTime = performance.now();
    performance.now = () => window.heldTime;
  });
}

export const passTime = (page, milliseconds) => page.evaluate(`window.heldTime += ${milliseconds}`);
