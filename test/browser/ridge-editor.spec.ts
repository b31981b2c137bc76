import { TRIALS } from '../../src/game/index.ts';
import { groundRowAt } from '../../src/game/ridge/index.ts';
import { fitGamepadPorts, PAD } from '../support/devices.ts';
import { createFingers, onScreen, PHONE } from '../support/fingers.ts';
import {
  choose,
  chosenLabel,
  expect,
  fastForward,
  openGame,
  rest,
  runOf,
  strayColours,
  test,
  textOf,
  waitForScreen,
} from '../support/page.ts';

const courseOf = (page) => page.evaluate(() => window.nearMiss.course);
const playFrames = (page, count) =>
  page.evaluate((frames) => {
    for (let i = 0; i < frames; i++) window.nearMiss.phaser.headlessStep(0, 1000 / 60);
  }, count);

/** Flies level for about 20 s, which leaves the editor at the start, with Play chosen. */
async function flyNewCourse(page) {
  await openGame(page);
  await choose(page, 'Workshop', 'New Ridge course');
  await playFrames(page, 1300);
  await page.keyboard.press('Enter');
  await rest(page);
  return courseOf(page);
}

test.describe('by touch', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  async function createHand(page) {
    const fingers = await createFingers(page);
    async function tapButtons(...labels) {
      for (const wanted of labels) {
        const { x, y } = await page.evaluate(
          (name) =>
            window.nearMiss.phaser.scene.getScene('editor').buttons.findLast(({ label }) => label === name)
              .box,
          wanted,
        );
        await fingers.tapScreen(x + 12, y + 12);
      }
    }
    return { ...fingers, tapButtons };
  }

  test('a drag moves the real outline, says what its slope would do, and is one undo step', async ({
    page,
  }) => {
    const flown = await flyNewCourse(page);
    const hand = await createHand(page);
    const surface = groundRowAt(flown.ground, 168);
    await hand.tapButtons('Sculpt', 'Drag one corner');
    const finger = await hand.press(onScreen(page, 168, surface));
    for (const rows of [20, 40, 60]) await finger.slide(onScreen(page, 168, surface - rows));
    await expect.poll(() => textOf(page)).toContain('This slope crashes');
    expect(await strayColours(page)).toEqual([]);
    await finger.lift();
    expect(groundRowAt((await courseOf(page)).ground, 168)).toBe(surface - 60);
    await hand.tapButtons('Undo');
    expect(await courseOf(page)).toEqual(flown);
  });

  test('the strip reaches the far end, where a thing is put, tested from just before, and erased', async ({
    page,
  }) => {
    const flown = await flyNewCourse(page);
    const hand = await createHand(page);
    await hand.tapScreen(190, 232);
    await hand.tapButtons('Things', 'Fuel can');
    await hand.tapScreen(120, 70);
    const can = (await courseOf(page)).cans.at(-1);
    expect(can.y).toBe(70);
    expect(can.x).toBeGreaterThan(flown.finish - 300);

    await hand.tap('start');
    await waitForScreen(page, 'play');
    const { plane } = await runOf(page);
    expect(can.x - plane.x).toBeGreaterThan(40);
    expect(can.x - plane.x).toBeLessThan(130);
    await fastForward(page, () => window.nearMiss.screen === 'editor');
    await rest(page);
    await hand.tapButtons('Erase');
    await hand.tapScreen(120, 70);
    expect(await courseOf(page)).toEqual(flown);
  });

  test('a roof grows round the same flight, which still finishes the course', async ({ page }) => {
    await flyNewCourse(page);
    const hand = await createHand(page);
    await hand.tapButtons('Fly and grow', 'Floor and roof', 'Fly and grow', 'Tighter gap');
    await expect.poll(() => textOf(page)).toContain('Floor and roof, gap 6');
    expect((await courseOf(page)).rocks).toHaveLength(1);
    await hand.tapButtons('Play');
    const run = await page.evaluateHandle(() => window.nearMiss.run);
    await fastForward(page, () => window.nearMiss.screen === 'editor');
    expect(await run.jsonValue()).toMatchObject({ cleared: true, scrapes: 0 });
  });
});

test('a gamepad runs the cursor to the far end, and nudges the outline there by a pixel', async ({
  page,
}) => {
  const plugIn = await fitGamepadPorts(page);
  const flown = await flyNewCourse(page);
  const pad = await plugIn();
  while ((await chosenLabel(page)) !== 'Sculpt') await pad.tap(PAD.left);
  while ((await chosenLabel(page)) !== undefined) await pad.tap(PAD.a);
  await pad.hold(PAD.right);
  await playFrames(page, 200);
  for (const held of [[], [PAD.a], [PAD.a, PAD.up], [PAD.a], []]) await pad.hold(...held);
  const { ground } = await courseOf(page);
  const moved = ground.filter(({ x, y }) => y !== groundRowAt(flown.ground, x));
  expect(moved[0].x).toBeGreaterThan(flown.finish - 300);
  expect(Math.min(...moved.map(({ x, y }) => y - groundRowAt(flown.ground, x)))).toBe(-1);
});

test('keys stamp floating rock on a remix of Old Mountain', async ({ page }) => {
  const { ace, course } = TRIALS.find(({ id }) => id === 'old-mountain');
  await openGame(page, `#replay=${ace}`);
  await choose(page, 'Remix');
  await waitForScreen(page, 'editor');
  await rest(page);
  if ((await chosenLabel(page)) === undefined) await page.keyboard.press('Escape');
  for (const label of ['Landforms', 'Floating rock']) {
    while ((await chosenLabel(page)) !== label) await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Space');
  }
  await page.keyboard.press('Space');
  await expect.poll(async () => (await courseOf(page)).rocks.length).toBe(course.rocks.length + 1);
  expect((await courseOf(page)).ground).toEqual(course.ground);
});
