/** Seeded nonsense on every screen. The page fixture fails the test on any error. */

import { TRIALS } from '../../src/game/index.ts';
import { createRandom, pick, roll } from '../../src/game/random.ts';
import { createFingers, PHONE } from '../support/fingers.ts';
import {
  choose,
  expect,
  fullSave,
  openGame,
  rest,
  saveOf,
  screenOf,
  strayColours,
  test,
} from '../support/page.ts';
import { recordRun } from '../support/recordings.ts';

const KEYS = [
  'ArrowUp',
  'ArrowDown',
  'ArrowDown',
  'ArrowLeft',
  'ArrowRight',
  'Space',
  'Space',
  'Enter',
  'Escape',
  'KeyM',
  'KeyQ',
  'KeyR',
];
const CONTROLS = ['up', 'down', 'left', 'right', 'fire', 'fire', 'start', 'back'];
const SIZES = [
  [320, 568],
  [390, 844],
  [844, 390],
  [1280, 720],
];

const REPLAY = `#replay=${recordRun({ stage: 'ridge', mode: 'arcade', seed: 1 }, 600).text}`;

/** Where the monkey is let loose: a link, then rows to choose. */
const STARTS = [
  [''],
  ['', 'Play', 'Practice'],
  ['', 'How to play'],
  ['', 'Records'],
  ['', 'Rivals'],
  ['', 'Workshop', 'New Comets course'],
  ['', 'Workshop', 'New Ridge course'],
  ['', 'Settings', 'Keys…'],
  ['', 'Settings'],
  ['', 'Play'],
  ['', 'Trials'],
  ['', 'Play', 'Calendar'],
  ['', 'Continue'],
  [`?trial=${TRIALS[0].id}`],
  ['?stage=ridge&mode=lesson'],
  [REPLAY, 'Race'],
  [REPLAY, 'Watch'],
  [REPLAY, 'Board'],
  [REPLAY],
  ['?screen=lab'],
  ['?stage=comets&seed=1'],
  ['?stage=ridge&mode=classic'],
];

test.use(PHONE);
test.setTimeout(600_000);

test('a monkey goes through every screen with no error', async ({ page }) => {
  const random = createRandom(Number(process.env.MONKEY_SEED ?? 1));
  const fingers = await createFingers(page);
  const skipFrames = (count) =>
    page.evaluate((frames) => {
      for (let i = 0; i < frames; i++) window.nearMiss.phaser.headlessStep(0, 80);
    }, count);
  const pressKey = () => page.keyboard.press(pick(random, KEYS));
  const tapControl = () => fingers.tap(pick(random, CONTROLS));
  const tapScreen = () => fingers.tapScreen(roll(random, 0, 239), roll(random, 0, 239));
  const skipTime = () => Promise.all([rest(page), skipFrames(roll(random, 1, 150))]);
  const blur = () => page.evaluate(() => dispatchEvent(new Event('blur')));
  const resize = () => {
    const [width, height] = pick(random, SIZES);
    return page.setViewportSize({ width, height });
  };
  const acts = [
    pressKey,
    pressKey,
    pressKey,
    pressKey,
    tapControl,
    tapControl,
    tapScreen,
    tapScreen,
    skipTime,
    skipTime,
    blur,
    resize,
  ];

  const seen = new Set();
  const look = async () => seen.add(await screenOf(page));
  await page.addInitScript(
    (text) => location.host && localStorage.setItem('near-miss', text),
    JSON.stringify(fullSave()),
  );
  for (const [link, ...rows] of STARTS) {
    await page.goto('about:blank');
    await openGame(page, link);
    for (const row of rows) {
      // A row's screen may have to load first.
      const from = await screenOf(page);
      await choose(page, row);
      await expect.poll(() => screenOf(page)).not.toMatch(new RegExp(`^(${from}|loading)$`));
    }
    await look();
    for (let i = 0; i < 36; i++) {
      await pick(random, acts)();
      await look();
    }
    expect(await strayColours(page, (await saveOf(page)).settings.palette)).toEqual([]);
  }
  const screens =
    'board calendar course editor help keys lab pause play practice records results rivals settings stages title trials watch';
  expect([...seen]).toEqual(expect.arrayContaining(screens.split(' ')));
});
