/**
 * The Workshop's drafts. Each copy of one counts its edits in a version vector, so a merge knows whether it grew out
 * of another copy, and replaces it, or was edited beside it in a second tab, and then both stay.
 */

import type { Draft, Save } from './save.ts';

/** New and Remix stop at this. A second tab or a backup may bring more, since none is ever dropped. */
export const MOST_DRAFTS = 30;

/** A deleted draft is remembered, so that no other tab brings it back. Only so many are. */
const MOST_DELETED = 100;

const isKept = ({ course }: Draft): boolean => course !== undefined;

/** Whether `draft` has had every edit that `other` has. */
function includes(draft: Draft, other: Draft): boolean {
  return (
    draft.id === other.id &&
    Object.entries(other.edits).every(([sitting, count]) => (draft.edits[sitting] ?? 0) >= count)
  );
}

/** Tells one copy from every other. */
export const copyKey = ({ id, edits }: Draft): string => `${id} ${Object.entries(edits).sort().join()}`;

/** The same in any order, with the latest edited first. */
export function mergeDrafts(a: readonly Draft[], b: readonly Draft[]): Draft[] {
  const all = [...new Map([...b, ...a].map((draft) => [copyKey(draft), draft])).values()];
  const order = (draft: Draft): string => `${draft.edited} ${copyKey(draft)}`;
  const latest = all
    .filter((draft) => !all.some((other) => other !== draft && includes(other, draft)))
    .sort((x, y) => (order(x) < order(y) ? 1 : -1));
  return [...latest.filter(isKept), ...latest.filter((draft) => !isKept(draft)).slice(0, MOST_DELETED)];
}

export const draftsOf = (save: Save): Draft[] => save.drafts.filter(isKept);

export const withDraft = (save: Save, draft: Draft): Save => ({
  ...save,
  drafts: mergeDrafts(save.drafts, [draft]),
});

/** The next copy of a draft. `sitting` names one opening of it in one tab. With no course, it is deleted. */
export function revised(
  { id, edits }: Pick<Draft, 'id' | 'edits'>,
  sitting: string,
  edited: string,
  contents: Pick<Draft, 'course' | 'proof'>,
): Draft {
  return { id, edits: { ...edits, [sitting]: (edits[sitting] ?? 0) + 1 }, edited, ...contents };
}

/** Restoring a backup deletes nothing, and brings back what was deleted since. */
export function restoreDrafts(ours: readonly Draft[], backup: readonly Draft[]): Draft[] {
  const kept = mergeDrafts(ours.filter(isKept), backup.filter(isKept));
  const merged = mergeDrafts(ours, backup);
  const revived = kept
    .filter((draft) => !merged.some((other) => isKept(other) && includes(other, draft)))
    .map((draft, i) => {
      const { course, proof, edited } = draft;
      const deletion = merged.find((other) => includes(other, draft)) ?? draft;
      return revised(deletion, `restored ${i}`, edited, { course, ...(proof && { proof }) });
    });
  return mergeDrafts(merged, revived);
}
