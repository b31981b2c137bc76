/** How text and files leave and enter the game, on a desktop, under a thumb, and in a frame on another site. */

import { Button } from '../../src/game/index.ts';
import { fitBackButton, fitGamepadPorts, PAD } from '../support/devices.ts';
import { createFingers, PHONE } from '../support/fingers.ts';
import { expect } from '../support/page.ts';
import { heardBy, openSandboxed, test } from '../support/sharing.ts';

const LINK = 'https://example.org/#replay=x';

/** Opens the bare handheld. `sheets` lists what its share sheet was given, which takes no JSON. */
async function openBare(page, bare) {
  await page.goto(bare.url);
  await page.evaluate(async () => {
    window.sharing = await window.loadSharing();
    window.sheets = [];
    navigator.share = async ({ text, files }) => {
      if (files?.[0].name.endsWith('.json')) throw new DOMException('Permission denied', 'NotAllowedError');
      window.sheets.push(files ? [text, files[0].name] : text);
    };
  });
}

/** As over plain HTTP. */
const withhold = (page, ...names) =>
  page.evaluate((all) => {
    for (const name of all) Object.defineProperty(navigator, name, { value: undefined });
  }, names);

test('a desktop copies the link though it has a share sheet, and Paste reads it back', async ({
  page,
  context,
  bare,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openBare(page, bare);
  expect(await page.evaluate((url) => window.sharing.share('Beat 12.', url), LINK)).toBe('copied');
  expect(await page.evaluate(() => window.sharing.pasteText())).toBe(`Beat 12. ${LINK}`);
  expect(await page.evaluate(() => window.sheets)).toEqual([]);
});

test('where the clipboard is withheld, Share opens the sheet, and Paste takes a whole chat', async ({
  page,
  context,
  bare,
}) => {
  await context.grantPermissions(['clipboard-write']);
  await openBare(page, bare);
  const chat = `Ana: ${LINK}\n`.repeat(50_000);
  await page.evaluate((text) => navigator.clipboard.writeText(text), chat);
  await withhold(page, 'clipboard');
  expect(await page.evaluate((url) => window.sharing.share('Beat 12.', url), LINK)).toBe('shared');
  for (const [key, text] of [
    ['Control+v', chat],
    ['Escape', undefined],
  ]) {
    const pasted = page.evaluate(() => window.sharing.pasteText());
    await expect(page.getByRole('textbox')).toBeFocused();
    await page.keyboard.press(key);
    expect((await pasted) === text).toBe(true);
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  expect(await heardBy(page)).toEqual([]);
});

test('with neither, the text is shown, and keys and a gamepad work the dialog and not the game', async ({
  page,
  context,
  bare,
}) => {
  await context.grantPermissions(['clipboard-read']);
  const plugIn = await fitGamepadPorts(page);
  await openBare(page, bare);
  await page.evaluate('window.board = navigator.clipboard');
  await withhold(page, 'clipboard', 'share');
  const dialog = page.getByRole('dialog');
  expect(await page.evaluate((url) => window.sharing.share('<b>12</b>', url), LINK)).toBe('shown');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('Copied.');
  expect(await page.evaluate(() => window.board.readText())).toBe(`<b>12</b> ${LINK}`);
  await page.keyboard.press('Space');
  await expect(dialog).toHaveCount(0);

  const pad = await plugIn();
  for (const places of [[PAD.right, PAD.a], [PAD.b]]) {
    expect(await page.evaluate(() => window.sharing.copyText('save'))).toBe('shown');
    await pad.tap(...places);
    await expect(dialog).toHaveCount(0);
  }
  await page.keyboard.press('Space');
  expect(await heardBy(page)).toEqual(['fire']);
});

test('a frame that forbids downloads claims none, and shows a text file to copy', async ({
  context,
  bare,
}) => {
  // A page of its own, as the browser logs what it forbade.
  const game = await openSandboxed(await context.newPage(), bare.url);
  const save = (type) =>
    game.evaluate(
      async (kind) => (await window.loadSharing()).shareFile(new File(['{"é":1}'], 'a', { type: kind })),
      type,
    );
  expect(await save('application/json')).toBe('shown');
  await expect(game.getByRole('textbox')).toHaveValue('{"é":1}');
  expect(await save('image/gif')).toBe('shown');
  await expect(game.getByRole('dialog')).toContainText('a tab of its own');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  /** Calls one of the sharing functions as a finger lands, as an on-screen button does. Returns the finger. */
  async function pressFor(page, name, ...args) {
    await page.evaluate(
      (call) => {
        const act = () => (window.outcome = window.sharing[call.name](...call.args));
        addEventListener('pointerdown', act, { once: true });
      },
      { name, args },
    );
    return (await createFingers(page)).press({ x: 100, y: 100 });
  }

  test('the share sheet opens as the finger lifts', async ({ page, bare }) => {
    await openBare(page, bare);
    const finger = await pressFor(page, 'share', 'Beat 12.', LINK);
    await page.waitForFunction(() => 'outcome' in window);
    expect(await page.evaluate(() => window.sheets)).toEqual([]);
    await finger.lift();
    expect(await page.evaluate(() => window.outcome)).toBe('shared');
    expect(await page.evaluate(() => window.sheets)).toEqual([`Beat 12. ${LINK}`]);
  });

  test('a file goes to the share sheet with its text, if the sheet takes it', async ({ page, bare }) => {
    await openBare(page, bare);
    expect(await page.evaluate(() => window.sharing.shareFile(new File([], 'clip.gif'), 'Look'))).toBe(
      'shared',
    );
    expect(await page.evaluate(() => window.sheets)).toEqual([['Look', 'clip.gif']]);
  });

  test("taps work the dialog's buttons, and the shell's Back closes it", async ({ page, bare }) => {
    await openBare(page, bare);
    await withhold(page, 'clipboard');
    await page.evaluate(() => window.sharing.copyText('save'));
    await page.getByRole('button', { name: 'Copy' }).tap();
    await expect(page.getByRole('dialog')).toContainText('Copied.');
    await (await createFingers(page)).tap('back');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    expect(await heardBy(page)).toEqual([]);
  });

  test("Android's Back closes the dialog, and is not heard behind it", async ({ page, bare }) => {
    const back = await fitBackButton(page);
    await openBare(page, bare);
    await withhold(page, 'clipboard');
    for (const leaves of [true, false]) {
      await page.evaluate((on) => window.handheld.setBackLeaves(on), leaves);
      await page.evaluate(() => window.sharing.copyText('save'));
      await back.press();
      await expect(page.locator('dialog')).toHaveCount(0);
    }
    expect(await heardBy(page)).toEqual([]);
  });

  test('a file that a tap saves is the file that a tap picks', async ({ page, bare }) => {
    await openBare(page, bare);
    await page.evaluate(() => {
      const save = () => window.sharing.shareFile(new File(['{"é":1}'], 'save.json'));
      window.sharing = { ...window.sharing, save };
    });
    const tapFor = async (...call) => (await pressFor(page, ...call)).lift();
    const [download] = await Promise.all([page.waitForEvent('download'), tapFor('save')]);
    expect(download.suggestedFilename()).toBe('save.json');
    const [picker] = await Promise.all([page.waitForEvent('filechooser'), tapFor('pickFile')]);
    await picker.setFiles(await download.path());
    expect(await page.evaluate(async () => (await window.outcome).text())).toBe('{"é":1}');
    await expect(page.locator('input')).toHaveCount(0);
  });

  test('in a frame on another site, a tap gives the game the focus, and so the keys', async ({
    page,
    baseURL,
  }) => {
    const source = `${baseURL}?stage=ridge&mode=classic`;
    await page.setContent(
      `<meta name="viewport" content="width=device-width"><iframe src="${source}" width="360" height="700"></iframe>`,
    );
    const game = page.frames()[1];
    await game.waitForFunction(() => window.nearMiss?.screen === 'play');
    expect(await game.evaluate(() => document.hasFocus())).toBe(false);
    await game.locator('#screen').tap();
    await expect.poll(() => game.evaluate(() => document.hasFocus())).toBe(true);
    await page.keyboard.down('ArrowUp');
    await expect.poll(() => game.evaluate(() => window.nearMiss.buttons)).toBe(Button.Up);
  });
});
