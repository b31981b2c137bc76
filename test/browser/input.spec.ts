/** Keys, the mouse and gamepads, alone and together. */

import { Button } from '../../src/game/index.ts';
import { fitGamepadPorts, PAD } from '../support/devices.ts';
import { expectButtons, headingsOver, openRun, openStill, screenOf } from '../support/frames.ts';
import { choose, expect, fastForward, moveTo, saveOf, test, textOf } from '../support/page.ts';

const { Up, Down, Left, Right, Fire } = Button;

/** The buttons that are down while a key is. */
async function buttonsOf(page, key) {
  await page.keyboard.down(key);
  const buttons = await page.evaluate(() => window.nearMiss.buttons);
  await page.keyboard.up(key);
  return buttons;
}

test('keys go by their position, whatever is printed on them', async ({ page }) => {
  await openRun(page, 'ridge');
  const arrows = { ArrowUp: Up, ArrowDown: Down, ArrowLeft: Left, ArrowRight: Right };
  const others = { KeyW: Up, KeyS: Down, KeyA: Left, KeyD: Right, Space: Fire, KeyZ: Fire, KeyX: Fire };
  for (const [key, button] of Object.entries({ ...arrows, ...others })) {
    expect(await buttonsOf(page, key), key).toBe(button);
  }
  for (const key of ['Enter', 'KeyP', 'Escape']) {
    for (const screen of ['pause', 'play']) {
      await page.keyboard.press(key);
      expect(await screenOf(page), key).toBe(screen);
    }
  }
  // On a French keyboard, the key in W's place says Z.
  await page.dispatchEvent('body', 'keydown', { code: 'KeyW', key: 'z' });
  await expectButtons(page, Up);
});

test('M mutes and F fills the display, but chords belong to the browser', async ({ page }) => {
  await openRun(page, 'ridge');
  await page.evaluate(() => {
    window.taken = [];
    addEventListener('keydown', (event) => event.defaultPrevented && window.taken.push(event.code));
  });
  for (const modifier of ['Control', 'Alt', 'Meta']) {
    await page.keyboard.down(modifier);
    for (const key of ['KeyX', 'KeyM', 'Enter']) expect(await buttonsOf(page, key)).toBe(0);
    await page.keyboard.up(modifier);
  }
  expect(await screenOf(page)).toBe('play');
  for (const key of ['Tab', 'Space', 'KeyM', 'KeyF']) await page.keyboard.press(key);
  expect(await page.evaluate(() => window.taken)).toEqual(['Space', 'KeyM', 'KeyF']);
  expect((await saveOf(page)).settings.muted).toBe(true);
  await expect(page.locator('html:fullscreen')).toHaveCount(1);
});

test('a tap shorter than a step counts once, two count twice, and a held key once', async ({ page }) => {
  await openRun(page, 'comets');
  const headings = () => headingsOver(page, 4);
  await page.keyboard.press('Space');
  expect(await headings()).toEqual([-1, -1, -1, -1]);
  await page.keyboard.press('Space');
  await page.keyboard.press('Space');
  expect(await headings()).toEqual([1, 1, -1, -1]);
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down('Space');
  expect(await headings()).toEqual([1, 1, 1, 1]);
});

test('a button stays down until the last key, mouse or gamepad lets go of it', async ({ page }) => {
  const plugIn = await fitGamepadPorts(page);
  await openRun(page, 'ridge');
  const pads = [await plugIn(0), await plugIn(1)];
  for (const key of ['ArrowUp', 'KeyW']) await page.keyboard.down(key);
  await page.getByRole('button', { name: 'Up' }).hover();
  await page.mouse.down();
  for (const pad of pads) await pad.hold(PAD.up);
  for (const letGo of [
    () => page.keyboard.up('KeyW'),
    () => pads[0].hold(),
    () => page.mouse.up(),
    () => page.keyboard.up('ArrowUp'),
    () => pads[1].hold(),
  ]) {
    await expectButtons(page, Up);
    await letGo();
  }
  await expectButtons(page, 0);
});

test('a gamepad plugged in at any time works the menus, steers and rumbles', async ({ page }) => {
  const plugIn = await fitGamepadPorts(page);
  await openStill(page);
  await (await plugIn(0, '')).tap(PAD.a);
  expect(await screenOf(page), 'a pad with an unknown mapping is ignored').toBe('title');
  const pad = await plugIn(2);
  await pad.tap(PAD.a, PAD.b, PAD.a);
  expect(await textOf(page)).toContain('A Choose');
  await pad.tap(PAD.right, PAD.down, PAD.down, PAD.start);
  await pad.hold(PAD.left, PAD.up, PAD.trigger);
  await expectButtons(page, Left | Up | Fire);
  await pad.hold();
  for (const [x, y, buttons] of [
    [0.2, -0.2, 0],
    [0.7, -0.7, Right | Up],
    [0.1, 1, Down],
  ]) {
    await pad.push(x, y);
    await expectButtons(page, buttons);
  }
  await fastForward(page, () => window.nearMiss.run.crashes > 0);
  expect(await page.evaluate(() => window.rumbles.length)).toBeGreaterThan(0);
  await pad.unplug();
  await (await plugIn(2)).tap(PAD.start);
  expect(await screenOf(page)).toBe('play');
});

test('a remapped key works in play, shows on the shell and is kept, until it is reset', async ({ page }) => {
  await openStill(page);
  await choose(page, 'Settings', 'Keys…', 'Fire');
  await page.keyboard.press('KeyJ');
  await expect(page.locator('#fire-keys')).toHaveText('J');
  await openRun(page, 'ridge');
  expect([await buttonsOf(page, 'KeyJ'), await buttonsOf(page, 'Space')]).toEqual([Fire, 0]);

  await page.keyboard.press('Escape');
  await choose(page, 'Settings', 'Keys…', 'Reset to defaults');
  await expect(page.locator('#fire-keys kbd')).toHaveText(['SPACE', 'Z', 'X']);
  expect([await buttonsOf(page, 'KeyJ'), await buttonsOf(page, 'Space')]).toEqual([0, Fire]);
});

test('waiting for a key ends with no change on Escape, a reserved key, a click or a gamepad', async ({
  page,
}) => {
  const plugIn = await fitGamepadPorts(page);
  await openStill(page);
  const pad = await plugIn();
  await choose(page, 'Settings', 'Keys…');
  await moveTo(page, 'Fire');
  for (const giveUp of [
    () => page.keyboard.press('Escape'),
    () => page.keyboard.press('KeyM'),
    () => page.getByRole('button', { name: 'Back' }).click(),
    () => pad.tap(PAD.b),
  ]) {
    await page.keyboard.press('Enter');
    expect(await textOf(page)).toContain('Press a key');
    await giveUp();
    expect(await textOf(page)).toContain('Fire SPACE, Z, X');
  }
});
