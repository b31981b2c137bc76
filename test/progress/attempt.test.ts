import { expect, test } from 'vitest';
import { createDriver, driveTo } from '../../src/game/driver.ts';
import { hashRun, TRIALS } from '../../src/game/index.ts';
import {
  bestBefore,
  createAttempt,
  dailyPlayed,
  isNewBest,
  planToRetry,
  replayOf,
  withEnd,
  withProgress,
} from '../../src/progress/attempt.ts';
import { dailySeed } from '../../src/progress/daily.ts';
import { planOfTrial, planToContinue, planToPractise, rivalOf, waitingFor } from '../../src/progress/plan.ts';
import { tableOf, withTrial } from '../../src/progress/records.ts';
import { EMPTY_SAVE, readSave } from '../../src/progress/save.ts';
import { MOST_WAITING } from '../../src/progress/waiting.ts';
import { decodeReplay, MAX_STEPS, verifyReplay } from '../../src/replay/index.ts';

const [NOW, LATER] = ['2027-03-04T23:59:00.000Z', '2027-03-05T00:01:00.000Z'];
const ARCADE = { stage: 'comets', mode: 'arcade' };

/** An attempt that has been left alone for ten seconds, in which the laser scores by itself. */
function played(plan, { save = EMPTY_SAVE, date = NOW, steps = 600, ...state } = {}) {
  const attempt = createAttempt(plan, save, date, 77);
  driveTo(
    createDriver(attempt.run, () => 0, attempt),
    steps,
  );
  Object.assign(attempt.run, state);
  return attempt;
}

const waiting = (plan, state) => withProgress(EMPTY_SAVE, played(plan, state));
const continued = (save, state) =>
  played(planToContinue(save.unfinished[0]), { save, date: LATER, ...state });
const checkpoint = { stage: 'comets', date: NOW, seed: 5, section: 4, score: 900, lives: 2, speed: 100 };

test.each(['arcade', 'classic'])('a waiting %s run holds a replay that leads to its very step', (mode) => {
  const attempt = played({ ...ARCADE, mode });
  const [{ recording }] = readSave(JSON.stringify(withProgress(EMPTY_SAVE, attempt))).unfinished;
  expect(hashRun(verifyReplay(decodeReplay(recording.replay)))).toBe(hashRun(attempt.run));
});

test('a continued run takes over its own record, counts in full, and is not compared with itself', () => {
  const save = waiting(ARCADE, { score: 4000 });
  const attempt = continued(save, { score: 5000 });
  expect([bestBefore(attempt), isNewBest(attempt)]).toEqual([0, true]);
  expect(withEnd(save, attempt)).toMatchObject({
    unfinished: [],
    records: { comets: { arcade: [{ date: NOW, score: 5000, continued: false }] } },
  });
});

test('a run from a checkpoint is assisted, and starts from its numbers', () => {
  const save = { ...EMPTY_SAVE, unfinished: [checkpoint] };
  const attempt = continued(save, { steps: 1 });
  expect(attempt.run).toMatchObject({ seed: 5, section: 4, score: 900, lives: 2 });
  const after = withProgress(save, attempt);
  expect(after.unfinished[0].recording.continued).toBe(true);
  expect(tableOf(after, 'comets', 'arcade', 'assisted')).toHaveLength(1);
  expect(tableOf(after, 'comets', 'arcade')).toEqual([]);
});

test('a slowed run stays slowed when it is continued, and has only assisted runs to beat', () => {
  const standard = withEnd(EMPTY_SAVE, played(ARCADE, { date: '2027-01-01T00:00:00.000Z', score: 9000 }));
  const save = withProgress(standard, { ...played(ARCADE, { score: 10 }), speed: 50 });
  const attempt = continued(save, { score: 20 });
  expect([attempt.speed, isNewBest(attempt)]).toEqual([50, true]);
  expect(tableOf(withEnd(save, attempt), 'comets', 'arcade', 'assisted')).toMatchObject([{ score: 20 }]);
});

test('a run over two hours keeps its score, has no replay, and waits as a checkpoint', () => {
  const attempt = played(ARCADE, { score: 123 });
  attempt.run.steps = MAX_STEPS + 1;
  const { unfinished, records } = withProgress(EMPTY_SAVE, attempt);
  expect([replayOf(attempt), unfinished[0].recording, records.comets.arcade[0].replay]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect([unfinished[0].score, records.comets.arcade[0].score]).toEqual([123, 123]);
});

test('opening and giving up another run keeps the one that waits', () => {
  const save = waiting(ARCADE);
  const other = played(ARCADE, { save, date: LATER });
  expect(withProgress(save, other).unfinished.map(({ date }) => date)).toEqual([LATER, NOW]);
  expect(withEnd(withProgress(save, other), other).unfinished).toEqual(save.unfinished);
});

test('a run with no score crowds out none that waits', () => {
  const unfinished = Array.from({ length: MOST_WAITING }, (_, seed) => ({ ...checkpoint, seed }));
  const save = { ...EMPTY_SAVE, unfinished };
  expect(withProgress(save, played(ARCADE, { steps: 1 }))).toBe(save);
});

test('reaching a section opens it for practice, and practice leaves the save alone', () => {
  const save = waiting(ARCADE, { section: 4 });
  const practice = played(planToPractise('comets', 4), { save, date: LATER, score: 99_999 });
  expect(save.records.comets.reached).toBe(4);
  expect(withEnd(withProgress(save, practice), practice)).toEqual(save);
  expect(isNewBest(practice)).toBe(false);
  expect(decodeReplay(replayOf(practice)).options.from.section).toBe(4);
});

test('a new best must beat the old one', () => {
  const save = waiting(ARCADE, { score: 1000 });
  expect([1000, 1001].map((score) => isNewBest(played(ARCADE, { save, date: LATER, score })))).toEqual([
    false,
    true,
  ]);
});

test('a retry keeps a seed that was asked for, and no other, also after Continue', () => {
  const seeds = [{ ...ARCADE, seed: 5 }, ARCADE].flatMap((plan) => [
    planToRetry(played(plan), NOW).seed,
    planToRetry(continued(waiting(plan)), NOW).seed,
  ]);
  expect(seeds).toEqual([5, 5, undefined, undefined]);
  expect(planToRetry(continued({ ...EMPTY_SAVE, unfinished: [checkpoint] }), NOW).from).toBeUndefined();
});

test("after midnight, Retry plays the new day's daily; a late or a raced one stays, and is marked late", () => {
  const daily = { ...ARCADE, seed: dailySeed('comets', NOW) };
  const retried = (plan, date) =>
    dailyPlayed(played(planToRetry(played(plan, { date }), LATER), { date: LATER }));
  expect(retried(daily, NOW)).toEqual({ day: '2027-03-05', late: false });
  expect(retried(daily, LATER)).toEqual({ day: '2027-03-04', late: true });
  expect(retried({ ...daily, rival: 'text' }, NOW)).toEqual({ day: '2027-03-04', late: true });
});

test("the ghost is the run asked for, or else the player's best on the course, unless ghosts are off", () => {
  const plan = { ...ARCADE, seed: 5 };
  const attempt = played(plan);
  const save = withEnd(EMPTY_SAVE, attempt);
  expect(rivalOf(plan, save)).toEqual({ who: 'best', replay: replayOf(attempt) });
  expect(rivalOf({ ...plan, rival: 'text' }, save)).toEqual({ who: 'other', replay: 'text' });
  expect(rivalOf({ ...plan, seed: 6 }, save)).toBeUndefined();
  expect(rivalOf(plan, { ...save, settings: { ...save.settings, ghosts: false } })).toBeUndefined();
});

test("a record of one's own is never another's challenge, and Retry moves on from it to the best", () => {
  const plan = { ...ARCADE, seed: 5 };
  const [lesser, better] = [played(plan, { score: 10 }), played(plan, { score: 20, date: LATER })];
  const save = [lesser, better].reduce(withEnd, EMPTY_SAVE);
  const race = played({ ...plan, rival: replayOf(lesser) }, { save });
  expect(rivalOf(race.plan, save).who).toBe('own');
  expect(rivalOf(planToRetry(race, NOW), save)).toEqual({ who: 'best', replay: replayOf(better) });
});

test('a continued run keeps its rival, and never races itself', () => {
  const raced = continued(waiting({ ...ARCADE, seed: 5, rival: 'text' }));
  const alone = continued(waiting({ ...ARCADE, seed: 5 }));
  expect([raced, alone].map(({ plan, before }) => rivalOf(plan, before)?.replay)).toEqual([
    'text',
    undefined,
  ]);
});

test("a link's run is waiting only beyond its first section", () => {
  const [chosen, random] = [{ ...ARCADE, seed: 5 }, ARCADE].map((plan) => waiting(plan, { section: 1 }));
  expect(waitingFor({ ...ARCADE, seed: 5 }, chosen)).toBe(chosen.unfinished[0]);
  expect(waitingFor(ARCADE, random)).toBe(random.unfinished[0]);
  expect(waitingFor(ARCADE, chosen)).toBeUndefined();
  expect(waitingFor({ ...ARCADE, seed: 6 }, chosen)).toBeUndefined();
  expect(waitingFor({ ...ARCADE, seed: 5 }, waiting({ ...ARCADE, seed: 5 }, { section: 0 }))).toBeUndefined();
});

test('a trial never waits, and leaves a record only at its finish', () => {
  const attempt = played(planOfTrial(TRIALS[0]), { steps: 10, score: 50 });
  expect(withEnd(withProgress(EMPTY_SAVE, attempt), attempt)).toEqual(EMPTY_SAVE);
  Object.assign(attempt.run, { cleared: true, over: true });
  expect(withEnd(EMPTY_SAVE, attempt).trials[TRIALS[0].id]).toMatchObject([
    { score: 50, replay: replayOf(attempt) },
  ]);
});

test("a trial's ghost is the ace from gold until the ace medal, and otherwise the player's best", () => {
  const [trial] = TRIALS;
  const entry = { date: NOW, seed: 0, speed: 100, rules: 2, continued: false, replay: 'text' };
  const ghostAt = (score) =>
    rivalOf(planOfTrial(trial), withTrial(EMPTY_SAVE, trial.id, { ...entry, score })).who;
  const { gold, ace } = trial.pars;
  expect([gold - 1, gold, ace].map(ghostAt)).toEqual(['best', 'ace', 'best']);
});

test('a lesson that is skipped counts as taken, and leaves nothing else', () => {
  const attempt = played({ stage: 'ridge', mode: 'lesson' }, { steps: 10, score: 50 });
  expect(withEnd(withProgress(EMPTY_SAVE, attempt), attempt)).toEqual({ ...EMPTY_SAVE, lessons: ['ridge'] });
});
