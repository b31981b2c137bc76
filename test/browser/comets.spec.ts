import { PALETTE_NAMES } from '../../src/art/palette.ts';
import { createBot } from '../../src/bots/index.ts';
import { hashRun } from '../../src/game/index.ts';
import { playTo } from '../../src/tools/bot-playback.ts';
import { atWave, play } from '../support/comets-arena.ts';
import {
  expect,
  openGame,
  plantSave,
  runOf,
  saveAt,
  strayColours,
  test,
  textOf,
  waitForScreen,
} from '../support/page.ts';

/** The planner's way through a wave, and the step at which each type of event first comes. */
function rehearse(wave) {
  const [run, planner, script] = [atWave(wave), createBot('planner', 1), []];
  // A key that is down as the count-in ends would not count as pressed.
  const player = () => script[script.push(run.steps > 0 ? planner(run) : 0) - 1];
  const events = play(run, ({ section }) => section === wave, player);
  return { run, script, stepOf: (type) => events.find((event) => event.type === type).step };
}

for (const [i, name] of ['THE MACE', 'THE PRISM', 'THE TWINS'].entries()) {
  const [wave, palette] = [5 * (i + 1), PALETTE_NAMES[i]];
  const title = wave === 15 ? `${name} and the ending are` : `${name} is`;

  test(`${title} drawn from the ${palette} palette only`, async ({ page }) => {
    const { run, script, stepOf } = rehearse(wave);
    await plantSave(page, saveAt('comets', wave - 1, { settings: { palette } }));
    await openGame(page);
    await waitForScreen(page, 'title');
    // With the clock stopped first, the run cannot start without its script.
    await page.evaluate(() => window.nearMiss.phaser.loop.stop());
    await page.keyboard.press('Enter');

    async function look(step, words) {
      await playTo(page, script, step - 1, false);
      const [stray] = await Promise.all([strayColours(page, palette), playTo(page, script, step)]);
      expect(stray).toEqual([]);
      expect(await textOf(page)).toContain(words);
    }

    await look(stepOf('boss-signal'), name);
    await look(stepOf('boss-hit') + 1, name);
    await look(stepOf('boss-down') + 5, `WAVE ${wave}/15`);
    if (wave === 15) await look(stepOf('ending') + 150, 'THE SKY IS CLEAR');
    await look(stepOf('bargain-offered') + 30, 'A BARGAIN');
    await look(run.steps, `WAVE ${wave + 1}`);
    expect(hashRun(await runOf(page))).toBe(hashRun(run));
  });
}
