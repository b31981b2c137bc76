/** A run put into words, for the results, the records and sharing. */

import type { Stage } from '../game/index.ts';
import { type Attempt, entryOf, isNewBest } from '../progress/attempt.ts';
import { dayOf, isDaily } from '../progress/daily.ts';
import { sameRun } from '../progress/records.ts';
import type { Entry, Save } from '../progress/save.ts';
import { MOST_ROWS } from '../views/scorecard.ts';
import { grouped } from '../views/text.ts';
import { capitalised, STAGE_FACTS } from './stage-facts.ts';

/** What sets a run apart from a plain one. */
export function marksOf(stage: Stage, entry: Entry): string[] {
  const marks = [
    isDaily(stage, entry) && 'daily',
    entry.speed < 100 && `${entry.speed}% speed`,
    entry.continued && 'continued',
  ];
  return marks.filter((mark) => mark !== false);
}

/** "Comets Arcade · wave 4". */
export function placeOf({ run }: Attempt): string {
  const { name, section } = STAGE_FACTS[run.stage];
  return `${name} ${capitalised(run.mode)}${run.mode === 'arcade' ? ` · ${section} ${run.section + 1}` : ''}`;
}

/** What earned the score, as names and amounts. */
export function breakdownOf({ run, plan }: Attempt): [string, number][] {
  if (run.mode === 'classic') {
    const points: [string, number] = [STAGE_FACTS[run.stage].classicPoints, run.score];
    return 'crashes' in run ? [points, ['Crashes', run.crashes]] : [points];
  }
  const earned = Object.entries(run.earned).map(([source, points]): [string, number] => [
    capitalised(source),
    points,
  ]);
  if (plan.continues?.score) earned.push(['Earlier', plan.continues.score]);
  if (earned.length <= MOST_ROWS) return earned;
  const rest = earned.sort((a, b) => b[1] - a[1]).splice(MOST_ROWS - 1);
  return [...earned, ['Other', rest.reduce((sum, [, points]) => sum + points, 0)]];
}

/** How the score stands against the best. */
export function standingOf(attempt: Attempt, save: Save): string {
  const { plan, run, bestBefore } = attempt;
  if (plan.practice) return 'Practice is off the records';
  if (isNewBest(attempt))
    return bestBefore > 0 ? `New best, by ${grouped(run.score - bestBefore)}!` : 'New best!';
  if (bestBefore === 0) return 'No best yet';
  if (run.score === bestBefore) return 'Level with your best';
  const place =
    save.records[run.stage][plan.mode].findIndex(
      (entry) => sameRun(entry, entryOf(attempt)) && entry.score === run.score,
    ) + 1;
  return `${place > 0 ? `No. ${place} · ` : ''}${grouped(bestBefore - run.score)} short of ${grouped(bestBefore)}`;
}

export function shareLineOf(attempt: Attempt): string {
  const { run, plan, date } = attempt;
  const marks = [...marksOf(run.stage, entryOf(attempt)), ...(plan.practice ? ['practice'] : [])];
  const aside = marks.length > 0 ? ` (${marks.join(', ').replace('daily', `daily ${dayOf(date)}`)})` : '';
  return `I scored ${grouped(run.score)} in Near Miss: ${STAGE_FACTS[run.stage].name} ${capitalised(run.mode)}${aside}. Beat it:`;
}
