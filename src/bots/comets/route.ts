/** Finds the best times to reverse the laser, by dynamic programming over a forecast. */

import { type Moment, type Outlook, passesLeft, STRUCK, slipCost, sweep } from './forecast.ts';

/** Steps between the moments at which a reversal is considered, and how many of those lie ahead. */
export const BEAT = 5;
const BEATS = 24;

/** A small cost for each press, so that of two equal routes the calmer wins. */
const EFFORT = 8;

interface Route {
  readonly value: number;
  /** The time of its first reversal, if it has one. */
  readonly reversal: number | undefined;
}

/** `recovery` is the fewest beats from one reversal to the next. */
function bestRoute(start: Moment, outlook: Outlook, recovery: number): Route {
  const { targets, goal, terms } = outlook;
  const known = new Map<number, Route>();

  function follow(from: Moment, heading: number, beats: number, beat: number): Route {
    const moment = { time: from.time, bearing: from.bearing, heading, marks: from.marks, value: 0 };
    for (let i = 0; i < beats; i++) sweep(moment, BEAT, outlook);
    const place = (moment.bearing - start.bearing) / (BEAT * terms.laser) + 32;
    const key = (((moment.marks * 32 + beat + beats) * 64 + place) * 2 + (heading > 0 ? 1 : 0)) | 0;
    let rest = known.get(key);
    if (!rest) {
      rest = best(moment, beat + beats);
      known.set(key, rest);
    }
    return { value: moment.value + rest.value, reversal: rest.reversal };
  }

  function best(moment: Moment, beat: number): Route {
    if (beat >= BEATS || moment.marks === 0) {
      const left = targets.filter((_, i) => passesLeft(moment.marks, i) > 0);
      return { value: left.reduce((sum, target) => sum + goal.pending(target), 0), reversal: undefined };
    }
    const onward = follow(moment, moment.heading, 1, beat);
    const back = follow(moment, -moment.heading, recovery, beat);
    const value = back.value - EFFORT - slipCost(moment, outlook);
    return value > onward.value ? { value, reversal: moment.time } : onward;
  }

  return best(start, 0);
}

/** When to reverse next, in steps from the sight, if at all. `start` is the first moment at which the bot could. */
export function nextReversal(start: Moment, outlook: Outlook, recovery: number): number | undefined {
  const sure = bestRoute(start, outlook, recovery);
  if (sure.value > -STRUCK / 2) return sure.reversal;
  // No route is safe from a slip of the thumb, and one that needs luck is better than giving up.
  return bestRoute(start, { ...outlook, doubt: 0 }, recovery).reversal;
}
