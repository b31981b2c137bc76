/** Boulders hang in the storm. Each shakes as the plane nears, falls, and then lies in the way. */

import { point, polygon, sweptPolygonHits } from '../../collision/index.ts';
import type { GameEvent } from '../events.ts';
import { fall, pixelOf } from './flight.ts';
import type { ArcadeRidgeRun, Boulder } from './state.ts';
import { fixturesNear, relative, sectionAt, sectionOf } from './terrain.ts';
import { FINE, FLIGHT, STORM } from './tuning.ts';

/** Pixels from a boulder's centre to its furthest side. */
export const BOULDER_REACH = 6;

// biome-ignore format: a table of x and y
const CORNERS = [[-2, -6], [3, -6], [6, -2], [6, 3], [3, 6], [-3, 6], [-6, 2], [-6, -3]] as const;
export const BOULDER = polygon(CORNERS.map(([x, y]) => point(x, y)));

function loosen(run: ArcadeRidgeRun, events: GameEvent[]): void {
  for (const from of fixturesNear(run, 'boulders', run.plane.x, STORM.looseAt)) {
    if (from.x < run.plane.x || run.boulders.some((loose) => loose.from.x === from.x)) continue;
    const place = { fineX: from.x * FINE, fineY: from.y * FINE, speed: 0, descent: 0 };
    run.boulders.push({ ...place, from, shaking: STORM.shakeSteps, landed: false });
    events.push({ type: 'rock-loose', ...from });
  }
}

function drop(run: ArcadeRidgeRun, boulder: Boulder, events: GameEvent[]): void {
  fall(boulder);
  const { origin, rocks } = sectionOf(run, sectionAt(boulder.from.x));
  const [from, to] = [relative(boulder.from, origin), relative(pixelOf(boulder), origin)];
  boulder.landed = rocks.slice(0, 1).some((ground) => sweptPolygonHits(BOULDER, from, to, ground));
  if (boulder.landed) events.push({ type: 'rock-landed', ...pixelOf(boulder) });
}

export function moveBoulders(run: ArcadeRidgeRun, events: GameEvent[]): void {
  run.boulders = run.boulders.filter(({ from }) => from.x + BOULDER_REACH >= run.plane.x - FLIGHT.screenX);
  loosen(run, events);
  for (const boulder of run.boulders) {
    if (boulder.landed) boulder.from = pixelOf(boulder);
    else if (boulder.shaking > 0) boulder.shaking -= 1;
    else drop(run, boulder, events);
  }
}
