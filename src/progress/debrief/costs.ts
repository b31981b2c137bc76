/** Puts a price on each thing that happened in a run, and finds the places that cost most. */

import { SCORE } from '../../game/comets/index.ts';
import { GRADES } from '../../game/grades.ts';
import { hasOneLife, type Stage } from '../../game/index.ts';
import { PASS } from '../../game/ridge/index.ts';
import { STEPS_PER_SECOND } from '../../game/run.ts';
import type { Account, Entry, Kind, Sample } from './account.ts';

export interface Cost extends Entry {
  /** In points: what it failed to pay at once, and what it cost later. */
  readonly cost: number;
}

export interface CostlyPlace {
  /** The costliest thing there. */
  readonly worst: Cost;
  /** Of all that happened there, roughly. */
  readonly cost: number;
  /** A step shortly before, from which to watch it or to try it. */
  readonly from: number;
  /** Steps by which the rival was later in coming there. */
  readonly lag: number;
}

const CLOSE_PAY: Record<Stage, number> = { comets: SCORE.close[0], ridge: PASS.pay.close };

const MOST_PLACES = 3;

/** Steps that one place spans, and by which watching starts before it. */
const PLACE = { span: 3 * STEPS_PER_SECOND, runUp: 2.5 * STEPS_PER_SECOND } as const;

export const totalOf = (costs: readonly Cost[]): number => costs.reduce((sum, { cost }) => sum + cost, 0);

/** A cost is an estimate, and more figures would claim too much. */
export const roughly = (points: number): number => Number(points.toPrecision(2));

export const isGrade = (kind: Kind): boolean => GRADES.some((grade) => grade === kind);

/** What its near misses paid on average, before the multiplier. */
function meanPay({ entries }: Account): number {
  const misses = entries.filter(({ kind }) => isGrade(kind));
  return misses.reduce((sum, { points, multiplier }) => sum + points / multiplier, 0) / (misses.length || 1);
}

/** When a run first came as far as `place`, if it ever did. */
function reaching({ samples }: Account, place: number): Sample | undefined {
  return samples.find((sample) => sample.place >= place);
}

/** The last life takes with it what the rival went on to score. A course with one life counts nothing unfinished. */
function costOfLosing({ run }: Account, { place }: Entry, rival?: Account): number {
  const rest = rival ? rival.run.score - (reaching(rival, place)?.score ?? rival.run.score) : 0;
  return Math.max(rest, hasOneLife(run) ? run.score : 0);
}

/** Each comet or pass is held against the average near miss of the better run, and at least against a close one. */
export function costsOf(own: Account, rival?: Account): Cost[] {
  const fair = Math.max(CLOSE_PAY[own.run.stage], meanPay(own), rival ? meanPay(rival) : 0);
  const worths: Partial<Record<Kind, number>> = { razor: 0, sky: 0, pod: SCORE.pod };
  return own.entries.map((entry) => {
    const { kind, multiplier, points, later, step } = entry;
    const atOnce = Math.max(0, (worths[kind] ?? fair) * multiplier - points);
    const isLastLife = kind === 'hit' && own.run.over && step === own.run.steps;
    return {
      ...entry,
      cost: Math.round(atOnce + later + (isLastLife ? costOfLosing(own, entry, rival) : 0)),
    };
  });
}

/** The entries within one span that cost most together. */
function costliestSpan(costs: readonly Cost[]): Cost[] {
  let best = { first: 0, end: 0, sum: 0 };
  let [first, sum] = [0, 0];
  for (const [i, { step, cost }] of costs.entries()) {
    sum += cost;
    while ((costs[first]?.step ?? step) < step - PLACE.span) sum -= costs[first++]?.cost ?? 0;
    if (sum > best.sum) best = { first, end: i + 1, sum };
  }
  return costs.slice(best.first, best.end);
}

function lagAt(own: Account, rival: Account, step: number): number {
  const index = own.samples.findLastIndex((sample) => sample.step <= step);
  const here = own.samples[index];
  if (!here || rival.samples[index]?.place === here.place) return 0;
  return (reaching(rival, here.place)?.step ?? rival.run.steps) - here.step;
}

/** The costliest first. */
export function costliestPlaces(costs: readonly Cost[], own: Account, rival?: Account): CostlyPlace[] {
  const places: CostlyPlace[] = [];
  let left = costs.filter(({ cost }) => cost > 0);
  while (places.length < MOST_PLACES && left.length > 0) {
    const span = costliestSpan(left);
    const worst = span.reduce((a, b) => (b.cost > a.cost ? b : a));
    const from = Math.max(0, Math.min(worst.cause ?? Infinity, (span[0] ?? worst).step - PLACE.runUp));
    places.push({ worst, cost: roughly(totalOf(span)), from, lag: rival ? lagAt(own, rival, from) : 0 });
    left = left.filter((each) => !span.includes(each) && Math.abs(each.step - worst.step) > PLACE.span);
  }
  return places;
}
