/**
 * The laser's route through a draft, which the editor shows and judges each comet by. A course holds no steering,
 * so the route keeps to the maker's performance wherever that still meets the comets, and finds its own way elsewhere.
 */

import { HALF_TURN, turnBetween, WAVES } from '../../game/comets/index.ts';
import { COURSE_LIMITS, type CometsCourse, type CourseComet } from '../../game/index.ts';
import { clamp } from '../../game/integers.ts';
import { headingAt, rateOf, SAME_SWEEP, type Steering } from './rehearsal.ts';

/** A way to the next comet: so many steps with one heading, and the rest with the other. */
interface Leg {
  readonly heading: number;
  readonly before: number;
  readonly steps: number;
}

/** The comets ahead that a leg tries not to cross, and the pixels that one flies in view, times `FINE`. */
const AHEAD = { comets: 4, way: 110 * 256 } as const;

/** A comet this much bearing beyond the laser's reach is lost. The route lets it go, so that it costs no other. */
const LOST = 300;

/** What counts against a leg, in reversals: ending off its comet, and crossing one before it is due. */
const COST = { miss: 100, crossing: 10 } as const;

const touches = (laser: number, bearing: number): boolean =>
  Math.abs(turnBetween(laser, bearing)) <= WAVES.edge;

/** Steps of turning clockwise, less those of turning back, after `step` steps of a leg. */
const netOf = ({ heading, before }: Leg, step: number): number =>
  heading * (step <= before ? step : 2 * before - step);

/** Each leg of `steps` steps that ends as near `turn` as it can, by either end of the laser, and going straight on. */
function legsFor(turn: number, steps: number, rate: number, heading: number): Leg[] {
  const legs = [{ heading, before: steps, steps }];
  for (const halves of [0, -1, 1, -2, 2]) {
    const net = clamp((turn + halves * HALF_TURN) / rate, -steps, steps);
    for (const first of [heading, -heading])
      legs.push({ heading: first, before: Math.round((steps + first * net) / 2), steps });
  }
  return legs;
}

function crosses(leg: Leg, route: Steering, rate: number, comet: CourseComet): boolean {
  const [now, from] = [route.length - 1, route.at(-1) ?? 0];
  const due = comet.time - now;
  const last = Math.min(leg.steps, comet.kind === 'pod' ? Infinity : due - SAME_SWEEP);
  for (let step = Math.max(1, due - Math.round(AHEAD.way / comet.speed)); step <= last; step += 4) {
    if (touches(from + rate * netOf(leg, step), comet.bearing - comet.curl * (due - step))) return true;
  }
  return false;
}

/** Adds to `route` the plainest way to be at `bearing` at `time`. */
function steerTo(route: number[], rate: number, time: number, bearing: number, ahead: CourseComet[]): void {
  const [now, from] = [route.length - 1, route.at(-1) ?? 0];
  const heading = headingAt(route, now);
  const costOf = (leg: Leg): number => {
    const off = Math.abs(turnBetween(from + rate * netOf(leg, leg.steps), bearing));
    const reversals = Number(leg.heading !== heading) + Number(leg.before < leg.steps);
    const crossings = ahead.filter((comet) => crosses(leg, route, rate, comet)).length;
    return (off > WAVES.edge ? COST.miss + off : 0) + COST.crossing * crossings + reversals;
  };
  const legs = legsFor(turnBetween(from, bearing), time - now, rate, heading);
  const costs = legs.map(costOf);
  const best = legs[costs.indexOf(Math.min(...costs))] as Leg;
  for (let step = 1; step <= best.steps; step++) route.push(from + rate * netOf(best, step));
}

/** Adds to `route` what `take` did, for as long as it starts from the same place and turns at this rate. */
function follow(route: number[], rate: number, take: Steering, time: number): boolean {
  const now = route.length - 1;
  const [from, part] = [route[now] ?? 0, take.slice(now, time + 1)];
  const start = part[0] ?? 0;
  const isSteady = part.every((bearing, i) => i === 0 || Math.abs(bearing - (part[i - 1] ?? 0)) === rate);
  if (time >= take.length || turnBetween(from, start) !== 0 || !isSteady) return false;
  route.push(...part.slice(1).map((bearing) => from + bearing - start));
  return true;
}

/** The route for all the time that a course can last. `take` is the steering with which it was performed, if known. */
export function routeOf(course: CometsCourse, take: Steering = []): Steering {
  const rate = rateOf(course);
  const route = [rate];
  const comets = course.comets.toSorted((a, b) => a.time - b.time);
  const ices = comets.filter(({ kind }) => kind === 'ice');
  let ice: CourseComet | undefined;
  for (const { kind, time, bearing } of comets) {
    if (kind === 'pod' || time < route.length) continue;
    if (Math.abs(turnBetween(route.at(-1) ?? 0, bearing)) > rate * (time - route.length) + LOST) continue;
    const next = comets.findIndex((comet) => comet.time >= route.length);
    const ahead = comets.slice(next, next + AHEAD.comets);
    const performed = take[time];
    const isMet = performed !== undefined && touches(performed, bearing);
    if (!isMet || !follow(route, rate, take, time)) {
      if (ice && time - ice.time > 2 * WAVES.extra) returnTo(route, rate, ice);
      steerTo(route, rate, time, isMet ? performed : bearing, ahead);
    }
    ice = ices.find((comet) => comet.time === time);
  }
  const isPerformed = take.length > route.length && follow(route, rate, take, take.length - 1);
  if (ice && !isPerformed) returnTo(route, rate, ice);
  return goneOn(route, rate, COURSE_LIMITS.comets.steps[1]);
}

/** Goes past ice and back over it, for its second pass. */
function returnTo(route: number[], rate: number, ice: CourseComet): void {
  const heading = headingAt(route, ice.time);
  const [from, leg] = [route.at(-1) ?? 0, { heading, before: WAVES.extra * 0.6, steps: WAVES.extra * 1.2 }];
  for (let step = 1; step <= leg.steps; step++) route.push(from + rate * netOf(leg, step));
}

/** `steering`, and then the laser left alone until `time`. */
export function goneOn(steering: Steering, rate: number, time: number): number[] {
  const longer = [...steering];
  const turn = rate * headingAt(steering, time);
  while (longer.length <= time) longer.push((longer.at(-1) ?? 0) + turn);
  return longer;
}
