/** A contest among friends: their links in a chat, the board, names, and the answer that goes back. */

import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { createBot } from '../../src/bots/index.ts';
import { decodeReplay, decodeRuns, encodeReplay, MAX_STEPS } from '../../src/replay/index.ts';
import { t } from '../../src/words/index.ts';
import { fitGamepadPorts, PAD } from '../support/devices.ts';
import { createFingers, PHONE } from '../support/fingers.ts';
import { openStill } from '../support/frames.ts';
import {
  choose,
  chosenLabel,
  expect,
  fastForward,
  giveUp,
  labelsOf,
  nextFrame,
  openGame,
  plantSave,
  rest,
  saveOf,
  saveWith,
  screenOf,
  test,
  textOf,
  waitForScreen,
} from '../support/page.ts';
import { recordRun } from '../support/recordings.ts';

const TRIAL = { stage: 'ridge', mode: 'trial', trial: 'low-road' };

/** Eight players' finishes, best first. */
const RUNS = Array.from({ length: 8 }, (_, i) => recordRun(TRIAL, MAX_STEPS, createBot('human', i + 1)))
  .sort((a, b) => b.run.cleared - a.run.cleared || b.run.score - a.run.score)
  .map(({ text }, i) => ({ ...decodeReplay(text), name: `Player ${i + 1}`, speed: 100 }));

const linkOf = (run) => `#replay=${encodeReplay(run)}`;
const chatOf = (runs) =>
  runs.map((run) => `12:00 beat this! https://example.org/${linkOf(run)} :)`).join('\n');
const grouped = (number) => number.toLocaleString('en');
const said = (page) => page.getByRole('status');
const field = (page) => page.getByRole('textbox', { name: 'Your name' });
const expectText = (page, text) => expect.poll(() => textOf(page)).toContain(text);

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

async function pasteByKeys(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('Control+v');
}

async function openCard(page, run = RUNS[0]) {
  await openGame(page, linkOf(run));
  await waitForScreen(page, 'course');
}

async function openContest(page) {
  await plantSave(page, saveWith({ settings: { name: 'Hal' } }));
  await openGame(page);
  await pasteByKeys(page, chatOf(RUNS));
  await waitForScreen(page, 'course');
}

/** The message that `act` puts on the clipboard, and the runs in its link. */
async function sentBy(page, act) {
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await act();
  await expect.poll(copied).toContain('#replay=');
  const text = await copied();
  return { text, runs: decodeRuns(text.split('#replay=')[1]) };
}

/** Races the card's ghost with no button pressed, which on this trial is a crash. */
async function crash(page) {
  await choose(page, 'Race');
  await fastForward(page, () => window.nearMiss.screen === 'results');
  await rest(page);
}

test.describe('a pasted chat', () => {
  test('adds every link and counts them; the board has them all after a reload', async ({ page }) => {
    await openCard(page, RUNS[2]);
    const liar = { ...RUNS[0], name: 'Liar', score: 999_999 };
    await pasteByKeys(page, chatOf([...RUNS.toReversed(), liar]));
    await expectText(page, 'Runs: 7 new, 1 known, 1 refused.');
    await expect(said(page)).toContainText('false score');
    await expect(said(page)).toContainText('Race, Against Player 8');

    await openGame(page);
    await choose(page, 'Rivals', 'Ridge trial: Low Road', 'Board');
    for (const { name, score } of RUNS) {
      while ((await chosenLabel(page)) !== name) await page.keyboard.press('ArrowDown');
      await expect(said(page)).toContainText(`${name}, ${grouped(score)}`);
    }
    expect((await saveOf(page)).trials).toEqual({});
  });

  test('shows its progress, and Back stops it and keeps what has been checked', async ({ page }) => {
    const long = {
      options: { stage: 'ridge', mode: 'classic', seed: 1 },
      buttons: new Uint8Array(MAX_STEPS),
    };
    const slow = Array.from({ length: 200 }, (_, score) => ({ ...long, score }));
    const gauge = () => page.evaluate(() => document.querySelector('canvas').toDataURL());
    const frames = () => page.evaluate('for (let i = 0; i < 20; i++) nearMiss.phaser.step(0, 1000 / 60)');
    await openStill(page);
    await pasteByKeys(page, chatOf([RUNS[0], ...slow]));
    await expectText(page, 'Checking 201 links');
    await frames();
    const before = await gauge();
    await expect.poll(() => frames().then(gauge)).not.toBe(before);
    await page.keyboard.press('Escape');
    expect(await screenOf(page)).toBe('title');
    await expect(said(page)).toContainText('Stopped. Runs so far:');
    expect((await saveOf(page)).boards['ridge/trial/low-road'].rivals).toHaveLength(1);
  });
});

test.describe('a board', () => {
  test('a chosen row is the ghost, by name, through Retry and a reload, until it is forgotten', async ({
    page,
  }) => {
    async function expectGhost({ name, score }) {
      await fastForward(page, () => window.nearMiss.run.steps > 5);
      await expectText(page, name);
      await page.keyboard.press('Escape');
      await giveUp(page);
      await choose(page, 'Watch');
      await waitForScreen(page, 'watch');
      await expect(said(page)).toContainText(grouped(score));
      await page.keyboard.press('Escape');
    }
    await openContest(page);
    await choose(page, 'Board', 'Player 3');
    await crash(page);
    await choose(page, 'Retry');
    await expectGhost(RUNS[2]);

    await openGame(page, '?trial=low-road');
    await expectText(page, 'Racing Player 3');
    await openGame(page);
    await choose(page, 'Rivals', 'Ridge trial: Low Road', 'Race');
    await expectText(page, 'Racing Player 3');
    await openGame(page);
    await choose(page, 'Rivals', 'Ridge trial: Low Road', 'Board', 'Player 3', 'Forget', 'Race');
    await expectText(page, 'Racing Player 8');
    expect((await saveOf(page)).boards['ridge/trial/low-road'].rivals).toHaveLength(7);
  });

  test('a crash in a race shows the winner, and can be sent then or later, alone or with the board', async ({
    page,
  }) => {
    await openContest(page);
    await crash(page);
    await expectText(page, 'You lost to Player 8');
    const answer = await sentBy(page, () => choose(page, 'Share'));
    expect(answer.text).toMatch(/no finish.*Player 8 finished, and I did not/s);
    expect(answer.runs).toMatchObject([{ name: 'Hal', speed: 100 }]);

    await openGame(page);
    await choose(page, 'Rivals', 'Ridge trial: Low Road');
    expect((await sentBy(page, () => choose(page, 'Share'))).runs).toEqual(answer.runs);
    expect((await sentBy(page, () => choose(page, 'Share board'))).runs).toEqual([...answer.runs, ...RUNS]);
  });

  test('a slowed run says so wherever its score shows', async ({ page }) => {
    await openCard(page, { ...RUNS[0], speed: 50 });
    await expect(said(page)).toContainText(/Against Player 1: [\d,]+ \(\w+, 50% speed\)/);
    await expectText(page, '(1) Player 1 50% speed');
    await choose(page, 'Race');
    await expectText(page, 'Racing Player 1 at 50%');
  });

  test('a newcomer is shown the controls before the race', async ({ page }) => {
    await openStill(page, linkOf(RUNS[0]));
    await fastForward(page, () => window.nearMiss.screen === 'course');
    await choose(page, 'Race');
    await expectText(page, 'climb and dive');
    expect(await page.evaluate(() => window.nearMiss.run.steps)).toBe(0);
  });

  test("the card's lesson leads back to the link's run", async ({ page }) => {
    await openCard(page);
    await choose(page, 'Lesson');
    await waitForScreen(page, 'play');
    await page.keyboard.press('Enter');
    await choose(page, 'Skip');
    await expect(said(page)).toContainText('Against Player 1');
    expect(await textOf(page)).not.toContain('Lesson');
  });
});

test.describe('a name', () => {
  test('is asked for at the first Share only, and can be changed in Settings', async ({ page }) => {
    await openCard(page);
    await crash(page);
    await choose(page, 'Share');
    await page.keyboard.type('Zoë wasd p m and more');
    const first = await sentBy(page, () => page.keyboard.press('Enter'));
    const second = await sentBy(page, () => choose(page, 'Share'));
    expect([first, second].map(({ runs }) => runs[0].name)).toEqual(['Zoë wasd p m', 'Zoë wasd p m']);

    await openGame(page);
    await choose(page, 'Settings', 'Name');
    await field(page).fill('名前');
    await page.keyboard.press('Enter');
    await expect(said(page)).toContainText('none of those characters');
    await field(page).fill('Al');
    await page.keyboard.press('Enter');
    expect([await screenOf(page), (await saveOf(page)).settings.name]).toEqual(['settings', 'Al']);
  });

  test('that is skipped is not asked for again', async ({ page }) => {
    await openCard(page);
    await crash(page);
    const first = await sentBy(page, () => choose(page, 'Share', 'Skip'));
    const second = await sentBy(page, () => choose(page, 'Share'));
    expect([first, second].map(({ runs }) => runs[0].name)).toEqual([undefined, undefined]);
  });

  test("is spelt with a gamepad's d-pad", async ({ page }) => {
    const plugIn = await fitGamepadPorts(page);
    await openGame(page);
    await choose(page, 'Settings', 'Name');
    const pad = await plugIn();
    const { a, up, down, left, right } = PAD;
    await pad.tap(down, a, down, down, right, a, a, left, up, up, up, right, a);
    await expect(field(page)).toHaveValue('Ab');
    await pad.tap(up, PAD.start);
    expect((await saveOf(page)).settings.name).toBe('Ab');
  });

  test('from a link stays text', async ({ page }) => {
    const name = '<img src=x>&';
    await openCard(page, { ...RUNS[0], name });
    await expect(said(page)).toContainText(`Against ${name}:`);
    await choose(page, 'Board');
    expect((await labelsOf(page)).map(({ text }) => text)).toContain(name);
    await expect(page.locator('img')).toHaveCount(0);
  });
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  async function scan(page) {
    const { data, width, height } = PNG.sync.read(await page.screenshot());
    const [address, text] = jsQR(new Uint8ClampedArray(data), width, height)?.data.split('#replay=') ?? [];
    return text && { address, runs: decodeRuns(text) };
  }

  test("the QR code of a run, and of the board's top, scans from a screenshot", async ({ page, baseURL }) => {
    await openContest(page);
    await crash(page);
    await page.keyboard.press('Escape');
    await choose(page, 'QR code');
    await page.keyboard.press('KeyM');
    await nextFrame(page);
    expect(await textOf(page), 'a notice waits').not.toContain(t('sound.off'));
    await expect.poll(() => scan(page)).toMatchObject({ address: baseURL, runs: [{ name: 'Hal' }] });
    await (await createFingers(page)).tapScreen(120, 120);
    const count = Number(
      (
        await said(page)
          .getByText(/top \d+ runs/)
          .textContent()
      ).match(/\d+(?= runs)/),
    );
    expect(count).toBeGreaterThan(4);
    await expect
      .poll(async () => (await scan(page))?.runs.filter(({ name }) => name !== 'Hal'))
      .toEqual(RUNS.slice(0, count));
  });

  test("a tap on the card's lines opens the board, and a tap on a row there marks it", async ({ page }) => {
    await openContest(page);
    const fingers = await createFingers(page);
    await fingers.tapScreen(120, 110);
    expect(await screenOf(page)).toBe('board');
    const { y } = (await labelsOf(page)).find(({ text }) => text === 'Player 7');
    await rest(page);
    await fingers.tapScreen(60, y + 3);
    await expect(said(page)).toContainText('Against Player 7');
  });
});
