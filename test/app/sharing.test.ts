import { beforeEach, expect, test, vi } from 'vitest';
import { shareBoard, shareRun } from '../../src/app/sharing.ts';
import { ownGhost, ownRacer } from '../../src/progress/rivals.ts';
import { EMPTY_SAVE } from '../../src/progress/save.ts';
import { courseKey, decodeRuns, encodeRuns, findReplays } from '../../src/replay/index.ts';
import { arrival, joined, MADE, played, SEED, TRIAL } from '../support/boards.ts';
import { entry } from '../support/saves.ts';

// The app asks this of the browser as it loads.
vi.hoisted(() => vi.stubGlobal('matchMedia', () => ({})));

beforeEach(() => vi.stubGlobal('location', { href: 'https://example.org/near-miss/' }));

/** What `act` copies and says, for a player called Hal. */
async function sentBy(act, start) {
  let [save, text] = [{ ...start, settings: { ...start.settings, name: 'Hal' } }, undefined];
  vi.stubGlobal('navigator', { clipboard: { writeText: async (copied) => (text = copied) } });
  const store = { get: () => save, update: (change) => (save = change(save)) };
  const app = { store, notices: [], handheld: { announce() {} } };
  act(app);
  await new Promise(setImmediate);
  return { text, runs: text && decodeRuns([...findReplays(text)][0]), notice: app.notices[0].text };
}

const boardSent = (save, options) => sentBy((app) => shareBoard(app, options), save);

/** So many rivals, best first, each with so many changes of buttons. */
function crowd(count, changes) {
  return Array.from({ length: count }, (_, i) => {
    const buttons = Array.from({ length: changes }, (_, step) => ((step + i + 9) ** 3 % 1009) % 32);
    return arrival(SEED, `P${i}`, 900 - i, { buttons });
  });
}

test("Share sends only the player's run, with their name and its speed", async () => {
  const save = played(joined(EMPTY_SAVE, arrival(SEED, 'Ann', 30)), SEED, 20, { speed: 50 });
  const { text, runs } = await sentBy((app) => shareRun(app, SEED, ownGhost(save, SEED)), save);
  expect(text).toContain('I scored 20 (50% speed)');
  expect(runs).toMatchObject([{ name: 'Hal', score: 20, speed: 50 }]);
});

test('a record that was restarted part-way says so when it is sent later', async () => {
  const { replay } = arrival({ ...SEED, from: { section: 2, score: 0, lives: 3 } }, undefined, 20).rival;
  const own = ownRacer(entry(20, { continued: true, replay }), false);
  expect((await sentBy((app) => shareRun(app, SEED, own), EMPTY_SAVE)).text).toContain('20 (continued)');
});

test('a rival cannot pass for the player or a bot', async () => {
  const rivals = ['You', 'Bot 2', 'Bott'].map((name, i) => arrival(SEED, name, 9 - i));
  expect((await boardSent(joined(EMPTY_SAVE, ...rivals), SEED)).notice).toContain('“You”, “Bot 2”, Bott');
});

test('a run with no replay shares its course, also a made one', async () => {
  const own = { who: 'you', score: 20, cleared: true };
  const { runs, notice } = await sentBy((app) => shareRun(app, MADE, own), EMPTY_SAVE);
  expect(courseKey(runs[0].options)).toBe(courseKey(MADE));
  expect(notice).toContain('no replay');
});

test("Share board says whose runs it sends, with the sender's first in the link and no bot's", async () => {
  const rivals = [
    arrival(TRIAL, 'Ann', 999_999),
    arrival(TRIAL, undefined, 30, { cleared: false }),
    arrival(TRIAL, 'Bo', 40, { speed: 50 }),
  ];
  const { text, runs, notice } = await boardSent(played(joined(EMPTY_SAVE, ...rivals), TRIAL, 99_000), TRIAL);
  expect(text.split('\n').slice(0, -1)).toEqual([
    'Near Miss, Comets trial: First Light',
    '1. Ann 999,999',
    '2. Hal 99,000',
    '3. Anonymous 30 (no finish)',
    '(1) Bo 40 (50% speed)',
  ]);
  expect(runs.map(({ name }) => name)).toEqual(['Hal', 'Ann', undefined, 'Bo']);
  expect(notice).toContain('Ann, Hal, Anonymous, Bo');
});

test.each([100, 200, 400])(
  'Share board sends as many top runs of %i changes as fit 1,900 characters',
  async (size) => {
    const rivals = crowd(20, size);
    const { text, runs } = await boardSent(joined(EMPTY_SAVE, ...rivals), SEED);
    const top = (count) => rivals.slice(0, count).flatMap(({ rival }) => decodeRuns(rival.replay));
    const nextTakes = encodeRuns(top(runs.length + 1)).length - encodeRuns(runs).length;
    const nextLine = `\n${runs.length + 1}. P${runs.length} 900`;
    expect(runs).toEqual(top(runs.length));
    expect(text.length).toBeLessThanOrEqual(1900);
    expect(text.length + nextTakes + nextLine.length).toBeGreaterThan(1900);
  },
);

test('Share board stops at the 20 runs of a link, and says so if not even one fits', async () => {
  expect((await boardSent(joined(EMPTY_SAVE, ...crowd(25, 2)), SEED)).runs).toHaveLength(20);
  const { text, notice } = await boardSent(joined(EMPTY_SAVE, ...crowd(1, 5000)), SEED);
  expect([text, notice]).toEqual([undefined, "The top run alone is too long for a board's message."]);
});
