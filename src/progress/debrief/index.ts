/** A run's debrief, from its account and a rival's: a graph along the course, the costliest places, and advice. */

import { hasOneLife } from '../../game/index.ts';
import { clamp } from '../../game/integers.ts';
import type { Rating } from '../../game/tape.ts';
import { type Account, type Kind, type Sample, sampleOf } from './account.ts';
import { type Advice, adviceFor } from './advice.ts';
import { type CostlyPlace, costliestPlaces, costsOf } from './costs.ts';

export { type Account, type ArcadeRun, openAccount } from './account.ts';
export type { Advice, CostlyPlace };

export interface Debrief {
  /** For each column that a run came to, how it stood as it left there. */
  readonly own: readonly Sample[];
  readonly rival?: readonly Sample[];
  readonly marks: readonly { readonly column: number; readonly kind: Rating }[];
  readonly places: readonly (CostlyPlace & { readonly column: number })[];
  readonly advice: Advice;
}

const isRating = (kind: Kind): kind is Rating => kind !== 'pod' && kind !== 'wide' && kind !== 'sky';

const furthest = ({ samples, run }: Account): number =>
  samples.reduce((most, { place }) => Math.max(most, place), sampleOf(run).place);

/** A new plane flies a stretch again. What it scores there goes to the furthest column so far. */
function curveOf({ samples, run }: Account, columnOf: (place: number) => number): Sample[] {
  const curve: Sample[] = [];
  for (const sample of samples.concat(sampleOf(run))) {
    while (curve.length <= columnOf(sample.place)) curve.push(curve.at(-1) ?? sample);
    curve[curve.length - 1] = sample;
  }
  return curve;
}

/**
 * The graph is `columns` wide. It spans all of a short course, and of Arcade as much as either run played.
 * Yields between its passes over the runs, so that a page can draw a frame there. As a job's last part, its share is all.
 */
export function* sumUp(
  own: Account,
  rival: Account | undefined,
  columns: number,
): Generator<number, Debrief> {
  const start = own.samples[0]?.place ?? 0;
  const end = Math.max(furthest(own), furthest(rival ?? own), hasOneLife(own.run) ? own.run.finish : start);
  const columnOf = (place: number): number =>
    clamp(Math.round(((columns - 1) * (place - start)) / (end - start || 1)), 0, columns - 1);
  yield 1;
  const ownCurve = curveOf(own, columnOf);
  yield 1;
  const rivalCurve = rival && curveOf(rival, columnOf);
  yield 1;
  const costs = costsOf(own, rival);
  yield 1;
  const places = costliestPlaces(costs, own, rival).map((each) => ({
    ...each,
    column: columnOf(each.worst.place),
  }));
  yield 1;
  const marks = own.entries.flatMap(({ kind, place }) =>
    isRating(kind) ? { kind, column: columnOf(place) } : [],
  );
  return { own: ownCurve, rival: rivalCurve, marks, places, advice: adviceFor(own, costs) };
}
