/** Keys, the mouse and gamepads, alone and together. */

import { Button } from '../../src/game/index.ts';
import { fitBackButton, fitGamepadPorts, PAD } from '../support/devices.ts';
import { expectButtons, headingsOver, openRun, openStill, screenOf } from '../support/frames.ts';
import { choose, chosenLabel, expect, fastForward, moveTo, saveOf, test, textOf } from '../support/page.ts';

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
  const pad = await plugIn(2);
  async function downTo(label) {
    for (let tries = 0; tries < 12 && (await chosenLabel(page)) !== label; tries++) await pad.tap(PAD.down);
  }
  await downTo('Modes');
  await pad.tap(PAD.a, PAD.b, PAD.a);
  expect(await textOf(page)).toContain('A Choose');
  await pad.tap(PAD.right);
  await downTo('Classic');
  await pad.tap(PAD.start);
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

test('a gamepad with no known mapping steers by stick or hat, and an axis that never rests is ignored', async ({
  page,
}) => {
  const plugIn = await fitGamepadPorts(page);
  await openRun(page, 'ridge');
  const pad = await plugIn(0, '');
  // The first axis is a pedal, and the tenth is a hat.
  const atRest = [-1, 0, 0, 0, 0, 0, 0, 0, 0, 23 / 7];
  for (const [moved, buttons] of [
    [{}, 0],
    [{ 1: -1 }, Up],
    [{ 6: 1, 7: 1 }, Right | Down],
    [{ 9: -1 }, Up],
    [{ 9: 3 / 7 }, Down | Left],
    [{ 9: 0 }, 0],
  ]) {
    await pad.push(...Object.assign([...atRest], moved));
    await expectButtons(page, buttons);
  }
  await pad.hold(PAD.a);
  await expectButtons(page, Fire);
});

test('a gamepad does nothing while another window has the focus, nor does a button held since then', async ({
  page,
}) => {
  const plugIn = await fitGamepadPorts(page);
  await openRun(page, 'ridge');
  const pad = await plugIn();
  await pad.tap(PAD.start);
  await page.evaluate(() => (document.hasFocus = () => false));
  await pad.hold(PAD.start);
  await page.evaluate(() => delete document.hasFocus);
  await pad.hold(PAD.start, PAD.down);
  expect(await screenOf(page)).toBe('pause');
  await pad.tap(PAD.b);
  expect(await screenOf(page)).toBe('play');
});

test("Android's Back acts as BACK every time, and leaves only from the title", async ({ page }) => {
  const back = await fitBackButton(page);
  await openRun(page, 'ridge');
  for (const screen of ['pause', 'play', 'pause', 'play']) {
    await back.press();
    expect([await screenOf(page), await back.wouldLeave()]).toEqual([screen, false]);
  }
  await page.keyboard.press('Control+Escape');
  expect([await screenOf(page), await back.wouldLeave()]).toEqual(['play', false]);

  await openStill(page);
  expect(await back.wouldLeave()).toBe(true);
  await choose(page, 'Settings');
  await back.press();
  expect([await screenOf(page), await back.wouldLeave()]).toEqual(['title', true]);
});

test("the shell names keys in the player's layout", async ({ page }) => {
  await page.addInitScript(() => {
    const french = { KeyW: 'z', KeyA: 'q', KeyZ: 'w', KeyM: ',' };
    navigator.keyboard.getLayoutMap = async () => new Map(Object.entries(french));
  });
  await openStill(page);
  await expect(page.locator('#dpad-keys')).toHaveText('↑←↓→ZQSD');
  await expect(page.locator('#fire-keys kbd')).toHaveText(['SPACE', 'W', 'X']);
  await expect(page.locator('#shortcuts kbd')).toHaveText([',', 'F']);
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
