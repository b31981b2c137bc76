/** From the title into both Classic stages and back, by keyboard alone and by touch alone. */

import { createFingers, onControl, PHONE } from '../support/fingers.ts';
import {
  expect,
  openGame,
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
      await goBy([], 'title');
      return { ...hands, goBy };
    }

    test('the title leads to a kill in Classic Comets, and quitting keeps the score', async ({ page }) => {
      const { goBy, tap } = await begin(page);
      await goBy(['fire'], 'stages');
      await goBy(['down', 'down', 'fire'], 'play');
      await waitForSteps(page);
      await tap('fire');
      await page.waitForFunction(() => window.nearMiss.run.heading === -1 && window.nearMiss.run.score > 0);
      await goBy(['start'], 'pause');
      await goBy(['up', 'fire'], 'results');
      const run = await runOf(page);
      expect(run).toMatchObject({ stage: 'comets', mode: 'classic' });
      await goBy(['back'], 'title');
      await goBy(['fire'], 'stages');
      expect(await textOf(page)).toContain(`Classic ${run.score}`);
    });

    test('the title leads to a crash in Classic Ridge', async ({ page }) => {
      const { goBy, hold } = await begin(page);
      await goBy(['start', 'right', 'down', 'down', 'start'], 'play');
      await waitForSteps(page);
      const letGo = await hold('down');
      await page.waitForFunction(() => window.nearMiss.run.crashes > 0);
      await letGo();
      await goBy(['back'], 'pause');
      expect(await runOf(page)).toMatchObject({ stage: 'ridge', mode: 'classic', over: false });
    });

    test('a first-time player is in an Arcade run after two presses', async ({ page }) => {
      const { goBy } = await begin(page);
      await goBy(['fire', 'fire'], 'play');
      expect((await runOf(page)).mode).toBe('arcade');
    });
  });
}
