/** Chooses the four seconds of a run that a clip shows. */

import { GRADES } from '../../game/grades.ts';
import { STEPS_PER_SECOND } from '../../game/run.ts';
import type { Recorded } from '../../game/tape.ts';

/** Steps that a clip lasts, that lead up to its moment, and that it may stay on after the run's end. */
export const CLIP = { steps: 4 * STEPS_PER_SECOND, before: 140, afterEnd: 40 } as const;

/** The step of the best-paid razor. With none it is that of the best of the next grade, and then the run's end. */
export function highlightOf({ run, tape }: Recorded): number {
  for (const grade of GRADES.toReversed()) {
    const marks = tape.marks.filter(({ kind }) => kind === grade);
    if (marks.length > 0) return marks.reduce((a, b) => (b.points > a.points ? b : a)).step;
  }
  return run.steps;
}

/** The step at which the clip round `moment` begins. */
export function clipStart({ run }: Recorded, moment: number): number {
  return Math.max(0, Math.min(moment - CLIP.before, run.steps + CLIP.afterEnd - CLIP.steps));
}
