/** A bot's picture of what a stretch of the laser's turning will do to the targets that it has seen. */

import { FINE, type Terms, turnBetween, UFO } from '../../game/comets/index.ts';
import { divide } from '../../game/integers.ts';
import type { Target } from './sight.ts';

/** A moment of an imagined future. */
export interface Moment {
  time: number;
  bearing: number;
  heading: number;
  /** Three bits for each target: two for the passes that it still takes, and one for being under the laser. */
  marks: number;
  /** What the way here was worth. */
  value: number;
}

/** All that a forecast goes by. */
export interface Outlook {
  readonly targets: readonly Target[];
  readonly terms: Terms;
  readonly goal: Goal;
  /** Steps by which a press may miss its moment. */
  readonly doubt: number;
}

/** What a bot wants. */
export interface Goal {
  /** The most targets that it weighs at once, soonest first. A forecast has room for six. */
  readonly attention: number;
  /** The worth of a pass over `target` at `range`, `time` steps from the sight. `last` is for the one that ends it. */
  pass(target: Target, range: number, time: number, last: boolean, terms: Terms): number;
  /** The worth of still having it ahead when the forecast ends. */
  pending(target: Target): number;
}

const BITS = 3;
const PASSES = 3;
const HOT = 4;

/** Bearing to the radian. */
const RADIAN = 573;

/** More bearing than any target covers for each pixel of its radius, to pass quickly over those far from the laser. */
const WIDEST = RADIAN / UFO.radius;

/** What a lost shield costs, and what it costs to turn so near a target that a slip of the thumb would matter. */
export const STRUCK = 20_000;
const SLIP = 120;

export function marksOf(targets: readonly Target[]): number {
  return targets.reduce((marks, { passes, hot }, i) => marks | ((passes | (hot ? HOT : 0)) << (BITS * i)), 0);
}

export function passesLeft(marks: number, index: number): number {
  return (marks >> (BITS * index)) & PASSES;
}

export function isFriend({ kind }: Target): boolean {
  return kind === 'pod' || kind === 'mirror';
}

function rangeOf(target: Target, time: number, passes: number): number {
  const flown = Math.max(0, time - target.starts);
  const slowly = Math.max(0, flown - target.slows);
  return (
    target.range -
    target.speed * (flown - slowly) -
    target.ringSpeed * slowly +
    target.knock * (target.passes - passes)
  );
}

function bearingOf(target: Target, time: number): number {
  return target.bearing + target.curl * Math.max(0, time - target.starts);
}

/** The range at which a target touches the UFO. */
export function strikeRange({ radius }: Target): number {
  return (UFO.radius + radius + 1) * FINE;
}

/** The bearing from a target's middle to its edge: an arcsine, by the first terms of its series. */
function halfWidth(target: Target, range: number): number {
  const sine = divide(target.radius * FINE * RADIAN, Math.max(range, strikeRange(target)));
  return sine + divide(sine * sine * sine, 5 * RADIAN * RADIAN);
}

/**
 * Turns the laser on for a few steps, changing `moment`. A bot that may be `doubt` steps out counts on a pass
 * only if it cuts that much deeper, and on missing a friend only if it stays that much clearer.
 */
export function sweep(moment: Moment, steps: number, { targets, terms, goal, doubt }: Outlook): void {
  const turning = terms.laser;
  const [start, end] = [moment.time, moment.time + steps];
  const slack = doubt * turning;
  for (let i = 0; i < targets.length; i++) {
    const target = targets[i];
    let passes = passesLeft(moment.marks, i);
    if (!target || passes === 0 || end <= target.from || start >= target.until) continue;
    let hot = (moment.marks >> (BITS * i)) & HOT;
    // How far the target lies ahead of the laser, at each end of the stretch.
    const before = moment.heading * turnBetween(moment.bearing, bearingOf(target, start));
    const after = before - steps * (turning - moment.heading * target.curl);
    if (hot) hot = -after > halfWidth(target, rangeOf(target, end, passes)) + slack + turning ? 0 : HOT;
    else if (Math.max(after, -before) <= target.radius * WIDEST + slack + turning) {
      const half = halfWidth(target, rangeOf(target, start, passes));
      const reach = isFriend(target) ? half + slack + turning : Math.max(0, half - slack);
      const met = Math.max(target.from, start + 1 + Math.max(0, divide(before - reach, turning)));
      const range = rangeOf(target, met, passes);
      if (before >= -reach && after <= reach && range > strikeRange(target)) {
        passes -= 1;
        hot = passes > 0 ? HOT : 0;
        moment.value += goal.pass(target, range + doubt * target.ringSpeed, met, passes === 0, terms);
      }
    }
    if (passes > 0 && rangeOf(target, end, passes) <= strikeRange(target)) {
      moment.value += target.kind === 'pod' ? 0 : -STRUCK;
      [passes, hot] = [0, 0];
    }
    moment.marks = (moment.marks & ~((PASSES | HOT) << (BITS * i))) | ((passes | hot) << (BITS * i));
  }
  moment.time = end;
  moment.bearing += moment.heading * steps * turning;
}

/** The cost of turning at `moment`: with a target just ahead, a late press would burn it too soon. */
export function slipCost(moment: Moment, { targets, terms, doubt }: Outlook): number {
  const turning = terms.laser;
  let cost = 0;
  for (let i = 0; i < targets.length; i++) {
    const target = targets[i];
    const passes = passesLeft(moment.marks, i);
    if (!target || passes !== 1 || moment.time < target.from) continue;
    const ahead = moment.heading * turnBetween(moment.bearing, bearingOf(target, moment.time));
    const overlap = halfWidth(target, rangeOf(target, moment.time, passes)) + doubt * turning - ahead;
    if (ahead >= 0 && overlap > 0) cost += divide(SLIP * overlap, 2 * turning);
  }
  return cost;
}
