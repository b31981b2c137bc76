/** Drives the built game in a browser. A test made with this `test` fails on any console error. */

import { test as base, expect } from '@playwright/test';
import { colourOf, INKS } from '../../src/art/palette.ts';
import { mergeSaves } from '../../src/progress/merge.ts';
import { EMPTY_SAVE, readSave } from '../../src/progress/save.ts';
import './english.ts';
import { fixture, waitingRun } from './saves.ts';

export { expect };

export const test = base.extend({
  page: async ({ page }, use) => {
    const errors = [];
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    page.on('pageerror', (error) => errors.push(error.stack ?? String(error)));
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** Opens the game with link parameters such as `?stage=ridge`. */
export async function openGame(page, search = '') {
  await page.goto(`./${search}`);
  await waitForGame(page);
}

/** Waits until the first screen is open, and the scenes that load after the title have arrived. */
export async function waitForGame(page) {
  await page.waitForFunction(() => window.nearMiss?.phaser.scene.getScene('play'));
}

export async function waitForScreen(page, name) {
  await expect.poll(() => page.evaluate(() => window.nearMiss.screen)).toBe(name);
}

/** Waits until the count-in is over and the run has played `more` further steps, or is lost. */
export async function waitForSteps(page, more = 1) {
  const target = more + (await page.evaluate(() => window.nearMiss.run.steps));
  await page.waitForFunction(
    (steps) => window.nearMiss.run.steps >= steps || window.nearMiss.run.over,
    target,
  );
}

export function nextFrame(page) {
  return page.evaluate(
    () => new Promise((resolve) => window.nearMiss.phaser.events.once('postrender', () => resolve())),
  );
}

export const runOf = (page) => page.evaluate(() => window.nearMiss.run);
export const screenOf = (page) => page.evaluate(() => window.nearMiss.screen);

/** The save as a reload would find it, with the runs under way that are stored beside it. Null if none is stored. */
export async function saveOf(page) {
  const stored = await page.evaluate(() => ({ ...localStorage }));
  const notes = Object.keys(stored).filter((key) => key.startsWith('near-miss-run-'));
  return notes.reduce(
    (save, key) => mergeSaves(save ?? EMPTY_SAVE, readSave(stored[key])),
    JSON.parse(stored['near-miss'] ?? 'null'),
  );
}

/**
 * Moves the page's timer on by a second, as if the player had rested. Fire or a tap counts only then, if it follows
 * play or repeats the press that changed the screen (`app/guard.ts`). Enter needs no rest.
 */
export function rest(page, milliseconds = 1000) {
  return page.evaluate((by) => {
    const before = performance.now.bind(performance);
    performance.now = () => before() + by;
  }, milliseconds);
}

/** A valid save with `changes`, of which `settings` may be partial. */
export function saveWith({ settings, ...changes } = {}) {
  return { ...EMPTY_SAVE, ...changes, settings: { ...EMPTY_SAVE.settings, ...settings } };
}

/** A save whose title offers Continue, as its first row, at this wave or checkpoint. */
export function saveAt(stage, section, { seed = 1, score = 0, lives = 3, ...changes } = {}) {
  const unfinished = waitingRun(seed, { stage, section, score, lives, date: '2026-01-02T03:04:05.000Z' });
  return saveWith({ ...changes, unfinished: [unfinished] });
}

/** Stores a save, or any text, before the page first loads. Reloads then see what the game made of it. */
export function plantSave(page, save) {
  return page.addInitScript(
    (text) => {
      if (sessionStorage.getItem('planted')) return;
      sessionStorage.setItem('planted', 'yes');
      localStorage.setItem('near-miss', text);
    },
    typeof save === 'string' ? save : JSON.stringify(save),
  );
}

/** Every line of text on the screen, with its left and top edge. */
export function labelsOf(page) {
  return page.evaluate(() =>
    window.nearMiss.phaser.scene
      .getScenes(true)
      .flatMap((scene) => scene.children.list)
      .filter((object) => object.visible && object.text)
      .map(({ text, x, y, width }) => ({ text, x, y, width })),
  );
}

export const textOf = async (page) => (await labelsOf(page)).map(({ text }) => text).join(' ');

/** The label of the row that the cursor is on. */
export function chosenLabel(page) {
  return page.evaluate(
    () =>
      window.nearMiss.phaser.scene
        .getScenes(true)
        .findLast((scene) => scene.chosenRow)
        ?.chosenRow()?.label,
  );
}

/** Moves the menu's cursor to the row with this label, by keyboard. */
export async function moveTo(page, label) {
  // No row is chosen in the moment after a run's end, when no press counts.
  await expect
    .poll(() => chosenLabel(page), { message: `a menu with "${label}"`, intervals: [20] })
    .toBeDefined();
  for (let tries = 0; tries < 36; tries++) {
    if ((await chosenLabel(page)) === label) return;
    await page.keyboard.press('ArrowDown');
  }
  throw new Error(`No row "${label}" among: ${await textOf(page)}`);
}

/** Chooses each of these rows in turn, by keyboard. Play with a row after it goes to the stages, also for a newcomer. */
export async function choose(page, ...labels) {
  for (const [i, label] of labels.entries()) {
    const pastLesson = label === 'Play' && i < labels.length - 1 && /\bModes\b/.test(await textOf(page));
    await moveTo(page, pastLesson ? 'Modes' : label);
    await page.keyboard.press('Enter');
  }
}

/** Chooses Quit or Restart in the pause menu, and says yes if it asks. */
export async function giveUp(page, label = 'Quit') {
  await choose(page, label);
  if ((await chosenLabel(page))?.startsWith('No')) await choose(page, `Yes, ${label.toLowerCase()}`);
}

/** The colours now on the canvas that `palette` lacks, as hex. */
export async function strayColours(page, palette = 'colour') {
  await nextFrame(page);
  const shown = await page.evaluate(() => {
    const copy = new OffscreenCanvas(240, 240).getContext('2d');
    copy.drawImage(document.querySelector('canvas'), 0, 0);
    const pixels = new DataView(copy.getImageData(0, 0, 240, 240).data.buffer);
    return [...new Set(Array.from({ length: 240 * 240 }, (_, i) => pixels.getUint32(4 * i)))];
  });
  const allowed = new Set(INKS.map((ink) => colourOf(ink, palette) * 256 + 255));
  return shown.filter((rgba) => !allowed.has(rgba)).map((rgba) => rgba.toString(16).padStart(8, '0'));
}

/** The save of someone who played the first release a lot, with the default settings but for `settings`. */
export function fullSave(settings = {}) {
  return saveWith({ ...readSave(fixture(1)), settings });
}

/** Plays frames as fast as they can be computed, until `done()` holds in the page. */
export async function fastForward(page, done) {
  await page.evaluate(`{
    for (let frame = 0; !(${done})(); frame++) {
      if (frame > 50_000) throw new Error('The condition never held');
      window.nearMiss.phaser.headlessStep(0, 1000 / 60);
    }
  }`);
}
