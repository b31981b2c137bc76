/** The controls under real touches, several at a time. */

import { Button } from '../../src/game/index.ts';
import { createFingers, onControl, onDpad, onScreen, PHONE } from '../support/fingers.ts';
import {
  expectButtons,
  headingsOver,
  holdTime,
  openRun,
  openStill,
  passTime,
  playFrames,
  screenOf,
} from '../support/frames.ts';
import { expect, labelsOf, runOf, test } from '../support/page.ts';

const { Up, Down, Left, Right, Fire } = Button;

test.use(PHONE);

test('a thumb slides round the d-pad, finds the diagonals, and may drift past the edge', async ({ page }) => {
  await openRun(page, 'ridge');
  const thumb = await (await createFingers(page)).press(onDpad(page, 0.08, -0.08));
  await expectButtons(page, 0);
  for (const [x, y, buttons] of [
    [0.25, 0, Right],
    [0.6, 0.6, Right | Down],
    [0, 0.7, Down],
    [-0.6, 0.6, Down | Left],
    [-0.7, 0.2, Left],
    [-0.6, -0.6, Left | Up],
    [0, -3, Up],
    [0.6, -0.6, Up | Right],
    [0, 0, 0],
  ]) {
    await thumb.slide(onDpad(page, x, y));
    await expectButtons(page, buttons);
  }
  await thumb.slide(onControl(page, 'fire'));
  await expectButtons(page, Right);
  await thumb.lift();
  await expectButtons(page, 0);
});

test('Fire works while the other thumb steers, and a cancelled touch lets go', async ({ page }) => {
  await openRun(page, 'ridge');
  const fingers = await createFingers(page);
  const left = await fingers.press(onDpad(page, 0.7, -0.7));
  const right = await fingers.press(onControl(page, 'fire'));
  await expectButtons(page, Up | Right | Fire);
  await left.slide(onControl(page, 'down'));
  await expectButtons(page, Down | Fire);
  await right.lift();
  await expectButtons(page, Down);
  await fingers.press(onControl(page, 'fire'));
  await fingers.cancel();
  await expectButtons(page, 0);
  await expect(page.locator('.down')).toHaveCount(0);
  expect(await screenOf(page)).toBe('play');
});

test('a thumb that lands just beside the d-pad or Fire still presses it', async ({ page }) => {
  await openRun(page, 'ridge');
  const fingers = await createFingers(page);
  const fire = await page.locator('#fire').boundingBox();
  await fingers.press(onDpad(page, 0, 1.22));
  await fingers.press({ x: fire.x + fire.width / 2, y: fire.y + fire.height + 22 });
  await expectButtons(page, Down | Fire);
});

test('in Comets each tap on the screen fires once, even between two steps', async ({ page }) => {
  await openRun(page, 'comets');
  const fingers = await createFingers(page);
  await fingers.tapScreen(60, 60);
  await fingers.tapScreen(200, 200);
  await fingers.tap('fire');
  expect(await headingsOver(page, 7)).toEqual([-1, -1, 1, 1, -1, -1, -1]);
});

test('in Ridge a touch on the screen presses nothing', async ({ page }) => {
  await openRun(page, 'ridge');
  const fingers = await createFingers(page);
  await fingers.press(onScreen(page, 120, 120));
  await fingers.press(onControl(page, 'up'));
  await expectButtons(page, Up);
});

test('the tap that resumes Comets does not also reverse the laser', async ({ page }) => {
  await openRun(page, 'comets');
  const fingers = await createFingers(page);
  const before = await runOf(page);
  await holdTime(page);
  await fingers.tap('start');
  expect(await screenOf(page)).toBe('pause');
  await passTime(page, 1000);
  const { x, y } = (await labelsOf(page)).find(({ text }) => text === 'Resume');
  await fingers.tapScreen(x, y);
  const after = (await playFrames(page, 100)).at(-1);
  expect(after.steps).toBeGreaterThan(before.steps);
  expect(after.heading).toBe(before.heading);
});

test('no gesture zooms, scrolls, selects or opens a menu', async ({ page }) => {
  await openRun(page, 'ridge');
  await page.evaluate(() => {
    window.taken = [];
    // The browser cancels a pointer when it takes the touch for a gesture of its own.
    for (const type of ['pointercancel', 'selectstart', 'contextmenu']) {
      addEventListener(type, (event) => event.defaultPrevented || window.taken.push(type));
    }
  });
  const fingers = await createFingers(page);
  const pull = await fingers.press({ x: 195, y: 10 });
  for (const y of [100, 400]) await pull.slide({ x: 195, y });
  await pull.lift();
  const pinch = [
    await fingers.press(onScreen(page, 110, 120)),
    await fingers.press(onScreen(page, 130, 120)),
  ];
  for (const by of [50, 110]) {
    await pinch[0].slide(onScreen(page, 120 - by, 120));
    await pinch[1].slide(onScreen(page, 120 + by, 120));
  }
  for (const finger of pinch) await finger.lift();
  await page.locator('#motto').dblclick();
  // A long press and a right click ask for the same menu.
  await page.locator('canvas').click({ button: 'right' });

  const state = await page.evaluate(() => ({
    taken: window.taken,
    zoom: visualViewport.scale,
    scrolled: visualViewport.pageTop,
    selected: String(getSelection()),
    pullToRefresh: getComputedStyle(document.documentElement).overscrollBehaviorY,
  }));
  expect(state).toEqual({ taken: [], zoom: 1, scrolled: 0, selected: '', pullToRefresh: 'none' });
});

test('each button goes down visibly, under a thumb and for its key', async ({ page }) => {
  await openStill(page, '?stage=ridge&mode=classic');
  const fingers = await createFingers(page);
  const keys = { up: 'w', down: 's', left: 'a', right: 'd', fire: 'z', start: 'p', back: 'Escape' };
  const poses = () =>
    page.locator('.cap').evaluateAll((caps) => caps.map((cap) => getComputedStyle(cap).transform).join());
  const atRest = await poses();
  const seen = new Set([atRest]);
  for (const [control, key] of Object.entries(keys)) {
    const thumb = await fingers.press(onControl(page, control));
    const pressed = await poses();
    seen.add(pressed);
    await thumb.lift();
    expect(await poses()).toBe(atRest);
    await page.keyboard.down(key);
    expect(await poses()).toBe(pressed);
    await page.keyboard.up(key);
  }
  expect(seen.size).toBe(8);
});

test('a press repaints nothing', async ({ page, browser }) => {
  await openRun(page, 'ridge');
  const drawn = () =>
    page.evaluate(async () => {
      for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    });
  async function pressEach() {
    for (const key of ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight', 'Space']) {
      for (const move of ['down', 'up']) {
        await page.keyboard[move](key);
        await drawn();
      }
    }
  }
  async function repaintsDuring(act) {
    await browser.startTracing(page, {
      categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'],
    });
    await act();
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    return [...new Set(traceEvents.map(({ name }) => name))]
      .filter((name) => /^(Paint|RasterTask)$/.test(name))
      .sort();
  }
  // The first key press shows the key names, and a face may be rastered when it is first seen.
  await pressEach();
  expect(await repaintsDuring(pressEach)).toEqual([]);
  await page.addStyleTag({ content: '.down .face { color: red }' });
  expect(await repaintsDuring(pressEach), 'the trace would show a repaint').toEqual(['Paint', 'RasterTask']);
});
