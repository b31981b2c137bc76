/** The flow round a trial and a lesson: tries, medals, the ace, and what follows. */

import { adviceOf, cueOf } from '../../src/game/index.ts';
import { STAGES } from '../../src/game/run.ts';
import { withTrial } from '../../src/progress/records.ts';
import { EMPTY_SAVE } from '../../src/progress/save.ts';
import { trialsOf } from '../../src/progress/trials.ts';
import { decodeReplay } from '../../src/replay/index.ts';
import { createFingers, PHONE } from '../support/fingers.ts';
import { openStill, playFrames, screenOf } from '../support/frames.ts';
import {
  choose,
  chosenLabel,
  expect,
  fastForward,
  plantSave,
  runOf,
  saveOf,
  test,
  textOf,
} from '../support/page.ts';
import { pressButtons, recordRun } from '../support/recordings.ts';
import { entry } from '../support/saves.ts';

const grouped = (number) => number.toLocaleString('en');
const wake = (page) => page.evaluate(() => window.nearMiss.phaser.loop.wake());

async function openTrial(page, { id }, steps = 60) {
  await openStill(page, `?trial=${id}`);
  await fastForward(page, `() => window.nearMiss.run.steps >= ${steps}`);
}

for (const stage of STAGES) {
  const [first, second] = trialsOf(stage);
  const hardest = trialsOf(stage).at(-1);

  test(`after a lost trial of ${stage}, one press has it under way again within half a second`, async ({
    page,
  }) => {
    await openTrial(page, hardest);
    expect(await textOf(page)).toContain(`BRONZE ${grouped(hardest.pars.bronze)}`);
    await fastForward(page, () => window.nearMiss.run.over);
    await page.keyboard.press('Space');
    const frames = await playFrames(page, 30);
    expect(frames.findIndex(({ over, steps }) => !over && steps > 0)).toBeGreaterThan(0);

    await fastForward(page, () => window.nearMiss.run.over);
    await playFrames(page, 120);
    expect(await screenOf(page)).toBe('play');
    await expect(page.getByRole('status')).toContainText(adviceOf(await runOf(page)));
    await page.keyboard.press('Escape');
    expect([await screenOf(page), await saveOf(page)]).toEqual(['trials', null]);
  });

  test(`a finish in ${stage} wins its medal, opens the ace run, and leads to the next trial`, async ({
    page,
  }) => {
    const { buttons, score } = decodeReplay(first.ace);
    await openStill(page, `?trial=${first.id}`);
    await pressButtons(page, buttons);
    await fastForward(page, () => window.nearMiss.screen === 'results');
    await expect(page.getByRole('status')).toContainText('Ace!');
    expect((await saveOf(page)).trials[first.id]).toMatchObject([{ score, replay: first.ace }]);
    await wake(page);
    await expect.poll(() => chosenLabel(page)).toBe('Next trial');
    await choose(page, 'Ace run');
    await expect(page.getByRole('status')).toContainText("A bot's run");
    await choose(page, 'Back', 'Next trial');
    expect((await runOf(page)).trial).toBe(second.id);
  });
}

test('a lesson lights and announces what it asks for, and ends in the first trial', async ({ page }) => {
  const pupil = (run) => (run.steps < 2 ? 0 : (cueOf(run)?.buttons ?? 0));
  const { run, tape } = recordRun({ stage: 'ridge', mode: 'lesson' }, 7200, pupil);
  expect(run.cleared).toBe(true);
  const lit = page.locator('.lit');
  await openStill(page, '?stage=ridge&mode=lesson');
  await pressButtons(page, tape.buttons, 2);
  await expect(lit).toHaveAttribute('data-button', 'down');
  await expect(page.getByRole('status')).toContainText(cueOf(await runOf(page)).words);
  await pressButtons(page, tape.buttons);
  await fastForward(page, () => window.nearMiss.run.mode === 'trial');
  expect((await runOf(page)).trial).toBe(trialsOf('ridge')[0].id);
  expect((await saveOf(page)).lessons).toEqual(['ridge']);
  await expect(lit).toHaveCount(0);
});

test('R restarts a trial at once, and Escape pauses it', async ({ page }) => {
  await openTrial(page, trialsOf('comets')[0]);
  await page.keyboard.press('KeyR');
  expect((await playFrames(page, 2)).map(({ steps }) => steps)).toEqual([1, 2]);
  await page.keyboard.press('Escape');
  expect(await screenOf(page)).toBe('pause');
});

test('gold opens the ace as the ghost', async ({ page }) => {
  const [trial] = trialsOf('ridge');
  await plantSave(page, withTrial(EMPTY_SAVE, trial.id, entry(trial.pars.gold, { seed: 0 })));
  await openTrial(page, trial);
  await expect(page.getByRole('status')).toContainText('Racing the ace bot');
  expect(await page.evaluate(() => window.nearMiss.ghost.steps)).toBe(60);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('BACK restarts a trial, and twice in a row pauses it', async ({ page }) => {
    await openTrial(page, trialsOf('ridge')[0]);
    const fingers = await createFingers(page);
    await fingers.tap('back');
    expect([await screenOf(page), (await runOf(page)).steps]).toEqual(['play', 0]);
    await fingers.tap('back');
    expect(await screenOf(page)).toBe('pause');
  });
});
