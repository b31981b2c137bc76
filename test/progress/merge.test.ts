import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STAGES } from '../../src/game/run.ts';
import { dailySeed } from '../../src/progress/daily.ts';
import { mergeSaves } from '../../src/progress/merge.ts';
import { keyOf, withEntry, withLesson, withMedals, withTrial } from '../../src/progress/records.ts';
import { EMPTY_SAVE, readSave } from '../../src/progress/save.ts';
import { MOST_QUIT, MOST_WAITING, pushedOut, withEnded, withWaiting } from '../../src/progress/waiting.ts';
import { entry, waitingRun } from '../support/saves.ts';

const minute = (count) => new Date(Date.UTC(2027, 2, 4, 10, count)).toISOString();

/** What a tab can do to one of `count` runs. Each run's score, replay and time of storing follow from its steps. */
const deeds = (count) =>
  fc.array(
    fc.record({
      run: fc.nat(count - 1),
      steps: fc.integer({ min: 1, max: 9 }),
      does: fc.constantFrom('wait', 'wait', 'wait', 'quit', 'end', 'trial', 'medal'),
    }),
    { maxLength: 30, size: 'max' },
  );

function withDeed(save, { run, steps, does }) {
  const stage = STAGES[run % 2];
  const seed = run % 3 ? run : dailySeed(stage, '2027-03-04');
  const fields = { date: minute(run), seed, speed: run % 5 ? 100 : 50, score: steps };
  const record = entry(steps, { ...fields, replay: `r${steps}` });
  if (does === 'medal') return withLesson(withMedals(save, [`m${run}`]), stage);
  if (does === 'trial') return withTrial(save, `t${run % 2}`, record);
  const quit = does === 'quit';
  const stored = minute(100 * steps + 2 * run + Number(quit));
  const waiting = waitingRun(seed, { ...fields, stage, steps, stored, quit });
  return withEntry(
    does === 'end' ? withEnded(save, record) : withWaiting(save, waiting),
    stage,
    'arcade',
    record,
  );
}

/** Checks two saves that grew apart from a common one, and their merge. */
function always(count, check) {
  const property = fc.property(deeds(count), deeds(count), deeds(count), (shared, ...own) => {
    const [a, b] = own.map((list) => [...shared.slice(0, 10), ...list].reduce(withDeed, EMPTY_SAVE));
    check(mergeSaves(a, b), a, b);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
}

const inOrder = (save) => ({ ...save, medals: save.medals.toSorted(), lessons: save.lessons.toSorted() });

test('a merge is the same either way round, is a valid save, and gains nothing from being done again', () => {
  always(24, (merged, a, b) => {
    expect(inOrder(mergeSaves(b, a))).toEqual(inOrder(merged));
    expect(readSave(JSON.stringify(merged))).toEqual(merged);
    for (const again of [a, b, merged]) expect(mergeSaves(merged, again)).toEqual(merged);
  });
});

test('a run that is over in either save stays over, and no more wait than may', () => {
  always(24, ({ unfinished }, a, b) => {
    expect(unfinished.filter((run) => [...a.ended, ...b.ended].includes(keyOf(run)))).toEqual([]);
    expect(unfinished.filter(({ quit }) => !quit).length).toBeLessThanOrEqual(MOST_WAITING);
    expect(unfinished.filter(({ quit }) => quit).length).toBeLessThanOrEqual(MOST_QUIT);
  });
});

test('while there is room, every run that is not over waits once, as its furthest copy', () => {
  always(MOST_WAITING, ({ unfinished, ended }, a, b) => {
    for (const copy of [...a.unfinished, ...b.unfinished].filter((run) => !ended.includes(keyOf(run)))) {
      const kept = unfinished.filter((run) => keyOf(run) === keyOf(copy));
      expect(kept.map(({ steps }) => steps >= copy.steps)).toEqual([true]);
    }
  });
});

test('no best score, medal or lesson of either save is lost', () => {
  const bestsOf = ({ records, trials }) =>
    [
      ...STAGES.flatMap((stage) => [records[stage].arcade, records[stage].daily]),
      trials.t0,
      trials.t1,
    ].flatMap((table = []) => [50, 100].map((speed) => table.find((run) => run.speed === speed)?.score ?? 0));
  always(24, (merged, a, b) => {
    expect(bestsOf(merged)).toEqual(bestsOf(a).map((score, i) => Math.max(score, bestsOf(b)[i])));
    for (const list of ['medals', 'lessons'])
      expect(new Set(merged[list])).toEqual(new Set([...a[list], ...b[list]]));
  });
});

test('of more runs than may wait, those that have waited longest go, and can be named', () => {
  const runs = Array.from({ length: MOST_WAITING + 2 }, (_, i) => waitingRun(i, { stored: minute(i) }));
  const [even, odd] = [0, 1].map((half) =>
    runs.filter((_, i) => i % 2 === half).reduce(withWaiting, EMPTY_SAVE),
  );
  expect(pushedOut(mergeSaves(even, odd), runs)).toEqual(runs.slice(0, 2));
});
