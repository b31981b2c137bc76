/** The flow round a trial and a lesson: tries, medals, the ace, and what follows. */

import { cueOf } from '../../src/game/index.ts';
import { STAGES } from '../../src/game/run.ts';
import { trialsOf } from '../../src/progress/trials.ts';
import { decodeReplay } from '../../src/replay/index.ts';
import { adviceWords, cueWords } from '../../src/words/rules.ts';
import { createFingers, PHONE } from '../support/fingers.ts';
import { holdTime, openStill, passTime, playFrames } from '../support/frames.ts';
import {
  choose,
  chosenLabel,
  expect,
  fastForward,
  fullSave,
  labelsOf,
  plantSave,
  runOf,
  saveOf,
  saveWith,
  screenOf,
  test,
  textOf,
} from '../support/page.ts';
import { pressButtons, recordRun } from '../support/recordings.ts';

async function openTrial(page, { id }, steps = 60) {
  await openStill(page, `?trial=${id}`);
  await fastForward(page, `() => window.nearMiss.run.steps >= ${steps}`);
}

for (const stage of STAGES) {
  const [first, second] = trialsOf(stage);
  const hardest = trialsOf(stage).at(-1);

  test(`a lost trial of ${stage} keeps its advice until Fire has rested, and one press starts it again`, async ({
    page,
  }) => {
    await openTrial(page, hardest);
    await holdTime(page);
    await fastForward(page, () => window.nearMiss.run.over);
    const lost = await runOf(page);
    await passTime(page, 100);
    await page.keyboard.press('Space');
    expect((await playFrames(page, 60)).at(-1)).toEqual(lost);
    expect(await textOf(page)).toContain(adviceWords(lost));
    await passTime(page, 1010);
    await page.keyboard.press('Space');
    expect((await playFrames(page, 2)).at(-1)).toMatchObject({ over: false, steps: 2 });

    await fastForward(page, () => window.nearMiss.run.over);
    await passTime(page, 400);
    await page.keyboard.press('Escape');
    expect(await screenOf(page)).toBe('trials');
    expect((await saveOf(page))?.trials ?? {}).toEqual({});
  });

  test(`a finish in ${stage} wins its par, and leads to the next trial`, async ({ page }) => {
    const { buttons, score } = decodeReplay(first.ace);
    await openStill(page, `?trial=${first.id}`);
    await pressButtons(page, buttons);
    await fastForward(page, () => window.nearMiss.screen === 'results');
    await expect(page.getByRole('status')).toContainText('Ace!');
    expect((await saveOf(page)).trials[first.id]).toMatchObject([{ score }]);
    await expect.poll(() => chosenLabel(page)).toBe('Next trial');
    await choose(page, 'Next trial');
    expect((await runOf(page)).trial).toBe(second.id);
  });
}

test('a lesson lights and announces what it asks for, and ends in the first trial, paused if the focus has gone', async ({
  page,
}) => {
  const pupil = (run) => (run.steps < 2 ? 0 : (cueOf(run)?.buttons ?? 0));
  const { run, tape } = recordRun({ stage: 'ridge', mode: 'lesson' }, 7200, pupil);
  expect(run.cleared).toBe(true);
  const lit = page.locator('.lit');
  await openStill(page, '?stage=ridge&mode=lesson');
  await pressButtons(page, tape.buttons, 2);
  await expect(lit).toHaveAttribute('data-button', 'down');
  await expect(page.getByRole('status')).toContainText(cueWords(await runOf(page)));
  await pressButtons(page, tape.buttons);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await fastForward(page, () => window.nearMiss.run.mode === 'trial');
  expect((await playFrames(page, 200)).at(-1)).toMatchObject({ trial: trialsOf('ridge')[0].id, steps: 0 });
  expect(await screenOf(page)).toBe('pause');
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

test('a trial names R for a restart only while R is free', async ({ page, context }) => {
  const [trial] = trialsOf('comets');
  await openTrial(page, trial);
  expect(await textOf(page)).toMatch(/R\s+Restart/);
  const remapped = await context.newPage();
  await plantSave(remapped, saveWith({ settings: { keys: { fire: ['KeyR'] } } }));
  await openTrial(remapped, trial);
  expect(await textOf(remapped)).not.toContain('Restart');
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

  test('BACK twice on a paused trial does not restart it', async ({ page }) => {
    await openTrial(page, trialsOf('ridge')[0]);
    const fingers = await createFingers(page);
    for (const control of ['start', 'back', 'back']) await fingers.tap(control);
    expect([await screenOf(page), (await runOf(page)).steps]).toEqual(['pause', 60]);
  });

  test('a double tap on Play opens the stages, and no more', async ({ page }) => {
    await plantSave(page, fullSave());
    await openStill(page);
    await holdTime(page);
    const { x, y } = (await labelsOf(page)).find(({ text }) => text === 'Play');
    const fingers = await createFingers(page);
    for (const _ of [1, 2]) {
      await fingers.tapScreen(x + 4, y + 3);
      await passTime(page, 200);
    }
    expect(await screenOf(page)).toBe('stages');
  });

  test("a menu's hints follow the device in use", async ({ page }) => {
    await openStill(page);
    await page.keyboard.press('ArrowDown');
    await playFrames(page);
    expect(await textOf(page)).toContain('SPACE');
    await (await createFingers(page)).tap('down');
    await playFrames(page);
    expect(await textOf(page)).not.toContain('SPACE');
  });
});
