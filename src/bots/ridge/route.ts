/** Chooses a pilot's next buttons, by trying climbs and dives at each throttle over what it can see. */

import type { Point } from '../../collision/index.ts';
import { Button } from '../../game/buttons.ts';
import { BOULDER_REACH } from '../../game/ridge/boulders.ts';
import { type Flight, fly } from '../../game/ridge/flight.ts';
import { REACH } from '../../game/ridge/hull.ts';
import type { Boulder } from '../../game/ridge/state.ts';
import { CRATES, FINE, FLIGHT, FUEL, SKIM } from '../../game/ridge/tuning.ts';
import { type Chart, gapTo } from './chart.ts';

/** How a pilot weighs reward against risk. */
export interface Style {
  /** The weight of the points that skimming pays. */
  readonly greed: number;
  /** The weight of sheer speed. */
  readonly haste: number;
  /** The pixels of air that it wants, and the cost of lacking each, which grows with their square. */
  readonly margin: number;
  readonly fear: number;
}

/** What a pilot knows. */
export interface Outlook {
  readonly chart: Chart;
  /** The last column for which all the rock round the plane is on screen. */
  readonly edge: number;
  /** The plane as it will be when the next press lands, and the steps from the sight until then. */
  readonly flight: Flight;
  readonly age: number;
  readonly fuel: number;
  readonly cans: readonly Point[];
  readonly boulders: readonly Boulder[];
}

interface Route extends Flight {
  steps: number;
  worth: number;
  /** The column of the last can that it takes. */
  can: number;
  /** The buttons with which it begins. */
  readonly first: number;
}

const STICKS = [0, Button.Up, Button.Down];
const THROTTLES = [0, Button.Left, Button.Right];
const LEGS = 8;
/** Routes that end a leg within this many pixels of each other count as one. */
const GRAIN = 4;
const CRASH = 20_000;

function boulderGap({ boulders, age, chart }: Outlook, steps: number, x: number, y: number): number {
  let gap = Number.POSITIVE_INFINITY;
  for (const { from, fineY, descent, shaking, landed } of boulders) {
    if (Math.abs(from.x - x) > REACH.x + BOULDER_REACH + 2) continue;
    const t = landed ? 0 : Math.max(0, age + steps - shaking);
    const fallen = (fineY + descent * t + (CRATES.gravity * t * (t + 1)) / 2) / FINE;
    const row = Math.min(fallen, chart(from.x).floor + 1);
    gap = Math.min(gap, Math.abs(row - y) - BOULDER_REACH - REACH.y - 2);
  }
  return gap;
}

/** What one step with `gap` pixels of air is worth. */
function worthOf(style: Style, gap: number, speed: number, rich: boolean): number {
  if (gap <= 1) return -CRASH * (2 - gap / 4);
  const lack = Math.max(0, style.margin - gap);
  let pay = 0;
  for (const band of SKIM.bands) if (gap <= band.gap) pay = band.pay;
  const pace = speed / FLIGHT.cruise;
  const points = pay * pace * pace * (rich ? SKIM.lode : 1);
  const height = Math.max(0, gap - style.margin) / 10 + (gap > FUEL.thinAir ? 3 : 0);
  return style.greed * points + style.haste * pace - style.fear * lack * lack - height;
}

/** Flies `route` on for some steps. The further ahead, the less it counts: there is time to think again. */
function extend(outlook: Outlook, style: Style, route: Route, buttons: number, steps: number): Route {
  const { fineX, fineY, speed, descent, worth, can, first } = route;
  const next = { fineX, fineY, speed, descent, worth, can, first, steps: route.steps };
  let wind = outlook.chart(Math.min(outlook.edge, Math.trunc(fineX / FINE))).wind;
  for (let i = 0; i < steps; i++) {
    next.steps += 1;
    fly(next, buttons, next.steps < outlook.fuel || next.can !== 0, wind);
    const x = Math.trunc(next.fineX / FINE);
    const y = Math.trunc(next.fineY / FINE);
    const column = outlook.chart(Math.min(outlook.edge, x));
    wind = column.wind;
    let gap = Math.min(column.floor - y, boulderGap(outlook, next.steps, x, y));
    if (column.aloft) gap = Math.min(gap, gapTo(column.aloft, y));
    const rich = column.rich && y > (column.aloft?.bottom ?? y);
    next.worth += (worthOf(style, gap, next.speed, rich) * 100) / (100 + next.steps);
    for (const place of outlook.cans) {
      if (place.x === next.can || Math.abs(place.x - x) > 4 || Math.abs(place.y - y) > 6) continue;
      next.can = place.x;
      next.worth += 40 + (6000 * (FUEL.tank - outlook.fuel) ** 2) / FUEL.tank ** 2;
    }
  }
  return next;
}

/** The best of the routes that grow from `routes` at one throttle. */
function search(outlook: Outlook, style: Style, starts: Route[], throttle: number, leg: number): Route[] {
  let routes = starts;
  for (let depth = 1; depth < LEGS; depth++) {
    const best = new Map<number, Route>();
    const hopeless = Math.max(...routes.map(({ worth }) => worth)) - CRASH / 2;
    for (const route of routes) {
      if (route.worth < hopeless) continue;
      for (const stick of STICKS) {
        const next = extend(outlook, style, route, stick | throttle, leg);
        const row = Math.round((next.fineY + 4 * next.descent) / (GRAIN * FINE));
        if (next.worth > (best.get(row)?.worth ?? Number.NEGATIVE_INFINITY)) best.set(row, next);
      }
    }
    routes = [...best.values()];
  }
  return routes;
}

/** The steps for which a pilot keeps its buttons before it thinks again. */
export const PATIENCE = 3;

/** The best direction to hold next. A change from `held` must be kept for `leg` steps. */
export function chooseDirection(outlook: Outlook, style: Style, held: number, leg: number): number {
  const begin = (first: number): Route => ({ ...outlook.flight, steps: 0, worth: 0, can: 0, first });
  const ends = THROTTLES.flatMap((throttle) => {
    const starts = STICKS.flatMap((stick) => {
      const buttons = stick | throttle;
      if (buttons === held) return [];
      return extend(outlook, style, begin(buttons), buttons, leg);
    });
    if (STICKS.includes(held ^ throttle)) {
      const waited = extend(outlook, style, begin(held), held, PATIENCE);
      starts.push(...STICKS.map((stick) => extend(outlook, style, waited, stick | throttle, leg - PATIENCE)));
    }
    return search(outlook, style, starts, throttle, leg);
  });
  return ends.reduce((best, route) => (route.worth > best.worth ? route : best)).first;
}
