/** What lies ahead at one throttle, step by step. The stick has no say in it, so every route shares one lane. */

import type { Point } from '../../collision/index.ts';
import type { Boulder, Span } from '../../game/ridge/index.ts';
import { BOULDER_REACH, CRATES, FINE, FLIGHT, type Flight, fly } from '../../game/ridge/index.ts';
import { type Clearance, rowsMeeting } from './clearance.ts';

/** What a pilot knows. */
export interface Outlook {
  readonly clearance: Clearance;
  /** The last column for which all the rock round the plane is on screen. */
  readonly edge: number;
  /** The plane as it will be when the next press lands, and the steps from the sight until then. */
  readonly flight: Flight;
  readonly age: number;
  readonly fuel: number;
  readonly cans: readonly Point[];
  readonly boulders: readonly Boulder[];
}

/** One step of a lane. Rows are those of the plane's centre. */
export interface Moment {
  /** The plane is clear above `floor`, unless it is within one of `aloft`, which has the boulders too. */
  readonly floor: number;
  readonly aloft: readonly Span[];
  /** The floor, with a ramp up to each cliff: a late press there costs more than its height shows. */
  ramp: number;
  readonly tunnel: number | undefined;
  readonly wind: number;
  readonly powered: boolean;
  /** The speed, as a share of cruising speed. */
  readonly pace: number;
  /** The row of a can that the plane passes in this step. */
  readonly can: number | undefined;
}

/** Rows that a ramp falls in each step before its cliff: what a plane climbs in one. */
const RAMP = FLIGHT.climb / FINE;

function boulderAt({ boulders, age, clearance }: Outlook, steps: number, x: number): Span | undefined {
  for (const { from, fineY, descent, shaking, landed } of boulders) {
    const rows = rowsMeeting(from.x - x, BOULDER_REACH);
    if (!rows) continue;
    const t = landed ? 0 : Math.max(0, age + steps - shaking);
    const fallen = (fineY + descent * t + (CRATES.gravity * t * (t + 1)) / 2) / FINE;
    const row = Math.floor(landed ? fallen : Math.min(fallen, clearance(from.x).floor + 2));
    return { top: row + rows.top, bottom: row + rows.bottom };
  }
  return undefined;
}

/** The lowest row in column `x` from which the slowest plane can climb over all that shows further on. */
function rampBeyond({ clearance, edge }: Outlook, x: number): number {
  let row = Number.POSITIVE_INFINITY;
  for (let ahead = x; ahead <= edge; ahead += 2) {
    row = Math.min(row, clearance(ahead).floor + ((ahead - x) * FLIGHT.climb) / FLIGHT.slow);
  }
  return row;
}

/** The next `length` steps with `throttle` held. What is off screen is taken to go on as the edge does. */
export function laneOf(outlook: Outlook, throttle: number, length: number, looksFar: boolean): Moment[] {
  const flight = { ...outlook.flight };
  const lane: Moment[] = [];
  for (let steps = 1; steps <= length; steps++) {
    const [before, powered] = [Math.floor(flight.fineX / FINE), steps < outlook.fuel];
    fly(flight, throttle, powered, 0);
    const x = Math.floor(flight.fineX / FINE);
    const { floor, aloft, tunnel, wind } = outlook.clearance(Math.min(outlook.edge, x));
    const can = outlook.cans.find((place) => before < place.x && place.x <= x)?.y;
    const [boulder, pace] = [boulderAt(outlook, steps, x), flight.speed / FLIGHT.cruise];
    lane.push({
      floor,
      aloft: boulder ? [...aloft, boulder] : aloft,
      ramp: floor,
      tunnel,
      wind,
      powered,
      pace,
      can,
    });
  }
  lane.reduceRight(
    (ahead, moment) => {
      moment.ramp = Math.min(moment.floor, ahead + RAMP);
      return moment.ramp;
    },
    looksFar ? rampBeyond(outlook, Math.floor(flight.fineX / FINE)) : Number.POSITIVE_INFINITY,
  );
  return lane;
}
