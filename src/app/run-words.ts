/** A run put into words, for the screens round it and for the records. */

import type { Run, RunOptions, Stage } from '../game/index.ts';
import { STEPS_PER_SECOND } from '../game/run.ts';
import { nextPar, PARS, parWon, type Trial } from '../game/trials.ts';
import { type Attempt, bestBefore, dailyPlayed, entryOf, isNewBest } from '../progress/attempt.ts';
import { dailyOf } from '../progress/daily.ts';
import type { Medal } from '../progress/medals.ts';
import { isPractice, trialOf } from '../progress/plan.ts';
import { isAssisted, listOf, sameRun, tableOf } from '../progress/records.ts';
import type { Entry, Save, Unfinished } from '../progress/save.ts';
import { MOST_ROWS } from '../views/scorecard.ts';
import { grouped } from '../views/text.ts';
import { trialIdea, trialName } from '../words/rules.ts';
import type { Race, Session } from './app.ts';
import { capitalised, STAGE_FACTS } from './stage-facts.ts';

export const NO_REPLAY = 'This run is over two hours long. It keeps its score, but has no replay.';

const RIVALS: Record<Race['who'], string> = {
  best: 'your best',
  own: 'your run',
  ace: 'the ace bot',
  other: 'the ghost',
};

/** Joins what is there into a paragraph to announce. The last full stop is left to the caller. */
export function sentences(...parts: readonly (string | false | undefined)[]): string {
  return parts
    .filter(Boolean)
    .join('. ')
    .replace(/([.!?])\./g, '$1');
}

function marksWith(daily: ReturnType<typeof dailyOf>, { speed, continued }: Entry): string[] {
  const marks = [
    daily && (daily.late ? 'late daily' : 'daily'),
    speed < 100 && `${speed}% speed`,
    continued && 'continued',
  ];
  return marks.filter((mark) => typeof mark === 'string');
}

/** What sets a record apart from a plain one. */
export function marksOf(stage: Stage, entry: Entry): string[] {
  return marksWith(dailyOf(stage, entry), entry);
}

export function attemptMarksOf(attempt: Attempt): string[] {
  return [
    ...(isPractice(attempt.plan) ? ['practice'] : []),
    ...marksWith(dailyPlayed(attempt), entryOf(attempt)),
  ];
}

/** "Comets Arcade", or "Ridge trial: Low Roof". */
export function courseOf(options: RunOptions): string {
  const { name } = STAGE_FACTS[options.stage];
  const trial = trialOf(options);
  return trial ? `${name} trial: ${trialName(trial)}` : `${name} ${capitalised(options.mode)}`;
}

/** "wave 4". */
export function sectionOf({ stage, section }: { readonly stage: Stage; readonly section: number }): string {
  return `${STAGE_FACTS[stage].section} ${section + 1}`;
}

/** "Comets Arcade · wave 4". */
export function placeOf(run: Run): string {
  return run.mode === 'arcade' ? `${courseOf(run)} · ${sectionOf(run)}` : courseOf(run);
}

/** "3:07". */
export function timeOf(steps: number): string {
  const seconds = Math.floor(steps / STEPS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function rivalLineOf({ race }: Session): string | undefined {
  return race && `Racing ${RIVALS[race.who]}: ${grouped(race.score)}`;
}

/** What is announced as play begins or resumes. */
export function openingOf(session: Session): string {
  const { run, options } = session;
  const trial = trialOf(options);
  return sentences(
    placeOf(run),
    trial && trialIdea(trial),
    ...attemptMarksOf(session),
    rivalLineOf(session),
    'Get ready.',
  );
}

export function medalLineOf({ name }: Medal): string {
  return `★ ${name}`;
}

export function droppedLineOf(run: Unfinished): string {
  const name = `${STAGE_FACTS[run.stage].name}, ${grouped(run.score)}`;
  return `Too many runs are waiting, so the oldest (${name}) has ended. Its score is kept.`;
}

/** What earned the score, as names and amounts. A trial gives its pars instead. */
export function breakdownOf(run: Run): [string, number][] {
  if (run.mode === 'classic') {
    const points: [string, number] = [STAGE_FACTS[run.stage].classicPoints, run.score];
    return 'crashes' in run ? [points, ['Crashes', run.crashes]] : [points];
  }
  const pars = trialOf(run)?.pars;
  if (pars)
    return PARS.map((par) => [
      `${capitalised(par)}${run.cleared && run.score >= pars[par] ? ' ✓' : ''}`,
      pars[par],
    ]);
  const total = (rows: [string, number][]): number => rows.reduce((sum, [, points]) => sum + points, 0);
  const rows = Object.entries(run.earned).map(([source, points]): [string, number] => [
    capitalised(source),
    points,
  ]);
  if (run.score > total(rows)) rows.push(['Earlier', run.score - total(rows)]);
  if (rows.length <= MOST_ROWS) return rows;
  const rest = rows.sort((a, b) => b[1] - a[1]).splice(MOST_ROWS - 1);
  return [...rows, ['Other', total(rest)]];
}

/** The medal that a finish wins, and how far it is from the next. */
export function parLineOf(trial: Trial, score: number): string {
  const [won, next] = [parWon(trial, score), nextPar(trial, score)];
  const more = next ? `${grouped(trial.pars[next] - score)} more for ${next}` : 'There is no higher medal';
  return `${won ? `${capitalised(won)}!` : 'Finished.'} ${more}`;
}

/** How the score stands against the best in its list. */
export function standingOf(attempt: Attempt, save: Save): string {
  const { plan, run } = attempt;
  const [entry, best] = [entryOf(attempt), bestBefore(attempt)];
  const kind = isAssisted(entry) ? 'assisted best' : 'best';
  if (isPractice(plan)) return 'Practice is off the records';
  if (isNewBest(attempt)) return best > 0 ? `New ${kind}, by ${grouped(run.score - best)}!` : `New ${kind}!`;
  if (best === 0) return `No ${kind} yet`;
  if (run.score === best) return `Level with your ${kind}`;
  const place =
    tableOf(save, run.stage, run.mode, listOf(entry)).findIndex((other) => sameRun(other, entry)) + 1;
  const list = isAssisted(entry) ? ' assisted' : '';
  return `${place > 0 ? `No. ${place}${list} · ` : ''}${grouped(best - run.score)} short of ${grouped(best)}`;
}

/** Who won the race, and by how much. */
export function verdictOf({ race, run }: Session): string | undefined {
  if (!race) return undefined;
  const [rival, lead] = [RIVALS[race.who], run.score - race.score];
  if (lead === 0) return `A dead heat with ${rival}`;
  return lead > 0
    ? `You beat ${rival} by ${grouped(lead)}!`
    : `${capitalised(rival)} won by ${grouped(-lead)}`;
}
