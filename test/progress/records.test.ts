import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STAGES } from '../../src/game/run.ts';
import { lighten, sacrifice } from '../../src/progress/format.ts';
import {
  bestScore,
  ghostFor,
  mergeSaves,
  tableOf,
  trialBest,
  withEntry,
  withLesson,
  withMedals,
  withTrial,
} from '../../src/progress/records.ts';
import { EMPTY_SAVE, readSave } from '../../src/progress/save.ts';
import { crowdedOut, MOST_WAITING, withoutWaiting, withWaiting } from '../../src/progress/waiting.ts';
import { entry, fixture, saveOfRuns, waitingRun, withDaily } from '../support/saves.ts';

const scores = (save, mode = 'arcade', list = 'standard') =>
  tableOf(save, 'ridge', mode, list).map(({ score }) => score);
const five = (changes) => [900, 800, 700, 600, 500].map((score) => entry(score, changes));

test('Arcade keeps its five best, and Classic its one', () => {
  const entries = [30, 10, 70, 20, 60, 40, 50].map((score) => entry(score));
  expect(saveOfRuns('arcade', ...entries).records.ridge.arcade.map(({ score }) => score)).toEqual([
    70, 60, 50, 40, 30,
  ]);
  expect(scores(saveOfRuns('classic', ...entries), 'classic')).toEqual([70]);
  expect(bestScore(saveOfRuns('arcade', ...entries), 'comets', 'arcade')).toBe(0);
});

test('a run that is written again holds one place, with its highest score and its latest replay', () => {
  const copies = [
    [10, 'a'],
    [30, 'b'],
    [30, 'c'],
    [20, 'd'],
  ].map(([score, replay]) => entry(score, { seed: 1, replay }));
  expect(saveOfRuns('arcade', ...copies).records.ridge.arcade).toEqual([copies[2]]);
});

test('equalling a score does not take its place', () => {
  const save = saveOfRuns(
    'classic',
    entry(9, { seed: 2, date: '2027-03-05T00:00:00.000Z' }),
    entry(9, { seed: 1 }),
  );
  expect(save.records.ridge.classic.map(({ seed }) => seed)).toEqual([1]);
});

test('no score is no record', () => {
  expect(saveOfRuns('arcade', entry(0))).toEqual(EMPTY_SAVE);
});

test.each([
  ['scores under rules 1', 'old', { rules: 1 }],
  ['slowed runs', 'assisted', { speed: 50 }],
  ['runs restarted from a checkpoint', 'assisted', { continued: true }],
])('%s stay in a list of their own, and shut no new score out', (_name, list, changes) => {
  const save = saveOfRuns('arcade', ...five(changes), entry(1));
  expect([scores(save), bestScore(save, 'ridge', 'arcade')]).toEqual([[1], 1]);
  expect(scores(save, 'arcade', list)).toEqual([900, 800, 700, 600, 500]);
});

test('a Classic best under rules 1 is still the score to beat, as Classic has not changed', () => {
  const save = saveOfRuns('classic', entry(49, { rules: 1 }), entry(3));
  expect([bestScore(save, 'ridge', 'classic'), scores(save, 'classic')]).toEqual([49, [3]]);
});

test('a run that is slowed part-way moves to the assisted list, and gives back the place that it took', () => {
  const playing = withWaiting(saveOfRuns('arcade', ...five()), waitingRun(1));
  const ahead = withEntry(playing, 'ridge', 'arcade', entry(1000, { seed: 1 }));
  expect(scores(ahead)).toEqual([1000, 900, 800, 700, 600]);
  const slowed = withEntry(ahead, 'ridge', 'arcade', entry(1000, { seed: 1, speed: 75 }));
  expect([scores(slowed), scores(slowed, 'arcade', 'assisted')]).toEqual([[900, 800, 700, 600, 500], [1000]]);
});

test('a checkpoint that is continued leaves its score under rules 1 where it was', () => {
  const before = readSave(fixture(1));
  const [{ date, seed }] = before.unfinished;
  const save = withEntry(before, 'ridge', 'arcade', entry(40_000, { date, seed, continued: true }));
  expect([scores(save, 'arcade', 'old'), scores(save, 'arcade', 'assisted')]).toEqual([[31_337], [40_000]]);
});

test('a trial keeps its best finish, and a slowed one does not replace it', () => {
  const finishes = [entry(5), entry(7), entry(9, { speed: 50 }), entry(6)];
  const save = finishes.reduce((sum, finish) => withTrial(sum, 'a', finish), EMPTY_SAVE);
  expect([save.trials.a, trialBest(save, 'a').score]).toEqual([[finishes[2], finishes[1]], 9]);
});

test('the ghost is the best whole run on that very course that has a replay', () => {
  const on = (score, day, changes) =>
    entry(score, { seed: 7, date: `2027-03-0${day}T10:00:00.000Z`, ...changes });
  const runs = [
    on(9, 1),
    on(8, 2, { replay: 'part', continued: true }),
    on(7, 3, { replay: 'best' }),
    on(6, 4, { replay: 'worse' }),
  ];
  const save = saveOfRuns('arcade', ...runs, entry(99, { replay: 'elsewhere' }));
  expect(ghostFor(save, { stage: 'ridge', mode: 'arcade', seed: 7 }).replay).toBe('best');
  expect(ghostFor(save, { stage: 'ridge', mode: 'classic', seed: 7 })).toBeUndefined();
  expect(ghostFor(save, { stage: 'ridge', mode: 'arcade' })).toBeUndefined();
});

test.each(STAGES)('merging keeps all that both saves have achieved in %s', (stage) => {
  const played = (score, id) =>
    withTrial(withMedals(withDaily(EMPTY_SAVE, stage, `2027-03-0${score}`, score), [id]), id, entry(score));
  const { records, medals, trials, lessons } = mergeSaves(played(1, 'a'), withLesson(played(2, 'b'), stage));
  expect(
    [records[stage].arcade, records[stage].daily].map((table) => table.map(({ score }) => score)),
  ).toEqual([
    [2, 1],
    [2, 1],
  ]);
  expect([medals, Object.keys(trials), lessons]).toEqual([['a', 'b'], ['a', 'b'], [stage]]);
});

test('two tabs that merge each other’s saves arrive at the same records, and stay there', () => {
  const runs = fc.array(
    fc.record({
      score: fc.integer({ min: 1, max: 6 }),
      day: fc.integer({ min: 1, max: 9 }),
      speed: fc.constantFrom(50, 100),
      replay: fc.constantFrom(undefined, 'r'),
    }),
  );
  const saves = runs.map((list) =>
    saveOfRuns(
      'arcade',
      ...list.map(({ score, day, ...rest }) =>
        entry(score, { date: `2027-03-0${day}T10:00:00.000Z`, ...rest }),
      ),
    ),
  );
  const agree = fc.property(saves, saves, (a, b) => {
    const merged = mergeSaves(a, b);
    expect(mergeSaves(b, a)).toEqual(merged);
    expect(mergeSaves(merged, a)).toEqual(merged);
  });
  fc.assert(agree, { seed: 1 });
});

test('a run is crowded out only by a new one in a full list, and can be named beforehand', () => {
  const runs = Array.from({ length: MOST_WAITING }, (_, seed) => waitingRun(seed));
  const full = runs.reduce(withWaiting, EMPTY_SAVE);
  const seeds = (save) => save.unfinished.map(({ seed }) => seed).join('');
  expect([crowdedOut(full, runs[3]), seeds(withWaiting(full, runs[3]))]).toEqual([undefined, '37654210']);
  expect([crowdedOut(full, waitingRun(9)), seeds(withWaiting(full, waitingRun(9)))]).toEqual([
    runs[0],
    '97654321',
  ]);
  expect(crowdedOut(withoutWaiting(full, runs[5]), waitingRun(9))).toBeUndefined();
});

test('as a save is lightened, waiting runs lose their recordings last, and no score or medal ever goes', () => {
  const whole = readSave(fixture(2));
  const forms = [whole];
  const smaller = (save) => lighten(save) ?? sacrifice(save);
  for (let next = smaller(whole); next; next = smaller(next)) forms.push(next);
  const replays = (part) => JSON.stringify(part).split('"replay"').length - 1;
  const bare = ({ unfinished, ...rest }) =>
    JSON.stringify(rest, (key, value) => (key === 'replay' ? undefined : value));
  for (const form of forms) {
    expect(bare(form)).toBe(bare(whole));
    if (replays([form.records, form.trials]) > 0) expect(form.unfinished).toEqual(whole.unfinished);
  }
  expect([replays(whole) > 4, replays(forms.at(-1))]).toEqual([true, 0]);
  expect(forms.at(-1).unfinished.map(({ stage, section }) => [stage, section])).toEqual([
    ['comets', 1],
    ['ridge', 11],
  ]);
});
