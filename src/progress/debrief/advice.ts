/** Chooses the one thing to tell a player about a run. Each piece of advice carries the numbers that show it. */

import { SCORE } from '../../game/comets/index.ts';
import { PASS } from '../../game/ridge/index.ts';
import type { Account, Kind } from './account.ts';
import { type Cost, isGrade, roughly, totalOf } from './costs.ts';

/** `step` is a moment of the run. The other values are shown as they are. */
export interface Advice {
  readonly id:
    | 'early'
    | 'timid'
    | 'wide'
    | 'slow'
    | 'scrape'
    | 'halved'
    | 'hit'
    | 'reset'
    | 'lost'
    | 'pod'
    | 'sky'
    | 'razors'
    | 'flawless'
    | 'nothing';
  readonly values: Readonly<Record<string, number>>;
  readonly step?: number;
}

/** The shares of a run from which a fault is a habit, and matters more than any one slip. */
const HABIT = { far: 1 / 3, merelyNear: 2 / 3, wide: 0.85, slow: 2 / 3 } as const;

/** Too little play shows no habit. */
const ENOUGH = { kills: 4, pixels: 300 } as const;

const RAZOR_GAP = { comets: SCORE.gaps.razor, ridge: PASS.widest.razor } as const;

const countOf = ({ entries }: Account, kind: Kind): number =>
  entries.filter((each) => each.kind === kind).length;
const missesOf = ({ entries }: Account): number => entries.filter(({ kind }) => isGrade(kind)).length;
const percent = (part: number, whole: number): number => Math.floor((100 * part) / whole);

function early(own: Account): Advice {
  return { id: 'early', values: { count: countOf(own, 'far'), all: own.kills } };
}

function timid(own: Account): Advice {
  const gap = own.run.stage === 'comets' ? SCORE.gaps.close : PASS.widest.close;
  return { id: 'timid', values: { count: countOf(own, 'near'), all: missesOf(own), gap } };
}

function wide({ flown }: Account): Advice {
  return {
    id: 'wide',
    values: { percent: percent(flown.all - flown.near, flown.all), gap: PASS.widest.near },
  };
}

function habitOf(own: Account): Advice | undefined {
  const { kills, flown } = own;
  if (kills >= ENOUGH.kills) {
    if (countOf(own, 'far') >= HABIT.far * kills) return early(own);
    if (countOf(own, 'near') >= HABIT.merelyNear * missesOf(own)) return timid(own);
  }
  if (flown.all < ENOUGH.pixels) return undefined;
  if (flown.all - flown.near >= HABIT.wide * flown.all) return wide(own);
  if (flown.slow < HABIT.slow * flown.all) return undefined;
  return { id: 'slow', values: { percent: percent(flown.slow, flown.all) } };
}

/** `alike` are all that happened of one kind, and `worst` is the costliest of them. */
function adviceOn(own: Account, alike: readonly Cost[], worst: Cost): Advice {
  const { kind, step, multiplier } = worst;
  const count = alike.length;
  if (kind === 'far') return early(own);
  if (kind === 'near') return timid(own);
  if (kind === 'wide') return wide(own);
  if (kind === 'close' || kind === 'razor')
    return {
      id: 'razors',
      values: { count: countOf(own, 'razor'), all: missesOf(own), gap: RAZOR_GAP[own.run.stage] },
    };
  if (kind === 'hit' && own.run.over && step === own.run.steps) return { id: 'lost', values: {}, step };
  if ((kind === 'scrape' || kind === 'hit') && count === 1 && multiplier > 1)
    return { id: kind === 'hit' ? 'reset' : 'halved', values: { multiplier }, step };
  return { id: kind, values: { count, points: roughly(totalOf(alike)) }, step };
}

/** A habit, if the run has one; or else the kind of thing that cost most in all. */
export function adviceFor(own: Account, costs: readonly Cost[]): Advice {
  const kinds = [...new Set(costs.map(({ kind }) => kind))];
  const [dearest = []] = kinds
    .map((kind) => costs.filter((each) => each.kind === kind))
    .sort((a, b) => totalOf(b) - totalOf(a));
  if (totalOf(dearest) === 0) return { id: costs.length > 0 ? 'flawless' : 'nothing', values: {} };
  const worst = dearest.reduce((a, b) => (b.cost > a.cost ? b : a));
  return habitOf(own) ?? adviceOn(own, dearest, worst);
}
