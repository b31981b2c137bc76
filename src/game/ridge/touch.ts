/** What touching rock does. A shallow touch is a scrape, which the plane slides out of. Any other is a crash. */

import { type Body as Obstacle, type Point, slide } from '../../collision/index.ts';
import type { Cause } from '../cues.ts';
import type { GameEvent } from '../events.ts';
import { clamp, divide } from '../integers.ts';
import { BOULDER } from './boulders.ts';
import { spendFuel } from './fuel.ts';
import { type Body, firstTouches, hullOf, type Touch } from './rock.ts';
import { setMultiplier } from './skim.ts';
import { type ArcadeRidgeRun, enter } from './state.ts';
import { placed, relative } from './terrain.ts';
import { FINE, FLIGHT, SCRAPE } from './tuning.ts';

/** Whether a plane moving at `velocity` meets the face with this normal at a shallow angle. */
export function isShallow(velocity: Point, normal: Point): boolean {
  const into = -(velocity.x * normal.x + velocity.y * normal.y);
  const along = Math.abs(velocity.x * normal.y - velocity.y * normal.x);
  const cliff = 100 * Math.abs(normal.x) > SCRAPE.cliff * Math.abs(normal.y);
  return !cliff && along > 0 && 100 * into <= SCRAPE.steepest * along;
}

/** Why this touch is a crash, if it is one. */
function causeOf({ fuel, flight }: ArcadeRidgeRun, { rock, normal }: Touch, wind: number): Cause | undefined {
  if (fuel === 0) return 'dry';
  const falling = rock.from.y !== rock.at.y;
  if (!falling && isShallow({ x: flight.speed, y: flight.descent + wind }, normal)) return undefined;
  if (rock.polygon === BOULDER) return 'boulder';
  if (wind !== 0) return 'gust';
  if (normal.y > 0) return 'roof';
  if (flight.descent > 0 && isShallow({ x: flight.speed, y: 0 }, normal)) return 'dive';
  return flight.speed > FLIGHT.cruise ? 'speed' : 'wall';
}

function crash(run: ArcadeRidgeRun, contact: Point, cause: Cause, events: GameEvent[]): void {
  Object.assign(run, { contact, cause, pass: null, gap: null, skimPoints: 0, scraping: 0, fuelRate: 0 });
  run.crashes += 1;
  if (run.mode !== 'lesson') run.lives -= 1;
  run.over = run.lives === 0;
  enter(run, 'wrecked');
  events.push({ type: 'crash', ...contact });
  setMultiplier(run, 1, events);
}

/** How far the hull slides. If it starts in touch, as when a boulder has fallen onto where it was, it stays. */
function slidBy(run: ArcadeRidgeRun, move: Point, bodies: readonly Obstacle[]): Point {
  const start = { x: 0, y: 0 };
  const { at, hits } = slide(hullOf(run).polygon, start, move, bodies);
  return hits.some(({ normal }) => normal.x === 0 && normal.y === 0) ? start : at;
}

/** Ends the step's move where the hull slides to, and turns the plane's path along the rock and a little off it. */
function slideAlong(run: ArcadeRidgeRun, normal: Point, rocks: readonly Body[], wind: number): void {
  const { flight, planeFrom, plane } = run;
  const bodies = rocks.map(({ polygon, at }) => ({ shape: polygon, at: relative(at, planeFrom) }));
  const move = relative(plane, planeFrom);
  const slid = slidBy(run, move, bodies);
  // A move of a pixel or two can round to no slide at all. The plane then hops off the face.
  const stuck = slid.x === 0 && move.x > 0;
  run.plane = placed(stuck ? slidBy(run, { x: 1, y: Math.sign(normal.y) }, bodies) : slid, planeFrom);
  if (run.plane.x !== plane.x) flight.fineX = run.plane.x * FINE + FINE / 2;
  if (run.plane.y !== plane.y) flight.fineY = run.plane.y * FINE + FINE / 2;
  const off = divide(-normal.x * flight.speed, normal.y) + Math.sign(normal.y) * SCRAPE.kick - wind;
  const descent = normal.y < 0 ? Math.min(flight.descent, off) : Math.max(flight.descent, off);
  flight.descent = clamp(descent, -FLIGHT.climb, FLIGHT.climb);
}

/** A scrape costs the pass that led to it, and part of the speed, the multiplier and the fuel. */
function scrape(run: ArcadeRidgeRun, { pixel, normal }: Touch, events: GameEvent[]): void {
  if (run.scraping === 0) {
    run.scrapes += 1;
    run.pass = null;
    run.flight.speed = divide(run.flight.speed * SCRAPE.speedKept, 100);
    events.push({ type: 'scrape', ...pixel, normal });
    setMultiplier(run, Math.max(1, divide(run.multiplier * SCRAPE.multiplierKept, 100)), events);
    spendFuel(run, SCRAPE.fuel, events);
  }
  run.scraping = SCRAPE.steps;
  events.push({ type: 'sparks', ...pixel, normal });
  spendFuel(run, SCRAPE.fuelPerStep, events);
}

/** Scrapes or crashes, if the step's move touched any of `rocks`. At a seam the kinder of two faces counts. */
export function touchRock(
  run: ArcadeRidgeRun,
  rocks: readonly Body[],
  wind: number,
  events: GameEvent[],
): void {
  const touches = firstTouches(hullOf(run), rocks);
  const touch = touches.find((each) => !causeOf(run, each, wind)) ?? touches[0];
  if (!touch) return;
  const cause = causeOf(run, touch, wind);
  if (cause) crash(run, touch.pixel, cause, events);
  else {
    scrape(run, touch, events);
    slideAlong(run, touch.normal, rocks, wind);
  }
}
