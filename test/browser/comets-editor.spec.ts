import { pointAt } from '../../src/game/comets/index.ts';
import { checkCourse } from '../../src/game/index.ts';
import { fitGamepadPorts, PAD } from '../support/devices.ts';
import { createFingers, onScreen, PHONE } from '../support/fingers.ts';
import {
  choose,
  expect,
  fastForward,
  openGame,
  plantSave,
  rest,
  runOf,
  saveWith,
  screenOf,
  strayColours,
  test,
  textOf,
  waitForScreen,
} from '../support/page.ts';

const comet = (time, bearing, more = {}) => ({ time, bearing, kind: 'plain', speed: 190, curl: 0, ...more });
const COMETS = [comet(300, 900), comet(450, 2400), comet(600, 300)];

const cometsOf = (page) => page.evaluate(() => window.nearMiss.course.comets);

function playFrames(page, count) {
  return page.evaluate((frames) => {
    for (let i = 0; i < frames; i++) window.nearMiss.phaser.headlessStep(0, 1000 / 60);
  }, count);
}

/** From here on, time passes only when a test plays frames. */
const stopTime = (page) => page.evaluate(() => void window.nearMiss.phaser.loop.stop());

async function openDraft(page, comets = COMETS) {
  const course = JSON.stringify({ stage: 'comets', name: 'Mine', sky: 0, comets });
  const draft = { id: 'mine', edits: { first: 1 }, edited: '2026-01-02T03:04:05.000Z', course };
  await plantSave(page, saveWith({ drafts: [draft] }));
  await openGame(page);
  await choose(page, 'Workshop', 'Mine');
  await waitForScreen(page, 'editor');
  await rest(page);
}

test('a performance leaves comets of the chosen kind, and another replaces those that it passes', async ({
  page,
}) => {
  await openGame(page);
  await choose(page, 'Workshop', 'New Comets course');
  await stopTime(page);
  await fastForward(page, () => !window.nearMiss.phaser.scene.getScene('performance').counted());
  await rest(page);
  for (const key of ['Space', 'ArrowLeft', 'ArrowDown', 'ArrowDown', 'Space']) {
    await playFrames(page, 50);
    await page.keyboard.press(key);
  }
  await playFrames(page, 1);
  await page.keyboard.press('Enter');
  const first = await page.evaluate(() => window.nearMiss.course);
  expect(checkCourse(first)).toEqual([]);
  expect(first.comets.slice(0, 2).map(({ kind }) => kind)).toEqual(['plain', 'splitter']);

  await rest(page);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Space');
  await playFrames(page, 200);
  await page.keyboard.press('Enter');
  expect(await cometsOf(page)).toEqual(first.comets.slice(1));
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  const ring = (bearing, range = 38) => Object.values(pointAt(bearing, range * 256));
  /** The strip of a course of up to 12 s runs from step 180 to step 960. */
  const strip = (time) => [6 + ((time - 180) * 227) / 780, 232];

  async function handOn(page) {
    const fingers = await createFingers(page);
    return {
      tap: (place) => fingers.tapScreen(...place),
      async drag(from, ...places) {
        const finger = await fingers.press(onScreen(page, ...from));
        for (const place of places) await finger.slide(onScreen(page, ...place));
        await finger.lift();
      },
      async press(...ids) {
        for (const id of ids) {
          const { x, y } = await page.evaluate(
            (wanted) =>
              window.nearMiss.phaser.scene.getScene('editor').buttons.findLast((each) => each.id === wanted)
                .box,
            id,
          );
          await fingers.tapScreen(x + 12, y + 12);
        }
      },
    };
  }

  test('a finger drags a comet in one undo step, changes its kind and speed, and adds one', async ({
    page,
  }) => {
    await openDraft(page);
    const hand = await handOn(page);
    await hand.drag(ring(900), ring(1100), ring(1400));
    expect((await cometsOf(page))[0]).toEqual(comet(300, 1400));
    await hand.press('editor.undo');
    expect(await cometsOf(page)).toEqual(COMETS);

    await hand.tap(strip(455));
    await hand.press('comet', 'ice');
    await hand.tap(ring(2400));
    await hand.tap(ring(600));
    await hand.press('speed');
    await hand.tap(ring(600));
    expect((await cometsOf(page)).slice(1, 3)).toEqual([
      comet(450, 2400, { kind: 'ice' }),
      comet(450, 600, { kind: 'ice', speed: 220 }),
    ]);
    expect(await strayColours(page)).toEqual([]);
  });

  test('a finger repeats a stretch, mirrors the copy, and clears the whole course', async ({ page }) => {
    await openDraft(page);
    const hand = await handOn(page);
    await hand.press('stretch');
    await hand.drag(strip(280), strip(470));
    await hand.tap([30, 180]);
    await hand.press('stretch', 'mirror');
    await hand.tap([30, 180]);
    expect(await cometsOf(page)).toEqual([
      ...COMETS.slice(0, 2),
      comet(600, 2700),
      comet(750, 1200),
      comet(900, 300),
    ]);

    await hand.press('stretch', 'clear');
    await hand.drag([1, 232], [238, 232]);
    await hand.tap([30, 180]);
    await hand.press('erase');
    expect(await cometsOf(page)).toEqual([]);
    await expect.poll(() => textOf(page)).toContain('The course needs more in it');
  });
});

const PLAYERS = {
  async keys(page) {
    const key = {
      up: 'ArrowUp',
      down: 'ArrowDown',
      left: 'ArrowLeft',
      right: 'ArrowRight',
      a: 'Space',
      b: 'Escape',
      start: 'Enter',
    };
    return async () =>
      async (held, ...others) => {
        await page.keyboard.down(key[held]);
        for (const other of others) await page.keyboard.press(key[other]);
        await page.keyboard.up(key[held]);
        await playFrames(page, 1);
      };
  },
  async gamepad(page) {
    const plugIn = await fitGamepadPorts(page);
    return async () => {
      const pad = await plugIn();
      await pad.hold();
      return async (held, ...others) => {
        await pad.hold(PAD[held]);
        for (const other of others) {
          await pad.hold(PAD[held], PAD[other]);
          await pad.hold(PAD[held]);
        }
        await pad.hold();
      };
    };
  },
};

for (const [name, fit] of Object.entries(PLAYERS)) {
  test(`${name} alone can drag a comet, play from the cursor, and erase`, async ({ page }) => {
    const connect = await fit(page);
    await openDraft(page);
    await stopTime(page);
    /** Holds the first control, and presses the others meanwhile. */
    const press = await connect();
    for (let i = 0; i < 5; i++) await press('right');
    await press('a', 'down', 'down', 'right');
    expect((await cometsOf(page))[1]).toEqual(comet(455, 2500));

    await press('start');
    const { steps, comets, arrivals } = await runOf(page);
    expect([await screenOf(page), steps, comets.length + arrivals.length]).toEqual(['play', 336, 2]);
    await press('start');

    await rest(page);
    for (const control of ['b', 'right', 'right', 'a', 'a']) await press(control);
    expect(await cometsOf(page)).toEqual([COMETS[0], COMETS[2]]);
  });
}

test('a comet that would burn early says so under the cursor', async ({ page }) => {
  await openDraft(page, [comet(600, 0), comet(630, 0)]);
  await page.keyboard.press('ArrowRight');
  await expect.poll(() => textOf(page)).toContain('This would burn too early');
});
