import { readFileSync } from 'node:fs';
import { courseId, TRIALS } from '../../src/game/index.ts';
import { groundRowAt } from '../../src/game/ridge/index.ts';
import { STAGES } from '../../src/game/run.ts';
import { draftsOf, MOST_DRAFTS } from '../../src/progress/drafts.ts';
import { decodeReplay, encodeReplay, findReplays, verifyReplay } from '../../src/replay/index.ts';
import { playTo } from '../../src/tools/bot-playback.ts';
import { t } from '../../src/words/index.ts';
import { fitGamepadPorts, PAD } from '../support/devices.ts';
import { createFingers, onScreen, PHONE } from '../support/fingers.ts';
import {
  choose,
  chosenLabel,
  expect,
  fastForward,
  labelsOf,
  openGame,
  plantSave,
  rest,
  saveOf,
  saveWith,
  screenOf,
  test,
  textOf,
  waitForGame,
  waitForScreen,
} from '../support/page.ts';

const NEW = { comets: 'New Comets course', ridge: 'New Ridge course' };
/** The middles of the toolbar's buttons. */
const COLUMNS = { Menu: 12, Undo: 36, Redo: 60, Play: 204, Share: 228 };
const TRIAL = TRIALS.find(({ stage }) => stage === 'ridge');
const MADE = { stage: 'ridge', mode: 'course', course: { ...TRIAL.course, name: '<b>Hi</b> {{x}}' } };

const courseOf = (page) => page.evaluate(() => window.nearMiss.course);
const namesIn = async (page) => draftsOf(await saveOf(page)).map(({ course }) => JSON.parse(course).name);
const playFrames = (page, count) =>
  page.evaluate((frames) => {
    for (let i = 0; i < frames; i++) window.nearMiss.phaser.headlessStep(0, 1000 / 60);
  }, count);

function draftNamed(name) {
  const course = JSON.stringify({ ...TRIAL.course, name });
  return { id: name, edits: { first: 1 }, edited: '2026-01-02T03:04:05.000Z', course };
}

/** Keeps what the game shares or copies. */
function catchMessages(page) {
  return page.addInitScript(() => {
    window.sent = [];
    navigator.share = async ({ text }) => void window.sent.push(text);
    navigator.clipboard.writeText = async (text) => void window.sent.push(text);
  });
}

/** A player who has only buttons reaches each row with Down, and the toolbar with Back. */
function withButtons(page, press, drag) {
  async function pick(label, control = 'fire') {
    await rest(page);
    if ((await chosenLabel(page)) === undefined) await press('back');
    for (let tries = 0; (await chosenLabel(page)) !== label; tries++) {
      if (tries > 20) throw new Error(`No row "${label}" among: ${await textOf(page)}`);
      await press('down');
    }
    await press(control);
  }
  async function useField() {
    // From Share, the first tool is the fourth button on. It may have variants to choose from.
    for (let i = 0; i < 4; i++) await press('right');
    while ((await chosenLabel(page)) !== undefined) await press('fire');
    await drag('up');
  }
  return { press, pick, useField };
}

const PLAYERS = {
  async touch(page) {
    const fingers = await createFingers(page);
    async function pick(label) {
      await rest(page);
      if ((await screenOf(page)) === 'editor') return fingers.tapScreen(COLUMNS[label], 12);
      const { x, y } = (await labelsOf(page)).findLast(({ text }) => text === label);
      return fingers.tapScreen(x + 4, y + 3);
    }
    async function useField(stage) {
      // The mountains differ with the flight's length. The finger stays above the strip, and within reach of them.
      const y = stage === 'ridge' ? Math.min(208, groundRowAt((await courseOf(page)).ground, 160)) : 120;
      const finger = await fingers.press(onScreen(page, 160, y));
      if (stage === 'ridge') await finger.slide(onScreen(page, 160, y - 12));
      await finger.lift();
    }
    return { press: fingers.tap, pick, useField };
  },
  keys(page) {
    const codes = {
      fire: 'Space',
      start: 'Enter',
      back: 'Escape',
      up: 'ArrowUp',
      down: 'ArrowDown',
      right: 'ArrowRight',
    };
    const press = (control) => page.keyboard.press(codes[control]);
    return withButtons(page, press, (control) => page.keyboard.press(`Space+${codes[control]}`));
  },
  async gamepad(page, plugIn) {
    const pad = await plugIn();
    const press = (control) => pad.tap(PAD[{ fire: 'a', back: 'b' }[control] ?? control]);
    return withButtons(page, press, async (control) => {
      for (const held of [[PAD.a], [PAD.a, PAD[control]], []]) await pad.hold(...held);
    });
  },
};

for (const [device, createPlayer] of Object.entries(PLAYERS)) {
  test.describe(`by ${device} alone`, () => {
    if (device === 'touch') test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

    for (const stage of STAGES) {
      test(`a new player makes, finishes and shares a course in ${stage}`, async ({ page }) => {
        await catchMessages(page);
        const plugIn = await fitGamepadPorts(page);
        await openGame(page);
        const player = await createPlayer(page, plugIn);
        await player.pick('Workshop');
        await waitForScreen(page, 'workshop');
        await player.pick(NEW[stage]);
        await playFrames(page, 300);
        for (let i = 0; i < 3; i++) {
          await player.press('fire');
          await playFrames(page, 200);
        }
        await player.press('start');
        const course = await courseOf(page);
        expect(t(`workshop.names.${stage}`).split(',')).toContain(course.name);
        expect(await chosenLabel(page)).toBe('Play');

        await player.pick('Play');
        expect(await screenOf(page)).toBe('play');
        await fastForward(page, () => window.nearMiss.screen === 'editor');
        await rest(page);
        expect(await chosenLabel(page)).toBe('Share');

        await player.useField(stage);
        await playFrames(page, 2);
        expect(courseId(await courseOf(page))).not.toBe(courseId(course));
        expect(draftsOf(await saveOf(page))).toEqual([
          expect.not.objectContaining({ proof: expect.anything() }),
        ]);
        await player.pick('Undo');
        await player.pick('Share', device === 'keys' ? 'start' : 'fire');
        await waitForScreen(page, 'name');
        // The text field has the keys, and Enter accepts it.
        await (device === 'keys' ? player.press('start') : player.pick('OK'));

        await page.waitForFunction(() => window.sent.length > 0);
        const [message] = await page.evaluate(() => window.sent);
        const proof = decodeReplay(findReplays(message)[0]);
        expect(message.length).toBeLessThanOrEqual(2000);
        expect(proof.options.course).toEqual(course);
        expect(verifyReplay(proof).cleared).toBe(true);
        const { records, trials, medals } = await saveOf(page);
        expect([records[stage].arcade, trials, medals]).toEqual([[], {}, []]);
      });
    }
  });
}

async function openDraft(page, name) {
  await choose(page, 'Workshop');
  await waitForScreen(page, 'workshop');
  await choose(page, name);
}

async function inMenu(page, ...labels) {
  await page.keyboard.press('Escape');
  await rest(page);
  while ((await chosenLabel(page)) !== 'Menu') await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Space');
  await choose(page, ...labels);
}

async function rename(page, name) {
  await inMenu(page, 'Name');
  await page.getByRole('textbox').fill(name);
  await page.keyboard.press('Enter');
  await waitForScreen(page, 'draft');
}

test('a received course says who has finished it, keeps its best, stays in the list, and can be remixed', async ({
  page,
}) => {
  const ace = decodeReplay(TRIAL.ace);
  await openGame(page, `#replay=${encodeReplay({ options: MADE, buttons: [], score: 0, name: 'Ben' })}`);
  await waitForScreen(page, 'course');
  expect(await textOf(page)).toContain('Nobody has finished it');
  await page.evaluate(
    (text) => location.assign(`#replay=${text}`),
    encodeReplay({ ...ace, options: MADE, name: 'Ana' }),
  );
  await expect.poll(() => textOf(page)).toContain('Finished by Ana');

  await choose(page, 'Race');
  await playTo(page, [...ace.buttons], ace.buttons.length, false);
  const { trials, medals } = await saveOf(page);
  expect([trials, medals]).toEqual([{}, []]);

  await page.reload();
  await waitForGame(page);
  await openDraft(page, MADE.course.name);
  expect(await textOf(page)).toContain('Finished by you, Ana');
  for (const name of ['Ana', 'Ben']) await choose(page, 'Board', name, 'Forget');
  await page.keyboard.press('Escape');
  await choose(page, MADE.course.name, 'Remix');
  await waitForScreen(page, 'editor');
  expect(await courseOf(page)).toEqual(MADE.course);
  expect(await namesIn(page)).toEqual([MADE.course.name]);
});

test('two tabs that edit one draft keep both, chords undo and redo, and deleting asks and holds', async ({
  page,
  context,
}) => {
  await plantSave(page, saveWith({ drafts: [draftNamed('Shared')] }));
  await openGame(page);
  const other = await context.newPage();
  await openGame(other);
  for (const tab of [page, other]) await openDraft(tab, 'Shared');
  await rename(page, 'Left');
  await rename(other, 'Right');
  await expect.poll(async () => (await namesIn(page)).sort()).toEqual(['Left', 'Right']);

  await page.keyboard.press('Escape');
  await page.keyboard.press('Control+z');
  expect((await courseOf(page)).name).toBe('Shared');
  await page.keyboard.press('Control+Shift+z');
  expect((await courseOf(page)).name).toBe('Left');

  await choose(other, 'Delete');
  expect(await chosenLabel(other)).toBe('Keep it');
  expect(await namesIn(other)).toContain('Right');
  await choose(other, 'Delete');
  await page.reload();
  await waitForGame(page);
  await openDraft(page, 'Left');
  expect(await namesIn(page)).toEqual(['Left']);
});

test('a damaged draft costs only itself, and a full Workshop drops none for a new one', async ({ page }) => {
  const drafts = Array.from({ length: MOST_DRAFTS - 1 }, (_, i) => draftNamed(`Draft ${i}`));
  await plantSave(page, saveWith({ drafts: [...drafts, { ...draftNamed('Torn'), course: '{"stage":"ri' }] }));
  await openGame(page);
  await openDraft(page, NEW.ridge);
  await expect.poll(() => textOf(page)).toContain(`There is room for ${MOST_DRAFTS} drafts`);
  await page.keyboard.press('ArrowRight');
  expect(await textOf(page)).toMatch(/2\/\d ▶/);
  await choose(page, 'Damaged draft', 'Delete');
  expect(await namesIn(page)).toHaveLength(MOST_DRAFTS - 1);
  await choose(page, NEW.ridge);
  expect(await screenOf(page)).toBe('editor');
});

test('a draft that full storage refuses is marked, and goes into the backup', async ({ page }) => {
  await openGame(page);
  await page.evaluate(() => {
    for (let size = 2 ** 22, i = 0; size >= 1; i++) {
      try {
        localStorage.setItem(`other ${i}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await openDraft(page, NEW.ridge);
  await playFrames(page, 300);
  await page.keyboard.press('Enter');
  const course = await courseOf(page);
  await page.keyboard.press('Escape');
  await waitForScreen(page, 'workshop');
  expect(await textOf(page)).toContain(`${course.name} Cannot save edits`);
  await page.keyboard.press('Escape');
  const download = page.waitForEvent('download');
  await choose(page, 'Settings', 'Back up');
  const { drafts } = JSON.parse(readFileSync(await (await download).path(), 'utf8'));
  expect(drafts.map((draft) => JSON.parse(draft.course))).toEqual([course]);
});

test('a slowed finish does not unlock Share, and says why', async ({ page }) => {
  await plantSave(page, saveWith({ settings: { speed: 50 } }));
  await openGame(page);
  await openDraft(page, NEW.ridge);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await fastForward(page, () => window.nearMiss.screen === 'editor');
  expect(await textOf(page)).toContain('Finish it at full speed to share it');
  expect(draftsOf(await saveOf(page))[0].proof).toBeUndefined();
});

test('the title does not ask for the Workshop, and says so if it then fails to load', async ({ context }) => {
  const [page, asked] = [await context.newPage(), []];
  await page.route('**/workshop-*.js', (route) => asked.push(route) && route.abort());
  await openGame(page);
  expect(asked).toEqual([]);
  await choose(page, 'Workshop');
  await expect.poll(() => textOf(page)).toContain('did not load');
  await page.unrouteAll();
  await choose(page, 'Workshop');
  await waitForScreen(page, 'workshop');
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the Workshop opens offline, though it was never opened before', async ({ page, context }) => {
    await plantSave(page, saveWith({ drafts: [draftNamed('Mine')] }));
    await openGame(page);
    await page.evaluate(() => navigator.serviceWorker.ready);
    await context.setOffline(true);
    await page.reload();
    await waitForGame(page);
    await openDraft(page, 'Mine');
    expect((await courseOf(page)).name).toBe('Mine');
  });
});
