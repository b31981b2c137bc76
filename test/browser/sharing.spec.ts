/** How text and files leave and enter the game, on a desktop, under a thumb, and in a frame on another site. */

import { Button } from '../../src/game/index.ts';
import { bundle } from '../support/bundle.ts';
import { createFingers, PHONE } from '../support/fingers.ts';
import { expect, test } from '../support/page.ts';

const LINK = 'https://example.org/#replay=x';

let script;
test.beforeAll(async () => {
  script = await bundle('test/support/sharing.ts', 'sharing');
});

/** A page with only the handheld's sharing code. `sheets` lists what the share sheet was given. */
async function openBlank(page) {
  await page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto('./blank');
  await page.evaluate(script);
  await page.evaluate(() => {
    window.sharing.watchGestures();
    window.sheets = [];
    navigator.share = async (data) => void window.sheets.push(data);
  });
}

test('a desktop copies the link though it has a share sheet, and Paste reads it back', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openBlank(page);
  expect(await page.evaluate((url) => window.sharing.share('Beat 12.', url), LINK)).toBe('copied');
  expect(await page.evaluate(() => window.sharing.pasteText())).toBe(`Beat 12. ${LINK}`);
  expect(await page.evaluate(() => window.sheets)).toEqual([]);
});

test('where the clipboard is withheld, Share opens the sheet and Paste opens a box', async ({ page }) => {
  await openBlank(page);
  await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  expect(await page.evaluate((url) => window.sharing.share('Beat 12.', url), LINK)).toBe('shared');
  page.once('dialog', (box) => box.accept(LINK));
  expect(await page.evaluate(() => window.sharing.pasteText())).toBe(LINK);
  page.once('dialog', (box) => box.dismiss());
  expect(await page.evaluate(() => window.sharing.pasteText())).toBeUndefined();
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

  test('the share sheet opens as the finger lifts', async ({ page }) => {
    await openBlank(page);
    const finger = await pressFor(page, 'share', 'Beat 12.', LINK);
    await page.waitForFunction(() => 'outcome' in window);
    expect(await page.evaluate(() => window.sheets)).toEqual([]);
    await finger.lift();
    expect(await page.evaluate(() => window.outcome)).toBe('shared');
    expect(await page.evaluate(() => window.sheets)).toEqual([{ text: 'Beat 12.', url: LINK }]);
  });

  test('a file that a tap saves is the file that a tap picks', async ({ page }) => {
    await openBlank(page);
    const tapFor = async (...call) => (await pressFor(page, ...call)).lift();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      tapFor('saveFile', 'save.json', '{"é":1}'),
    ]);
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
