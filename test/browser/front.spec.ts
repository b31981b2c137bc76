/** Where the menus lead: the lesson, the next thing to try, records, trials, past days and pasted links. */

import { TRIALS } from '../../src/game/index.ts';
import { dailySeed } from '../../src/progress/daily.ts';
import { withEntry, withTrial } from '../../src/progress/records.ts';
import { EMPTY_SAVE } from '../../src/progress/save.ts';
import { trialName } from '../../src/words/rules.ts';
import {
  choose,
  expect,
  fastForward,
  giveUp,
  moveTo,
  openGame,
  plantSave,
  runOf,
  test,
  textOf,
  waitForScreen,
} from '../support/page.ts';
import { entry, idleRun, withDaily } from '../support/saves.ts';

const CLASSIC = idleRun({ stage: 'comets', mode: 'classic', seed: 3 }, 600);
const WITH_RECORD = withEntry(
  EMPTY_SAVE,
  'comets',
  'classic',
  entry(0, { ...CLASSIC, date: '2027-03-05T03:00:00.000Z', playedOn: '2027-03-04' }),
);
const ghostOf = (page) => page.evaluate(() => window.nearMiss.ghost);

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('a newcomer’s first Play is the lesson, and once it is skipped only How to play leads there', async ({
  page,
}) => {
  await openGame(page);
  await press(page, 'Enter');
  expect(await runOf(page)).toMatchObject({ stage: 'comets', mode: 'lesson' });
  await press(page, 'Escape');
  await openGame(page);
  await press(page, 'Enter', 'Enter');
  expect(await runOf(page)).toMatchObject({ stage: 'comets', mode: 'arcade' });
  await openGame(page);
  await choose(page, 'How to play', 'Lesson');
  expect(await runOf(page)).toMatchObject({ stage: 'comets', mode: 'lesson' });
});

test('a returning player is in either stage within three presses, and in the suggestion within two', async ({
  page,
}) => {
  await plantSave(page, { ...WITH_RECORD, lessons: ['comets', 'ridge'] });
  await openGame(page);
  await press(page, 'Enter', 'ArrowRight', 'Enter');
  expect(await runOf(page)).toMatchObject({ stage: 'ridge', mode: 'arcade' });
  await openGame(page);
  const first = TRIALS.find(({ stage }) => stage === 'ridge');
  expect(await textOf(page)).toContain(`Next Ridge trial: ${trialName(first)}`);
  await press(page, 'ArrowDown', 'Enter');
  expect(await runOf(page)).toMatchObject({ trial: first.id });
});

test.describe('in Los Angeles', () => {
  test.use({ timezoneId: 'America/Los_Angeles' });

  test('an evening’s record has that evening’s date, and can be watched and raced', async ({ page }) => {
    await plantSave(page, WITH_RECORD);
    await openGame(page);
    await choose(page, 'Records', 'Classic');
    expect(await textOf(page)).toMatch(/4 Mar 2027 · seed 3/);
    await press(page, 'Enter');
    await choose(page, 'Watch');
    await waitForScreen(page, 'watch');
    await press(page, 'Escape');
    await choose(page, 'Race');
    await waitForScreen(page, 'play');
    expect([await runOf(page), await ghostOf(page)]).toMatchObject([{ seed: 3 }, { seed: 3 }]);
  });
});

test('Records totals the trials’ bests, and only gold opens the bots’ runs', async ({ page }) => {
  const [first, second] = TRIALS;
  const silver = withTrial(EMPTY_SAVE, first.id, entry(first.pars.silver));
  await plantSave(page, withTrial(silver, second.id, entry(second.pars.gold)));
  await openGame(page);
  await choose(page, 'Records');
  const total = (first.pars.silver + second.pars.gold).toLocaleString('en');
  expect(await textOf(page)).toContain(`Trials Total ${total}`);
  await choose(page, 'Trials', trialName(first), 'Board', 'Bot 3');
  await waitForScreen(page, 'board');
  await press(page, 'Escape', 'Escape');
  await choose(page, trialName(second), 'Board', 'Bot 3', 'Race');
  await waitForScreen(page, 'play');
  expect(await ghostOf(page)).toMatchObject({ trial: second.id });
});

test('a past day can be played from the calendar, and is marked as late', async ({ page }) => {
  await page.clock.setFixedTime('2027-03-04T12:00:00Z');
  await plantSave(page, withDaily(EMPTY_SAVE, 'comets', '2027-03-03', 500));
  await openGame(page);
  await choose(page, 'Play', 'Calendar', '2 March');
  expect((await runOf(page)).seed).toBe(dailySeed('comets', '2027-03-02'));
  await fastForward(page, () => window.nearMiss.run.score > 0);
  await press(page, 'Escape');
  await giveUp(page);
  await choose(page, 'Title', 'Play', 'Calendar');
  await moveTo(page, '2 March');
  expect(await textOf(page)).toMatch(/Streak 1 .*2 March: late best [\d,]+/);
});

test('the daily’s count-in names its day', async ({ page }) => {
  await page.clock.setFixedTime('2027-03-04T12:00:00Z');
  await openGame(page);
  await page.evaluate(() => window.nearMiss.phaser.loop.stop());
  await choose(page, 'Daily');
  expect(await textOf(page)).toContain('Comets daily, 4 Mar');
});

test('Paste link opens the card of a link in a copied message, and says when there is none', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openGame(page);
  await choose(page, 'Rivals');
  async function paste(text) {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await choose(page, 'Paste link');
  }
  await paste('See you at eight.');
  await expect(page.getByRole('status')).toContainText('no Near Miss link');
  await paste(`Beat it: https://example.org/#replay=${CLASSIC.replay}.`);
  await waitForScreen(page, 'course');
});
