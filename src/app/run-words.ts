/** A course, a run and its record put into words, for the screens round them. */

import { hasOneLife, type Run, type RunOptions, type Stage } from '../game/index.ts';
import { STEPS_PER_SECOND } from '../game/run.ts';
import type { Rating, Recorded } from '../game/tape.ts';
import { nextPar, type PARS, parWon, type Trial } from '../game/trials.ts';
import {
  type Attempt,
  bestsBefore,
  entryOf,
  isNewBest,
  isScored,
  kindOfAttempt,
} from '../progress/attempt.ts';
import { type Best, scoreOf } from '../progress/bests.ts';
import type { Daily } from '../progress/daily.ts';
import type { Medal } from '../progress/medals.ts';
import { isPractice } from '../progress/plan.ts';
import { listOf, sameRun, tableOf } from '../progress/records.ts';
import type { Entry, Save, Unfinished } from '../progress/save.ts';
import { trialOf } from '../progress/trials.ts';
import { COUNTED } from '../views/ratings.ts';
import { formatDay, formatList, formatNumber, t } from '../words/index.ts';
import { trialName } from '../words/rules.ts';

export const stageName = (stage: Stage): string => t(`stage.${stage}`);

/** "Comets Arcade", "Comets daily 4 Mar" or "Ridge trial: Low Roof". `day` is that of a daily. */
export function courseName(options: RunOptions, day?: string): string {
  const [stage, trial] = [stageName(options.stage), trialOf(options)];
  if (day) return t('course.daily', { stage, day: formatDay(day, 'short') });
  const name = trial ? trialName(trial) : options.course?.name || t('course.unnamed');
  return t(`course.${options.mode}`, { stage, name });
}

/** "wave 4". */
export function sectionName({ stage, section }: { readonly stage: Stage; readonly section: number }): string {
  return t(`section.${stage}`, { number: section + 1 });
}

/** "Comets Arcade · wave 4". */
export function placeOf({ run, daily }: Attempt): string {
  const course = courseName(run, daily?.day);
  return run.mode === 'arcade' ? `${course} · ${sectionName(run)}` : course;
}

/** "Comets, wave 2", or "Comets Classic". */
export function whereItWaits(run: Unfinished): string {
  const [stage, mode = 'arcade'] = [stageName(run.stage), run.recording?.mode];
  return mode === 'arcade' ? formatList([stage, sectionName(run)]) : t(`waiting.${mode}`, { stage });
}

/** "3:07". */
export function timeOf(steps: number): string {
  const seconds = Math.floor(steps / STEPS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** What sets a record apart from a plain one. */
export function marksOf({ speed, continued }: Entry, daily?: Daily): string[] {
  const marks = [
    daily?.late && t('mark.late'),
    speed < 100 && t('mark.speed', { speed }),
    continued && t('mark.continued'),
  ];
  return marks.filter((mark) => typeof mark === 'string');
}

export function attemptMarksOf(attempt: Attempt): string[] {
  return [
    ...(isPractice(attempt.plan) ? [t('mark.practice')] : []),
    ...marksOf(entryOf(attempt), attempt.daily),
  ];
}

/** "best 160, assisted best 29,560". */
export function bestsInWords(bests: readonly Best[]): string {
  return formatList(bests.map(({ kind, entry }) => t(`best.${kind}.score`, { score: entry.score })));
}

export function medalLineOf({ id }: Medal): string {
  return `★ ${t(`medal.${id}.name`)}`;
}

export function pushedOutLineOf({ stage, score }: Unfinished): string {
  return t('waiting.pushedOut', { stage: stageName(stage), score });
}

type Amount = [name: string, amount: number];

const amountsOf = <Source extends string>(earned: Record<Source, number>): [Source, number][] =>
  Object.entries(earned) as [Source, number][];

/** What earned the score, by its source. */
export function earningsOf(run: Run): Amount[] {
  if (run.mode === 'classic') {
    const points: Amount = [t(`earned.classic.${run.stage}`), run.score];
    return 'crashes' in run ? [points, [t('earned.crashes'), run.crashes]] : [points];
  }
  const earned = run.stage === 'comets' ? amountsOf(run.earned) : amountsOf(run.earned);
  const rows = earned.map(([source, points]): Amount => [t(`earned.${source}`), points]);
  const earlier = rows.reduce((left, [, points]) => left - points, run.score);
  return earlier > 0 ? [...rows, [t('earned.earlier'), earlier]] : rows;
}

/** "9 far", "3 near" and so on, for a run under Arcade's rules. */
export function countsOf({ run, tape }: Recorded): { kind: Rating; count: number; text: string }[] {
  return COUNTED[run.stage].map((kind) => {
    const count = tape.marks.filter((mark) => mark.kind === kind).length;
    return { kind, count, text: t(`results.${kind}`, { count }) };
  });
}

export function parName(par: (typeof PARS)[number], won: boolean): string {
  return `${t(`par.${par}.name`)}${won ? ' ✓' : ''}`;
}

/** The par that a finish makes, and how far it is from the next. */
export function parLineOf(trial: Trial, score: number): string {
  const [won, next] = [parWon(trial, score), nextPar(trial, score)];
  const more = next
    ? t('par.more', { points: trial.pars[next] - score, par: t(`par.${next}.word`) })
    : t('par.highest');
  return won ? t('par.won', { par: t(`par.${won}.name`), more }) : t('par.none', { more });
}

/** The run's place in the records, where it is compared with all of its mode. */
function recordPlaceOf(attempt: Attempt, save: Save): number {
  const [{ run, daily }, entry] = [attempt, entryOf(attempt)];
  if (daily || (run.mode !== 'arcade' && run.mode !== 'classic')) return 0;
  return tableOf(save, run.stage, run.mode, listOf(entry)).findIndex((other) => sameRun(other, entry)) + 1;
}

/** How the score stands against the best of its own kind. */
export function standingLineOf(attempt: Attempt, save: Save): string {
  const { plan, run } = attempt;
  if (isPractice(plan)) return t('standing.practice');
  if (hasOneLife(run) && !isScored(attempt)) return t('standing.unfinished');
  const kind = kindOfAttempt(attempt);
  const [best, score] = [t(`best.${kind}.word`), scoreOf(bestsBefore(attempt), kind) ?? 0];
  const [points, place] = [Math.abs(run.score - score), recordPlaceOf(attempt, save)];
  if (isNewBest(attempt)) return t(score > 0 ? 'standing.newBy' : 'standing.new', { best, points });
  if (score === 0) return t('standing.none', { best });
  if (points === 0) return t('standing.level', { best });
  return t(place > 0 ? 'standing.placed' : 'standing.short', { best, points, score, place });
}

/** The best; or else the first score of another kind, by its name. */
export function shownBest([first]: readonly Best[]): string | undefined {
  if (!first) return undefined;
  const { score } = first.entry;
  return first.kind === 'best' ? formatNumber(score) : t(`best.${first.kind}.score`, { score });
}
