/** Fire drops a crate. One that lands on a camp pays points and fuel, and is given back. */

import { type Point, type Polygon, point, polygon, sweptCircleHitsPolygon } from '../../collision/index.ts';
import type { GameEvent } from '../events.ts';
import { type Falling, fall, pixelOf } from './flight.ts';
import { refuel } from './fuel.ts';
import { rocksNear } from './rock.ts';
import { type ArcadeRidgeRun, earn } from './state.ts';
import { fixturesNear, relative } from './terrain.ts';
import { CRATES } from './tuning.ts';

const HALF = CRATES.campWidth / 2;

/** What a crate must touch, about the middle of a camp's ground. */
export const CAMP = polygon([
  point(-HALF, 0),
  point(-HALF, -CRATES.campHeight),
  point(HALF, -CRATES.campHeight),
  point(HALF, 0),
]);

/** The camps that still wait, within `reach` pixels of column `x`. */
export function campsNear(run: ArcadeRidgeRun, x: number, reach: number = CRATES.campWidth): Point[] {
  return fixturesNear(run, 'camps', x, reach).filter((camp) => !run.served.includes(camp.x));
}

/** A crate leaves with the plane's forward speed, and with its dive. */
export function crateFrom({ flight, plane }: ArcadeRidgeRun): Falling {
  return { ...flight, descent: Math.max(0, flight.descent) + CRATES.toss, from: plane };
}

export function dropCrate(run: ArcadeRidgeRun, events: GameEvent[]): void {
  if (run.crates === 0) return;
  run.crates -= 1;
  run.dropped.push(crateFrom(run));
  events.push({ type: 'crate-dropped', ...run.plane });
}

function touches(crate: Falling, shape: Polygon, at: Point): boolean {
  const start = { ...relative(crate.from, at), radius: CRATES.radius };
  return sweptCircleHitsPolygon(start, relative(pixelOf(crate), at), shape);
}

function deliver(run: ArcadeRidgeRun, camp: Point, events: GameEvent[]): void {
  const points = CRATES.pay * run.multiplier;
  earn(run, 'camps', points);
  refuel(run, CRATES.fuel);
  run.served.push(camp.x);
  run.crates = Math.min(CRATES.most, run.crates + 1);
  events.push({ type: 'crate-delivered', ...camp, points });
}

/** Moves a crate, and returns whether it is still in the air. */
function stillFalls(run: ArcadeRidgeRun, crate: Falling, events: GameEvent[]): boolean {
  fall(crate);
  const at = pixelOf(crate);
  const camp = campsNear(run, at.x).find((place) => touches(crate, CAMP, place));
  if (camp) deliver(run, camp, events);
  else if (rocksNear(run, at.x).some((rock) => touches(crate, rock.polygon, rock.at))) {
    events.push({ type: 'crate-lost', ...at });
  } else return true;
  return false;
}

export function moveCrates(run: ArcadeRidgeRun, events: GameEvent[]): void {
  run.dropped = run.dropped.filter((crate) => stillFalls(run, crate, events));
}
