import { expect, test } from 'vitest';
import { createBot } from '../../src/bots/index.ts';
import { createDriver, driveTo } from '../../src/game/driver.ts';
import { hashRun, TRIALS } from '../../src/game/index.ts';
import { MAX_CHECKPOINT_SCORE } from '../../src/game/options.ts';
import { STAGES } from '../../src/game/run.ts';
import { bestsBefore, createAttempt, isNewBest, planToRetry, replayOf } from '../../src/progress/attempt.ts';
import { dailyOptions } from '../../src/progress/calendar.ts';
import { overtaking, withEnd, withProgress } from '../../src/progress/filing.ts';
import { planFromCheckpoint, planToPractise, waitingFor } from '../../src/progress/plan.ts';
import { tableOf } from '../../src/progress/records.ts';
import { EMPTY_SAVE, readSave } from '../../src/progress/save.ts';
import { trialOptions } from '../../src/progress/trials.ts';
import { decodeReplay, MAX_STEPS, verifyReplay } from '../../src/replay/index.ts';
import { waitingRun } from '../support/saves.ts';

/** Two minutes round the player's midnight. */
const [NOW, LATER] = ['2027-03-04T23:59', '2027-03-05T00:01'].map((time) => new Date(time).toISOString());
const ARCADE = { options: { stage: 'comets', mode: 'arcade' } };
const SEED_5 = { options: { ...ARCADE.options, seed: 5 } };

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

function continued(save, state) {
  const [continues] = save.unfinished;
  const options = continues.recording && decodeReplay(continues.recording.replay).options;
  return played(options ? { options, continues } : planFromCheckpoint(continues), {
    save,
    date: LATER,
    ...state,
  });
}

const stored = (save, attempt) => withProgress(save, attempt, LATER);
const ended = (save, attempt, ending = 'over') => withEnd(save, attempt, ending, LATER);
const waiting = (plan, state) => withProgress(EMPTY_SAVE, played(plan, state), NOW);
const checkpoint = waitingRun(5, { stage: 'comets', date: NOW, section: 4, score: 900, lives: 2 });

test.each(['arcade', 'classic'])('a waiting %s run holds a replay that leads to its very step', (mode) => {
  const attempt = played({ options: { stage: 'comets', mode } });
  const [{ recording }] = readSave(JSON.stringify(stored(EMPTY_SAVE, attempt))).unfinished;
  expect(hashRun(verifyReplay(decodeReplay(recording.replay)))).toBe(hashRun(attempt.run));
});

test.each(STAGES)(
  'a run of %s can be stored and read at any moment, and no earlier copy is further',
  (stage) => {
    const attempt = createAttempt({ options: { stage, mode: 'arcade' } }, EMPTY_SAVE, NOW, 1);
    const bot = createBot('human', 1);
    const driver = createDriver(attempt.run, (run) => (run.steps < 1800 ? bot(run) : 2), attempt);
    let save = EMPTY_SAVE;
    while (!driveTo(driver, attempt.run.steps + 45).run.over) {
      expect(overtaking(save, attempt)).toBeUndefined();
      save = readSave(JSON.stringify(stored(save, attempt)));
      expect(save.unfinished).toMatchObject([{ steps: attempt.run.steps }]);
    }
    expect(save.unfinished[0].lives).toBe(1);
  },
);

test('a run that is stored in the step that ends it, as for a medal, does not wait with no lives', () => {
  const save = readSave(JSON.stringify(stored(EMPTY_SAVE, played(ARCADE, { steps: 9999 }))));
  expect(save.unfinished).toEqual([]);
});

test('a continued run takes over its own record, counts in full, and is not compared with itself', () => {
  const save = waiting(ARCADE, { score: 4000 });
  const attempt = continued(save, { score: 5000 });
  expect([bestsBefore(attempt), isNewBest(attempt)]).toEqual([[], true]);
  expect(ended(save, attempt)).toMatchObject({
    unfinished: [],
    records: { comets: { arcade: [{ date: NOW, score: 5000, continued: false }] } },
  });
});

test('a run from a checkpoint is assisted, and starts from its numbers', () => {
  const save = { ...EMPTY_SAVE, unfinished: [checkpoint] };
  const attempt = continued(save, { steps: 1 });
  expect(attempt.run).toMatchObject({ seed: 5, section: 4, score: 900, lives: 2 });
  const after = stored(save, attempt);
  expect(after.unfinished[0].recording.continued).toBe(true);
  expect(tableOf(after, 'comets', 'arcade', 'assisted')).toHaveLength(1);
  expect(tableOf(after, 'comets', 'arcade')).toEqual([]);
});

test('a slowed run stays slowed when it is continued, and has only assisted runs to beat', () => {
  const standard = ended(EMPTY_SAVE, played(ARCADE, { date: '2027-01-01T00:00:00.000Z', score: 9000 }));
  const save = stored(standard, { ...played(ARCADE, { score: 10 }), speed: 50 });
  const attempt = continued(save, { score: 20 });
  expect([attempt.speed, isNewBest(attempt)]).toEqual([50, true]);
  expect(tableOf(ended(save, attempt), 'comets', 'arcade', 'assisted')).toMatchObject([{ score: 20 }]);
});

test('a run over two hours keeps its score, has no replay, and waits as a checkpoint', () => {
  const attempt = played(ARCADE, { score: 123 });
  attempt.run.steps = MAX_STEPS + 1;
  const { unfinished, records } = stored(EMPTY_SAVE, attempt);
  expect([replayOf(attempt), unfinished[0].recording, records.comets.arcade[0].replay]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect([unfinished[0].score, records.comets.arcade[0].score]).toEqual([123, 123]);
});

test('a recording of over 100,000 characters is treated as one over two hours', () => {
  const attempt = played({ options: { stage: 'ridge', mode: 'classic' } }, { steps: 0, score: 9 });
  for (let step = 0; step < MAX_STEPS; step++) attempt.tape.buttons.push((step ** 2 % 1009) % 32);
  attempt.run.steps = MAX_STEPS;
  const save = ended(stored(EMPTY_SAVE, attempt), attempt, 'quit');
  expect([attempt.tooLong, save.unfinished, save.records.ridge.classic[0].score]).toEqual([true, [], 9]);
});

test('a run from the highest checkpoint that is accepted scores on, and its save still opens', () => {
  const save = { ...EMPTY_SAVE, unfinished: [{ ...checkpoint, section: 0, score: MAX_CHECKPOINT_SCORE }] };
  const after = readSave(JSON.stringify(stored(save, continued(save, { steps: 300 }))));
  expect(after.records.comets.arcade[0].score).toBeGreaterThan(MAX_CHECKPOINT_SCORE);
});

test('opening and giving up another run keeps the one that waits', () => {
  const save = waiting(ARCADE);
  const other = played(ARCADE, { save, date: LATER });
  expect(stored(save, other).unfinished.map(({ date }) => date)).toEqual([LATER, NOW]);
  expect(ended(stored(save, other), other).unfinished).toEqual(save.unfinished);
});

test('reaching a section opens it for practice, and practice leaves the save alone', () => {
  const save = waiting(ARCADE, { section: 4 });
  const practice = played(planToPractise('comets', 4), { save, date: LATER, score: 99_999 });
  expect(save.records.comets.reached).toBe(4);
  expect(ended(save, practice)).toEqual(save);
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
  const retried = (attempt) => planToRetry(attempt, '2027-03-04').options;
  const seeds = [SEED_5, ARCADE].flatMap((plan) =>
    [played(plan), continued(waiting(plan))].map((attempt) => retried(attempt).seed),
  );
  expect(seeds).toEqual([5, 5, undefined, undefined]);
  expect(retried(continued({ ...EMPTY_SAVE, unfinished: [checkpoint] })).from).toBeUndefined();
});

test("after midnight, Retry plays the new day's daily; a late or a raced one stays, and is marked late", () => {
  const daily = { options: dailyOptions('comets', '2027-03-04') };
  const retried = (plan, date) =>
    played(planToRetry(played(plan, { date }), '2027-03-05'), { date: LATER }).daily;
  expect(retried(daily, NOW)).toEqual({ day: '2027-03-05', late: false });
  expect(retried(daily, LATER)).toEqual({ day: '2027-03-04', late: true });
  expect(retried({ ...daily, rival: { who: 'rival' } }, NOW)).toEqual({ day: '2027-03-04', late: true });
});

test('a daily that is continued after midnight is still on time', () => {
  const attempt = continued(waiting({ options: dailyOptions('comets', '2027-03-04') }));
  expect(attempt.daily).toEqual({ day: '2027-03-04', late: false });
});

test('a daily with no score counts if it was played to its end, and not if it was quit', () => {
  const days = (over, ending) => {
    const attempt = played({ options: dailyOptions('comets', '2027-03-04') }, { score: 0, over });
    return ended(EMPTY_SAVE, attempt, ending).records.comets.daily.map(({ day }) => day);
  };
  expect([days(true, 'over'), days(false, 'quit')]).toEqual([['2027-03-04'], []]);
});

test("a link's run is waiting only beyond its first section, and not once it is quit", () => {
  const [chosen, random] = [SEED_5, ARCADE].map((plan) => waiting(plan, { section: 1 }));
  expect(waitingFor(SEED_5.options, chosen)).toBe(chosen.unfinished[0]);
  expect(waitingFor(ARCADE.options, random)).toBe(random.unfinished[0]);
  expect(waitingFor(ARCADE.options, chosen)).toBeUndefined();
  expect(waitingFor({ ...ARCADE.options, seed: 6 }, chosen)).toBeUndefined();
  expect(waitingFor(SEED_5.options, waiting(SEED_5, { section: 0 }))).toBeUndefined();
  expect(
    waitingFor(SEED_5.options, ended(EMPTY_SAVE, played(SEED_5, { section: 1 }), 'quit')),
  ).toBeUndefined();
});

test('a trial leaves a record only at its finish', () => {
  const attempt = played({ options: trialOptions(TRIALS[0]) }, { steps: 10, score: 50, over: true });
  expect(ended(EMPTY_SAVE, attempt)).toEqual(EMPTY_SAVE);
  attempt.run.cleared = true;
  expect(ended(EMPTY_SAVE, attempt).trials[TRIALS[0].id]).toMatchObject([
    { score: 50, replay: replayOf(attempt) },
  ]);
});

test('a lesson counts as taken when it is skipped, but not when it is restarted, and leaves nothing else', () => {
  const attempt = played({ options: { stage: 'ridge', mode: 'lesson' } }, { score: 50 });
  expect(ended(EMPTY_SAVE, attempt, 'quit')).toEqual({ ...EMPTY_SAVE, lessons: ['ridge'] });
  expect(ended(EMPTY_SAVE, attempt, 'restarted')).toEqual(EMPTY_SAVE);
});

test('a restarted trial can be had back, until another try of it has been played out', () => {
  const [first, second] = TRIALS.map((trial) => ({ options: trialOptions(trial) }));
  const restarted = ended(EMPTY_SAVE, played(first, { steps: 200 }), 'restarted');
  const playedOut = (plan) => ended(restarted, played(plan, { date: LATER, steps: 3600 }));
  expect(restarted.unfinished).toMatchObject([{ quit: true, steps: 200 }]);
  expect(waitingFor(first.options, restarted)).toBeUndefined();
  expect(playedOut(second).unfinished).toEqual(restarted.unfinished);
  expect(playedOut(first).unfinished).toEqual([]);
});
