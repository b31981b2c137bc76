/** Chooses a pilot's next buttons, by a beam search over climbs and dives in the lane of each throttle. */

import { axis, Button } from '../../game/buttons.ts';
import { gradeOf } from '../../game/grades.ts';
import type { Span } from '../../game/ridge/index.ts';
import { closenessOf, FINE, FUEL, type Height, PASS, SKIM, steer } from '../../game/ridge/index.ts';
import { SCREEN } from '../../game/run.ts';
import { laneOf, type Moment, type Outlook } from './lane.ts';

/** How a pilot weighs reward against risk. */
export interface Style {
  /** The weight of the points that skimming pays. */
  readonly greed: number;
  /** The pixels of air that it wants, and the cost of lacking each, which grows with their square. */
  readonly margin: number;
  readonly fear: number;
  /** The cost of moving the stick one notch, which also grows with the square: each press may come off time. */
  readonly calm: number;
  /** What a can is worth when the tank is dry. */
  readonly thrift: number;
  /** Whether it also climbs for rock that is on screen but beyond its horizon. */
  readonly looksFar?: true;
}

interface Route extends Height {
  steps: number;
  worth: number;
  /** −1, 0 or 1, as it ends. */
  readonly stick: number;
  /** The buttons with which it begins. */
  readonly first: number;
}

/** All that is the same for each route at one throttle. */
interface Search {
  readonly lane: readonly Moment[];
  readonly style: Style;
  readonly canWorth: number;
}

const STICKS = [0, Button.Up, Button.Down];
const THROTTLES = [0, Button.Left, Button.Right];
/** Steps that a pilot looks ahead: about all that the screen shows at top speed. */
const HORIZON = 80;
/** Routes that end a leg within this many pixels of each other count as one. */
const GRAIN = 3;
/** The routes that are kept after each leg. */
const BEAM = 5;
const CRASH = 100_000;
/** Rows by which the plane's centre may miss a can's, and still be sure of it. */
const CAN_REACH = 6;
/** Steps at cruising speed from one can to the next, roughly. Speed is worth the fuel that it brings nearer. */
const CAN_STEPS = 400;
/** A graded pass counts as this many steps of skimming. */
const PASS_SHARES = 20;

/** What one step is worth with each number of pixels of air: its skimming, and a share of the pass's grade. */
const PAY = Array.from({ length: SKIM.zone + 1 }, (_, gap) => {
  const grade = gradeOf(gap, PASS.widest);
  return (SKIM.pay[closenessOf(gap)] ?? 0) + (grade ? PASS.pay[grade] / PASS_SHARES : 0);
});

function gapTo(spans: readonly Span[], y: number): number {
  let gap: number = SCREEN;
  for (const { top, bottom } of spans) gap = Math.min(gap, Math.max(top - y, y - bottom));
  return gap;
}

/** What one step at row `y` is worth. */
function worthOf({ style, canWorth }: Search, moment: Moment, y: number): number {
  const above = gapTo(moment.aloft, y);
  const gap = Math.min(moment.floor - y, above);
  if (gap <= 0) return -CRASH * (1 - gap / 4);
  const lack = Math.max(0, style.margin - Math.min(moment.ramp - y, above));
  const rich = moment.tunnel !== undefined && Math.abs(moment.tunnel - y) <= SKIM.tunnelReach;
  const points =
    gap < PAY.length ? (PAY[gap] ?? 0) * moment.pace * moment.pace * (rich ? SKIM.tunnel : 1) : 0;
  const height = Math.max(0, gap - style.margin) / 10;
  const can = moment.can !== undefined && Math.abs(moment.can - y) <= CAN_REACH ? canWorth : 0;
  const burn = 1 + (moment.pace > 1 ? FUEL.throttleBurn : 0) + (gap > FUEL.thinAir ? FUEL.thinAirBurn : 0);
  const progress = (canWorth * (moment.pace - burn)) / CAN_STEPS;
  return style.greed * points + can + progress - style.fear * lack * lack - height;
}

/** Flies `route` on for some steps. The further ahead, the less it counts: there is time to think again. */
function extend(search: Search, route: Route, buttons: number, steps: number): Route {
  const { fineY, descent, first } = route;
  const stick = axis(buttons, Button.Up, Button.Down);
  const worth = route.worth - search.style.calm * (stick - route.stick) ** 2;
  const next = { fineY, descent, worth, stick, first, steps: route.steps + steps };
  for (let i = route.steps; i < next.steps; i++) {
    const moment = search.lane[i] as Moment;
    steer(next, stick, moment.powered, moment.wind);
    next.worth += (worthOf(search, moment, Math.floor(next.fineY / FINE)) * 100) / (100 + i);
  }
  return next;
}

const better = (a: Route, b: Route): Route => (b.worth > a.worth ? b : a);

/** Whether two routes will be at much the same height in a moment. */
function endAlike(a: Route, b: Route): boolean {
  return Math.abs(a.fineY - b.fineY + GRAIN * (a.descent - b.descent)) < GRAIN * FINE;
}

/** Adds a route to the beam, which is kept best first, and holds only the better of two that end alike. */
function admit(beam: Route[], route: Route): void {
  const twin = beam.findIndex((other) => endAlike(other, route));
  let place = twin < 0 ? Math.min(beam.length, BEAM - 1) : twin;
  if (route.worth <= (beam[place]?.worth ?? Number.NEGATIVE_INFINITY)) return;
  for (; place > 0 && (beam[place - 1] as Route).worth < route.worth; place--)
    beam[place] = beam[place - 1] as Route;
  beam[place] = route;
}

/** The best of the routes that grow from `starts`. */
function grow(search: Search, starts: Route[], leg: number): Route {
  let routes = starts;
  for (let steps = 2 * leg; steps <= HORIZON; steps += leg) {
    const beam: Route[] = [];
    for (const route of routes) for (const stick of STICKS) admit(beam, extend(search, route, stick, leg));
    routes = beam;
  }
  return routes.reduce(better);
}

/** The steps for which a pilot keeps its buttons before it thinks again. */
export const PATIENCE = 3;

/** The best direction to follow `held`. It must be kept for `leg` steps, unless it is the same and `mayWait`. */
export function chooseDirection(
  outlook: Outlook,
  style: Style,
  held: number,
  leg: number,
  mayWait: boolean,
): number {
  const { fineY, descent } = outlook.flight;
  const begin = (first: number): Route => ({
    fineY,
    descent,
    worth: 0,
    stick: axis(held, Button.Up, Button.Down),
    first,
    steps: 0,
  });
  const canWorth = 400 + style.thrift * (1 - outlook.fuel / FUEL.tank) ** 2;
  const ends = THROTTLES.map((throttle) => {
    const search = { lane: laneOf(outlook, throttle, HORIZON, style.looksFar === true), style, canWorth };
    const starts = STICKS.map((stick) => stick | throttle).flatMap((buttons) => {
      if (buttons !== held || !mayWait) return extend(search, begin(buttons), buttons, leg);
      const waited = extend(search, begin(held), held, PATIENCE);
      return STICKS.map((stick) => extend(search, waited, stick, leg - PATIENCE));
    });
    return grow(search, starts, leg);
  });
  return ends.reduce(better).first;
}
