/**
 * What "best" means: the highest score made at full speed, from the start and on time. A higher score of any other
 * kind has a name of its own, and never stands in for it.
 */

import type { Mode, RunOptions, SeededMode, Stage } from '../game/index.ts';
import { courseKey } from '../replay/index.ts';
import { dailyOf } from './daily.ts';
import { bestFirst, isAssisted, listOf } from './records.ts';
import type { Entry, Save } from './save.ts';

/** In the order in which they are shown. */
const KINDS = ['best', 'assisted', 'late', 'lateAssisted', 'old'] as const;
export type Kind = (typeof KINDS)[number];

export interface Best {
  readonly kind: Kind;
  readonly entry: Entry;
}

/** Classic plays the same under every version of the rules, so its older scores still stand. */
export function kindOf(entry: Entry, mode: Mode, late = false): Kind {
  if (listOf(entry) === 'old' && mode !== 'classic') return 'old';
  if (isAssisted(entry)) return late ? 'lateAssisted' : 'assisted';
  return late ? 'late' : 'best';
}

function bestsOf(entries: readonly Entry[], kindFor: (entry: Entry) => Kind): Best[] {
  const all = entries.toSorted(bestFirst).map((entry) => ({ kind: kindFor(entry), entry }));
  return KINDS.flatMap((kind) => all.find((each) => each.kind === kind) ?? []);
}

/** The player's records on one course. Under one life, those are its finishes. */
export function recordsOn(save: Save, options: RunOptions): Entry[] {
  const { stage, mode, seed, trial, from } = options;
  if (mode === 'lesson' || from) return [];
  if (mode === 'trial') return save.trials[trial ?? ''] ?? [];
  const own = save.boards[courseKey(options)]?.own ?? [];
  if (mode === 'course') return own.filter(({ cleared }) => cleared);
  const { arcade, daily, classic } = save.records[stage];
  return [
    ...(mode === 'arcade' ? [...daily, ...arcade] : classic).filter((run) => run.seed === seed),
    ...own,
  ];
}

/** The best of each kind on one course: a trial, a day or a seed. */
export function bestsOn(save: Save, options: RunOptions): Best[] {
  const { stage, mode } = options;
  const isLate = (entry: Entry): boolean => mode === 'arcade' && dailyOf(stage, entry)?.late === true;
  return bestsOf(recordsOn(save, options), (entry) => kindOf(entry, mode, isLate(entry)));
}

/** The best of each kind over all seeds. Here no run is late. */
export function bestsIn(save: Save, stage: Stage, mode: SeededMode): Best[] {
  return bestsOf(save.records[stage][mode], (entry) => kindOf(entry, mode));
}

export function scoreOf(bests: readonly Best[], kind: Kind = 'best'): number | undefined {
  return bests.find((best) => best.kind === kind)?.entry.score;
}
