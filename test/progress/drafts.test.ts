import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TRIALS } from '../../src/game/index.ts';
import { backupText, readBackup, withBackup } from '../../src/progress/backup.ts';
import { boardOf, MOST_BOARDS, withBoard } from '../../src/progress/boards.ts';
import { draftsOf, MOST_DRAFTS, mergeDrafts, revised, withDraft } from '../../src/progress/drafts.ts';
import { SAVE_FORMAT } from '../../src/progress/format.ts';
import { mergeSaves } from '../../src/progress/merge.ts';
import { EMPTY_SAVE, readSave } from '../../src/progress/save.ts';

const NOW = '2027-03-04T10:00:00.000Z';
const edited = (draft, sitting, course) => revised(draft, sitting, NOW, course ? { course } : {});
const begun = (id, course = id) => edited({ id, edits: {} }, 'first', course);
const saveOf = (...drafts) => drafts.reduce(withDraft, EMPTY_SAVE);
const coursesIn = (save) =>
  draftsOf(save)
    .map(({ course }) => course)
    .sort();
const ORIGINAL = begun('a', 'original');

test('a later copy of a draft replaces an earlier one, whichever is merged into which', () => {
  const [old, later] = [saveOf(ORIGINAL), saveOf(edited(ORIGINAL, 'tab', 'later'))];
  expect([mergeSaves(old, later), mergeSaves(later, old)].map(coursesIn)).toEqual([['later'], ['later']]);
});

test('two tabs that edit one draft keep a copy each, and each can be deleted alone', () => {
  const [left, right] = ['left', 'right'].map((tab) => edited(ORIGINAL, tab, tab));
  const both = mergeSaves(saveOf(ORIGINAL, left), saveOf(ORIGINAL, right));
  expect(coursesIn(both)).toEqual(['left', 'right']);
  expect(coursesIn(withDraft(both, edited(left, 'delete')))).toEqual(['right']);
});

test('a deletion holds against a tab that still has the draft, but not against an edit that it never saw', () => {
  const deleted = saveOf(edited(ORIGINAL, 'delete'));
  expect(coursesIn(mergeSaves(saveOf(ORIGINAL), deleted))).toEqual([]);
  expect(coursesIn(mergeSaves(deleted, saveOf(edited(ORIGINAL, 'tab', 'edited'))))).toEqual(['edited']);
});

test('however tabs edit, delete and merge, all end alike, with each copy that nobody went on from', () => {
  const tab = fc.nat(2);
  const action = fc.record({
    tab,
    other: tab,
    pick: fc.nat(),
    kind: fc.constantFrom('edit', 'edit', 'delete', 'merge'),
  });
  fc.assert(
    fc.property(fc.array(action, { maxLength: 30, size: 'max' }), (actions) => {
      const tabs = [0, 1, 2].map(() => saveOf(begun('a'), begun('b')));
      const ends = new Set(['a', 'b']);
      for (const [i, { tab, other, pick, kind }] of actions.entries()) {
        const drafts = draftsOf(tabs[tab]);
        const draft = drafts[pick % drafts.length];
        if (kind === 'merge') tabs[tab] = mergeSaves(tabs[other], tabs[tab]);
        if (kind === 'merge' || !draft) continue;
        ends.delete(draft.course);
        if (kind === 'edit') ends.add(`edit ${i}`);
        tabs[tab] = withDraft(tabs[tab], edited(draft, `sitting ${i}`, kind === 'edit' && `edit ${i}`));
      }
      const merged = tabs.reduce(mergeSaves);
      expect(coursesIn(merged)).toEqual([...ends].sort());
      expect(tabs.reduceRight(mergeSaves).drafts).toEqual(merged.drafts);
      expect(mergeDrafts(merged.drafts, merged.drafts)).toEqual(merged.drafts);
    }),
    { seed: 2 },
  );
});

test('a backup holds the drafts, brings back a deleted one for good, and neither deletes nor undoes any', () => {
  const [kept, outgrown] = [begun('kept'), begun('outgrown')];
  const backup = readBackup(backupText(saveOf(ORIGINAL, outgrown, edited(kept, 'delete'))));
  const here = saveOf(edited(ORIGINAL, 'delete'), edited(outgrown, 'tab', 'newer'), kept);
  const restored = withBackup(here, backup);
  expect(coursesIn(restored)).toEqual(['kept', 'newer', 'original']);
  expect(coursesIn(mergeSaves(here, restored))).toEqual(['kept', 'newer', 'original']);
  expect(withBackup(restored, backup)).toEqual(restored);
});

test('a merge keeps more drafts than can be begun', () => {
  const full = (name) => saveOf(...Array.from({ length: MOST_DRAFTS }, (_, i) => begun(`${name}${i}`)));
  expect(draftsOf(withBackup(full('a'), full('b')))).toHaveLength(2 * MOST_DRAFTS);
});

test.each([null, 7, 'text', { id: 3, course: 'rescued' }, { id: 'b', edits: { a: -1 } }])(
  'the damaged draft %j stays in the list, and costs nothing else',
  (damaged) => {
    const save = readSave(JSON.stringify({ ...EMPTY_SAVE, medals: ['kept'], drafts: [damaged, ORIGINAL] }));
    expect(save.medals).toEqual(['kept']);
    expect(coursesIn(save)).toEqual(['original', damaged?.course ?? JSON.stringify(damaged)].sort());
    expect(readSave(JSON.stringify(save))).toEqual(save);
  },
);

const MADE = { stage: TRIALS[0].stage, mode: 'course', course: TRIALS[0].course };
const rivals = ['Ana', 'Ben'].map((name) => ({ id: name, name, score: 1, cleared: true, replay: name }));

test('full storage takes neither a draft nor a received course', () => {
  let save = withBoard(saveOf(ORIGINAL), MADE, NOW, { rivals });
  for (const [, shrink] of SAVE_FORMAT.economies) while (shrink(save)) save = shrink(save);
  expect(coursesIn(save)).toEqual(['original']);
  expect(boardOf(save, MADE).rivals).toHaveLength(1);
});

test('no number of later boards on seeds pushes out a received course', () => {
  let save = withBoard(EMPTY_SAVE, MADE, NOW, { rivals });
  for (let seed = 0; seed <= MOST_BOARDS; seed++)
    save = withBoard(save, { stage: 'ridge', mode: 'arcade', seed }, '2028-01-01T00:00:00.000Z', { rivals });
  expect(Object.keys(save.boards)).toHaveLength(MOST_BOARDS + 1);
  expect(boardOf(save, MADE)).toBeDefined();
});
