/** The one merge of two saves, which serves both a second tab and a backup. */

import { STAGES } from '../game/run.ts';
import { mergeBoards } from './boards.ts';
import { mergeDrafts } from './drafts.ts';
import { withLesson, withMedals, withRecords, withTrial } from './records.ts';
import type { Save } from './save.ts';
import { mergeWaiting } from './waiting.ts';

/**
 * `base`, with all that `other` has achieved. Settings stay those of `base`, and so does its copy of whatever both
 * have alike: two tabs that each kept their own would never stop writing.
 */
export function mergeSaves(base: Save, other: Save): Save {
  let save: Save = {
    ...withMedals(base, other.medals),
    ...mergeWaiting(base, other),
    records: other.records,
    opened: [...new Set([...base.opened, ...other.opened])],
    boards: mergeBoards(base.boards, other.boards),
    drafts: mergeDrafts(base.drafts, other.drafts),
  };
  for (const stage of STAGES) save = withRecords(save, stage, base.records[stage]);
  for (const stage of other.lessons) save = withLesson(save, stage);
  for (const [id, finishes] of Object.entries(other.trials))
    save = withTrial(save, id, ...(base.trials[id] ?? []), ...finishes);
  return save;
}
