import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { courseIn, openDraft, optionsOf } from '../../../src/app/workshop/open-draft.ts';
import { ROOM, sizeOf } from '../../../src/editing/limits.ts';
import { driveTo, playBack } from '../../../src/game/driver.ts';
import { checkCourse, createRun, TRIALS } from '../../../src/game/index.ts';
import { STAGES } from '../../../src/game/run.ts';
import { createTape } from '../../../src/game/tape.ts';
import { createStore } from '../../../src/handheld/store.ts';
import { draftsOf } from '../../../src/progress/drafts.ts';
import { SAVE_FORMAT } from '../../../src/progress/format.ts';
import { readSave } from '../../../src/progress/save.ts';
import { decodeReplay, encodeReplay, verifyReplay } from '../../../src/replay/index.ts';
import { fixture } from '../../support/saves.ts';

const now = () => '2027-03-04T10:00:00.000Z';

/** A browser's storage, which refuses every write while it is `full`. */
function createStorage() {
  const items = new Map();
  return {
    full: false,
    get length() {
      return items.size;
    },
    key: (i) => [...items.keys()][i] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      if (this.full) throw new Error('QuotaExceededError');
      items.set(key, value);
    },
  };
}

const tabOn = (storage, report = () => {}) => createStore(() => storage, SAVE_FORMAT, report);
const afterReload = (storage) => draftsOf(tabOn(storage).get());

function begin(course, storage = createStorage(), store = tabOn(storage)) {
  const draft = openDraft(store, now, course);
  draft.keep();
  return { storage, store, draft };
}

function reopen(storage) {
  const store = tabOn(storage);
  const [stored] = draftsOf(store.get());
  return openDraft(store, now, courseIn(stored), stored);
}

function change(draft, changes) {
  const refusal = draft.edit({ ...draft.course(), ...changes });
  draft.settle();
  return refusal;
}

/** Plays `buttons`, and records them from step `from`. */
function played(course, buttons, from = 0) {
  const { run } = driveTo(playBack(createRun(optionsOf(course)), buttons), from);
  const tape = createTape(run);
  driveTo(playBack(run, buttons, { tape }), Infinity);
  return { run, tape };
}

const HEIGHTS = fc.sample(fc.noBias(fc.integer({ min: 100, max: 224 })), { numRuns: 640, seed: 1 });
const [COMETS, RIDGE] = STAGES.map((stage) => TRIALS.find((trial) => trial.stage === stage));

describe.each([
  { stage: 'comets', ...COMETS, play: { comets: COMETS.course.comets.slice(1) }, look: { sky: 2 } },
  { stage: 'ridge', ...RIDGE, play: { fuel: RIDGE.course.fuel - 1 }, look: { region: 3 } },
])('a proof in $stage', ({ course, ace, play, look }) => {
  const { buttons, score } = decodeReplay(ace);

  test('is a finish from the start at full speed, and nothing less', () => {
    const { draft } = begin(course);
    expect(draft.judge(played(course, buttons.slice(0, 200)), 100)).toBe('unfinished');
    expect(draft.judge(played(course, buttons, 200), 100)).toBe('partWay');
    expect(draft.judge(played(course, buttons), 75)).toBe('slowed');
    expect(draft.proof()).toBeUndefined();
    expect(draft.judge(played(course, buttons), 100)).toBe('proved');
    expect(draft.proof()).toMatchObject({ score, speed: 100 });
  });

  test('goes with an edit that affects play, returns on undo, and outlasts a new name, a new look and a reload', () => {
    const { draft, storage } = begin(course);
    draft.judge(played(course, buttons), 100);
    change(draft, play);
    expect([draft.proof(), reopen(storage).proof()]).toEqual([undefined, undefined]);
    draft.go('undo');
    change(draft, { ...look, name: 'Renamed' });
    const sent = decodeReplay(encodeReplay(reopen(storage).proof()));
    expect(sent.options.course).toEqual({ ...course, ...look, name: 'Renamed' });
    expect(verifyReplay(sent)).toMatchObject({ cleared: true, score });
  });

  test('is not believed from storage unless it finishes the course', () => {
    const { store, draft } = begin(course);
    const proof = encodeReplay({ options: optionsOf(course), buttons: [], score: 0 });
    for (const text of [proof, 'damaged'])
      expect(openDraft(store, now, course, { ...draft.stored(), proof: text }).proof()).toBeUndefined();
  });
});

test('a finish with too many presses for a message does not unlock Share', () => {
  const { course: trial, ace } = TRIALS.findLast(({ stage }) => stage === 'ridge');
  const beyond = HEIGHTS.slice(0, 480).map((y, i) => ({
    x: trial.ground.at(-1).x + 100 + 4 * i + (HEIGHTS[i + 1] % 4),
    y,
  }));
  const course = {
    ...trial,
    ground: [...trial.ground, { ...trial.ground.at(-1), x: beyond[0].x - 1 }, ...beyond],
  };
  // Up with Down cancels, and so does Left with Right.
  const noise = fc.sample(fc.constantFrom(0, 3, 12, 15), { numRuns: 4000, seed: 1 });
  const buttons = decodeReplay(ace).buttons.map(
    (mask, i) => mask | (noise[i] & ((mask & 3 ? 0 : 3) | (mask & 12 ? 0 : 12))),
  );
  const { draft } = begin(course);
  expect(draft.judge(played(course, buttons), 100)).toBe('tooLong');
  expect(draft.proof()).toBeUndefined();
  expect(draft.judge(played(course, decodeReplay(ace).buttons), 100)).toBe('proved');
});

test('each drag is one step and is stored, undo restores each earlier course exactly, and a playable one survives its link', () => {
  const nudge = fc.record({ which: fc.nat(COMETS.course.comets.length - 1), bearing: fc.nat(3599) });
  fc.assert(
    fc.property(fc.array(fc.array(nudge, { minLength: 1, maxLength: 4 }), { maxLength: 8 }), (drags) => {
      const { draft, storage } = begin(COMETS.course);
      const texts = [JSON.stringify(COMETS.course)];
      for (const drag of drags) {
        for (const { which, bearing } of drag) {
          const { comets } = draft.course();
          draft.edit({ ...draft.course(), comets: comets.with(which, { ...comets[which], bearing }) });
        }
        draft.settle();
        const [course, text] = [draft.course(), JSON.stringify(draft.course())];
        if (text !== texts.at(-1)) texts.push(text);
        expect(afterReload(storage).map(courseIn)).toEqual([course]);
        if (draft.faults().length > 0) continue;
        const link = encodeReplay({ options: optionsOf(course), buttons: [], score: 0 });
        expect(decodeReplay(link).options.course).toEqual(course);
      }
      for (const text of texts.toReversed()) {
        expect(JSON.stringify(draft.course())).toBe(text);
        draft.go('undo');
      }
      expect(draft.can('undo')).toBe(false);
    }),
    { seed: 3, numRuns: 25 },
  );
});

test('an edit may leave a fault to mend, but never a course that could not be opened again', () => {
  const { draft, storage } = begin(COMETS.course);
  expect(change(draft, { sky: -1 })).toBe('out-of-range');
  expect(change(draft, { comets: [] })).toBeUndefined();
  expect(reopen(storage).faults()).toEqual([{ code: 'too-few', path: ['comets'] }]);
});

test('a course cannot outgrow its link, and one that came too large can still shrink', () => {
  const ground = HEIGHTS.map((y, i) => ({ x: 7 * i + (y % 7), y }));
  const large = {
    ...RIDGE.course,
    ground,
    rocks: [],
    gusts: HEIGHTS.slice(0, 32).map((y, i) => ({ left: 130 * i, right: 130 * i + y - 99, wind: y % 30 })),
    cans: HEIGHTS.slice(0, 64).map((y, i) => ({ x: 70 * i + (y % 60), y: y - 99 })),
  };
  expect(sizeOf(large)).toBeGreaterThan(ROOM.course);
  expect(change(begin(RIDGE.course).draft, large)).toBe('full');
  expect(change(begin(large).draft, { ground: ground.slice(20) })).toBeUndefined();
});

test('every trial has room to be remixed', () => {
  for (const { course } of TRIALS)
    expect([checkCourse(course), sizeOf(course) < ROOM.course]).toEqual([[], true]);
});

test('two tabs that edit one draft in turn lose neither line of work', () => {
  const { storage } = begin(COMETS.course);
  const [left, right] = [reopen(storage), reopen(storage)];
  for (const name of ['one', 'two']) {
    change(left, { name: `left ${name}` });
    change(right, { name: `right ${name}` });
    left.keep();
  }
  expect(
    afterReload(storage)
      .map((draft) => courseIn(draft).name)
      .sort(),
  ).toEqual(['left two', 'right two']);
});

test('full storage is reported and keeps the last stored copy, and later edits wait for room and are in a backup', () => {
  const [storage, troubles] = [createStorage(), []];
  const { draft, store } = begin(
    COMETS.course,
    storage,
    tabOn(storage, (trouble) => troubles.push(trouble)),
  );
  const names = (drafts) => drafts.map((each) => courseIn(each).name);
  change(draft, { name: 'stored' });
  storage.full = true;
  for (const name of ['lost?', 'waiting']) change(draft, { name });
  draft.keep();
  expect(troubles).toEqual(['unwritable']);
  expect(names(draftsOf(store.get()))).toEqual(['waiting']);
  expect(names(afterReload(storage))).toEqual(['stored']);
  storage.full = false;
  draft.keep();
  expect(names(afterReload(storage))).toEqual(['waiting']);
});

test.each(['{"stage":', '[]', '{"stage":"ridge"}'])('the course %s is damaged', (course) => {
  expect(courseIn({ course })).toBeUndefined();
});

test('the draft in a save of version 3 opens, with its proof', () => {
  const [stored, ...others] = draftsOf(readSave(fixture(3)));
  const draft = openDraft(tabOn(createStorage()), now, courseIn(stored), stored);
  expect([draft.course().name, draft.proof().speed, others]).toEqual(['A draft', 100, []]);
});
