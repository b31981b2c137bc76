import { PALETTE_NAMES } from '../../src/art/palette.ts';
import { PAGES } from '../../src/views/lab/pages/index.ts';
import { t } from '../../src/words/index.ts';
import { createFingers, onScreen, PHONE } from '../support/fingers.ts';
import {
  expect,
  labelsOf,
  openGame,
  plantSave,
  saveWith,
  strayColours,
  test,
  textOf,
  waitForScreen,
} from '../support/page.ts';

/** Each page's opening verdict, and a move in its own pixels that gives another. */
const TURNS = [
  { opens: 'MISS', by: [-22, 0], gives: 'HIT' },
  { opens: 'MISS', by: [0, 14], gives: 'HIT' },
  { opens: 'OUTSIDE', by: [0, 22], gives: 'INSIDE' },
  { opens: 'MISS', by: [0, 7], gives: 'HIT' },
  { opens: 'HIT', by: [0, -20], gives: 'MISS' },
  { opens: 'MISS', by: [0, 16], gives: 'HIT' },
  { opens: 'MISS', by: [0, 20], gives: 'HIT' },
];

async function expectVerdict(page, verdict) {
  await expect.poll(async () => (await labelsOf(page)).map(({ text }) => text)).toContain(verdict);
  await expect(page.locator('#announcer')).toContainText(`${verdict}.`);
}

async function tapKeys(page, [x, y]) {
  const key = x ? (x < 0 ? 'ArrowLeft' : 'ArrowRight') : y < 0 ? 'ArrowUp' : 'ArrowDown';
  // Both halves of a tap go in one task, so that a slow machine cannot stretch it into a hold.
  await page.evaluate(
    ([code, count]) => {
      for (let i = 0; i < count; i++) {
        for (const type of ['keydown', 'keyup']) {
          document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
        }
      }
    },
    [key, Math.abs(x + y)],
  );
}

/** `moveBy` takes a move and the page's zoom. */
async function turnEveryVerdict(page, moveBy, turnPage) {
  await openGame(page, '?screen=lab');
  await waitForScreen(page, 'lab');
  for (const [i, { title, zoom }] of PAGES.entries()) {
    const { opens, by, gives } = TURNS[i];
    expect(await textOf(page)).toContain(t(title).toUpperCase());
    await expectVerdict(page, opens);
    await moveBy(by, zoom);
    await expectVerdict(page, gives);
    await moveBy([-by[0], -by[1]], zoom);
    // The line's sweep may hold that crossing until the next move.
    await moveBy([0, -1], zoom);
    await expectVerdict(page, opens);
    await turnPage();
  }
  expect(await textOf(page)).toContain(`1/${PAGES.length}`);
}

test("the keys turn every page's verdict both ways", async ({ page }) => {
  await turnEveryVerdict(
    page,
    (by) => tapKeys(page, by),
    () => page.keyboard.press('Space'),
  );
  await page.keyboard.press('Escape');
  await waitForScreen(page, 'title');
});

test("the mouse turns every page's verdict both ways", async ({ page }) => {
  async function drag(from, to = from) {
    await page.mouse.move(...Object.values(await onScreen(page, ...from)));
    await page.mouse.down();
    await page.mouse.move(...Object.values(await onScreen(page, ...to)));
    await page.mouse.up();
  }
  await turnEveryVerdict(
    page,
    ([x, y], zoom) => drag([120, 90], [120 + x * zoom, 90 + y * zoom]),
    () => drag([220, 9]),
  );
  await drag([9, 9]);
  await waitForScreen(page, 'title');
});

test('a tap moves the shape one pixel, and a held key carries it to the wall', async ({ page }) => {
  await openGame(page, '?screen=lab');
  expect(await textOf(page)).toContain('36² + 15²');
  await tapKeys(page, [1, 0]);
  expect(await textOf(page)).toContain('37² + 15²');
  await page.keyboard.down('ArrowRight');
  await expect.poll(() => textOf(page)).toContain('70² + 15²');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the arrows take a tap, a drag from one moves the shape, and Start goes back', async ({ page }) => {
    const fingers = await createFingers(page);
    const expectPage = (number) => expect.poll(() => textOf(page)).toContain(`${number}/${PAGES.length}`);
    const tap = async (x, y) => (await fingers.press(onScreen(page, x, y))).lift();
    await openGame(page, '?screen=lab');
    const finger = await fingers.press(onScreen(page, 220, 12));
    await finger.slide(onScreen(page, 160, 12));
    await finger.lift();
    await expect.poll(() => textOf(page)).toMatch(/\b6² \+ 15²/);
    await tap(220, 12);
    await expectPage(2);
    await tap(172, 12);
    await expectPage(1);
    await fingers.tap('start');
    await expectPage(PAGES.length);
  });

  test("a tap on the verdict or in the figure's top corners keeps the page", async ({ page }) => {
    const fingers = await createFingers(page);
    await openGame(page, '?screen=lab');
    for (const [x, y] of [
      [220, 30],
      [190, 22],
      [228, 21],
      [12, 22],
    ]) {
      await (await fingers.press(onScreen(page, x, y))).lift();
    }
    await fingers.tap('fire');
    await expect.poll(() => textOf(page)).toContain(`2/${PAGES.length}`);
  });

  test('the hints name the buttons of the device that was last used', async ({ page }) => {
    const fingers = await createFingers(page);
    await openGame(page, '?screen=lab');
    await page.keyboard.press('ArrowLeft');
    await expect.poll(() => textOf(page)).toContain('SPACE');
    await fingers.tap('left');
    await expect.poll(() => textOf(page)).toContain('FIRE');
  });

  test("a finger turns every page's verdict both ways", async ({ page }) => {
    const fingers = await createFingers(page);
    async function drag([x, y], zoom) {
      const finger = await fingers.press(onScreen(page, 120, 90));
      // The browser keeps quiet about a finger until it has gone some way.
      await finger.slide(onScreen(page, 150, 90));
      await finger.slide(onScreen(page, 120 + x * zoom, 90 + y * zoom));
      await finger.lift();
    }
    await turnEveryVerdict(page, drag, () => fingers.tap('fire'));
  });
});

for (const palette of PALETTE_NAMES) {
  test(`in the ${palette} palette, every page keeps to its colours with either verdict`, async ({ page }) => {
    await plantSave(page, saveWith({ settings: { palette } }));
    await openGame(page, '?screen=lab');
    for (const { by, gives } of TURNS) {
      expect(await strayColours(page, palette)).toEqual([]);
      await tapKeys(page, by);
      await expectVerdict(page, gives);
      expect(await strayColours(page, palette)).toEqual([]);
      await page.keyboard.press('Space');
    }
  });
}
