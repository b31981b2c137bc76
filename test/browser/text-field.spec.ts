/** What the handheld gives to a text field, and what to the game. */

import { Button } from '../../src/game/index.ts';
import { fitGamepadPorts, PAD } from '../support/devices.ts';
import { createFingers, PHONE } from '../support/fingers.ts';
import { expect } from '../support/page.ts';
import { heardBy, test } from '../support/sharing.ts';

async function openField(page) {
  await page.evaluate(async () => {
    window.field = (await window.loadTextField()).openTextField({
      label: 'Name',
      value: '',
      maxLength: 12,
      box: { x: 40, y: 80, width: 160, height: 24 },
      onInput: (text) => (window.typed = text),
      onEnter: () => window.heard.push('onEnter'),
      onCancel: () => window.heard.push('onCancel'),
    });
  });
  return page.getByRole('textbox', { name: 'Name' });
}

test('typed keys reach the field, and Up, Down, the shell and a gamepad the game', async ({ page, bare }) => {
  const plugIn = await fitGamepadPorts(page);
  await page.goto(bare.url);
  await page.keyboard.down('Space');
  const field = await openField(page);
  // The key that opened it is still down, and repeats.
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  await page.keyboard.type('wasd zxpmfré and more');
  for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowDown', 'Enter', 'Escape']) await page.keyboard.press(key);
  await page.locator('#start').click();
  await (await plugIn()).tap(PAD.b);
  await expect(field).toBeFocused();
  expect(await page.evaluate(() => window.typed)).toBe('wasd zxpmfré');
  expect(await heardBy(page)).toEqual(['fire', 'up', 'down', 'onEnter', 'onCancel', 'start', 'back']);
  await page.evaluate(() => window.field.close());
  await page.keyboard.press('KeyM');
  expect(await heardBy(page)).toEqual(['mute']);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a tap focuses the field, and a keyboard that shortens the page moves nothing', async ({
    page,
    bare,
  }) => {
    // An emulated display turns whenever its page changes shape, which a real one does not.
    await page.addInitScript('screen.orientation.addEventListener = () => {}');
    await page.goto(bare.url);
    const field = await openField(page);
    await field.blur();
    await (await createFingers(page)).tapScreen(120, 90);
    await expect(field).toBeFocused();
    await expect(field).toHaveCSS('font-size', '16px');
    await page.keyboard.type('Ana');
    const box = await field.boundingBox();
    await page.setViewportSize({ width: 390, height: 360 });
    await expect(page.locator('#console')).toHaveCSS('height', '844px');
    expect(await field.boundingBox()).toEqual(box);
    await page.setViewportSize({ width: 390, height: 150 });
    await expect(field).toBeInViewport({ ratio: 0.95 });
    await page.setViewportSize(PHONE.viewport);
    await expect.poll(() => field.boundingBox()).toEqual(box);
    await expect(field).toHaveValue('Ana');
    expect(await heardBy(page)).toEqual([]);
  });
});

test('undo and redo are taken only while asked for, by the letter on the key', async ({ page, bare }) => {
  await page.goto(bare.url);
  await page.keyboard.press('Control+z');
  await page.evaluate(() => window.handheld.setChords(true));
  for (const chord of ['Control+z', 'Meta+Shift+Z', 'Control+y', 'Control+Alt+z'])
    await page.keyboard.press(chord);
  expect(await heardBy(page)).toEqual(['undo', 'redo', 'redo']);
  await page.evaluate(() => {
    for (const [key, code] of [
      ['z', 'KeyY'],
      ['w', 'KeyZ'],
      ['я', 'KeyZ'],
    ])
      dispatchEvent(new KeyboardEvent('keydown', { key, code, ctrlKey: true }));
  });
  expect(await heardBy(page)).toEqual(['undo', 'undo']);
});

test('buttons that are only shown are no input, and outlast a real press', async ({ page, bare }) => {
  await page.goto(bare.url);
  await page.evaluate((mask) => window.handheld.showButtons(mask), Button.Up | Button.Fire);
  expect(await page.evaluate(() => window.handheld.sample())).toBe(0);
  await page.keyboard.press('Space');
  await expect(page.locator('.down')).toHaveCount(2);
  await page.evaluate(() => window.handheld.showButtons(0));
  await expect(page.locator('.down')).toHaveCount(0);
});

test('R has no name as the restart key once it works a control', async ({ page, bare }) => {
  await page.goto(bare.url);
  expect(await page.evaluate(() => window.handheld.restartKey())).toBe('R');
  await page.evaluate(() => window.handheld.configure({ keys: { fire: ['KeyR'] } }));
  expect(await page.evaluate(() => window.handheld.restartKey())).toBeUndefined();
});
