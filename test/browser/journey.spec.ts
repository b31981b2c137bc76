/** From the title into both Classic stages and back, by keyboard alone and by touch alone. */

import { createFingers, onControl, PHONE } from '../support/fingers.ts';
import {
  chosenLabel,
  expect,
  openGame,
  rest,
  runOf,
  strayColours,
  test,
  textOf,
  waitForScreen,
  waitForSteps,
} from '../support/page.ts';

const KEYS = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  right: 'ArrowRight',
  fire: 'Space',
  start: 'Enter',
  back: 'Escape',
};

const HANDS = {
  keyboard: {
    use: {},
    create: async (page) => ({
      tap: (control) => page.keyboard.press(KEYS[control]),
      async hold(control) {
        await page.keyboard.down(KEYS[control]);
        return () => page.keyboard.up(KEYS[control]);
      },
    }),
  },
  touch: {
    use: PHONE,
    async create(page) {
      const fingers = await createFingers(page);
      return {
        tap: fingers.tap,
        hold: async (control) => (await fingers.press(onControl(page, control))).lift,
      };
    },
  },
};

for (const [name, { use, create }] of Object.entries(HANDS)) {
  test.describe(`by ${name}`, () => {
    test.use(use);

    async function begin(page) {
      await openGame(page);
      const hands = await create(page);
      /** Taps each control, and checks the screen that they lead to. */
      async function goBy(controls, screen) {
        for (const control of controls) await hands.tap(control);
        await waitForScreen(page, screen);
        expect(await strayColours(page)).toEqual([]);
      }
      async function goByRow(label, screen) {
        await expect.poll(() => chosenLabel(page)).toBeDefined();
        for (let tries = 0; tries < 16 && (await chosenLabel(page)) !== label; tries++)
          await hands.tap('down');
        expect(await chosenLabel(page)).toBe(label);
        await rest(page);
        await goBy(['fire'], screen);
      }
      await goBy([], 'title');
      return { ...hands, goBy, goByRow };
    }

    test('the title leads to a kill in Classic Comets, and quitting keeps the score', async ({ page }) => {
      const { goBy, goByRow, tap } = await begin(page);
      await goByRow('Modes', 'stages');
      await goByRow('Classic', 'play');
      await waitForSteps(page);
      await tap('fire');
      await page.waitForFunction(() => window.nearMiss.run.heading === -1 && window.nearMiss.run.score > 0);
      await goBy(['start'], 'pause');
      await goByRow('Quit', 'pause');
      await goByRow('Yes, quit', 'results');
      const run = await runOf(page);
      expect(run).toMatchObject({ stage: 'comets', mode: 'classic' });
      await goByRow('Watch', 'watch');
      await goBy(['back'], 'results');
      await goBy(['back'], 'title');
      await goByRow('Play', 'stages');
      expect(await textOf(page)).toContain(`Classic ${run.score}`);
    });

    test('the title leads to a crash in Classic Ridge', async ({ page }) => {
      const { goBy, goByRow, hold } = await begin(page);
      await goByRow('Modes', 'stages');
      await goBy(['right'], 'stages');
      await goByRow('Classic', 'play');
      await waitForSteps(page);
      const letGo = await hold('down');
      await page.waitForFunction(() => window.nearMiss.run.crashes > 0);
      await letGo();
      await goBy(['back'], 'pause');
      expect(await runOf(page)).toMatchObject({ stage: 'ridge', mode: 'classic', over: false });
    });

    test("a newcomer's first press starts the lesson, and one more skips it for good", async ({ page }) => {
      const { goBy, goByRow } = await begin(page);
      await goBy(['fire'], 'play');
      expect((await runOf(page)).mode).toBe('lesson');
      await goBy(['back'], 'stages');
      await goBy(['back'], 'title');
      await goByRow('Play', 'stages');
    });
  });
}
