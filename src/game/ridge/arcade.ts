/** Arcade Ridge: one step of the flight through the range, from flag to flag. */

import type { Point } from '../../collision/index.ts';
import { Button, pressed } from '../buttons.ts';
import type { GameEvent } from '../events.ts';
import { type ArcadeMode, type Rules, type Start, startArcade } from '../run.ts';
import { moveBoulders } from './boulders.ts';
import { dropCrate, moveCrates } from './crates.ts';
import { fly, pixelOf } from './flight.ts';
import { burnFuel, takeCans } from './fuel.ts';
import { useAirfield } from './landing.ts';
import { isTaskDone, LESSON, lessonCue, teach } from './lesson.ts';
import { placeInRegion } from './regions.ts';
import { airRound, hullOf, pose, rocksNear } from './rock.ts';
import { arcadeShapes } from './shapes.ts';
import { endPass, skim } from './skim.ts';
import type { ArcadeRidgeRun } from './state.ts';
import { sectionAt, sectionOf, type TerrainSource, windAt } from './terrain.ts';
import { touchRock } from './touch.ts';
import { CRATES, FINE, FLIGHT, FUEL, LANDING, RANGE } from './tuning.ts';

function startOf(source: TerrainSource, section: number): Point {
  if (source.course && section === 0) return source.course.start;
  const { origin, shelf } = sectionOf(source, section);
  return { x: section === 0 ? -RANGE.runUp : origin.x + RANGE.startX, y: shelf - RANGE.startHeight };
}

/** What is new with each plane. */
function newPlane(source: TerrainSource, section: number) {
  const plane = startOf(source, section);
  return {
    phase: 'flying',
    phaseSteps: 0,
    flight: { fineX: plane.x * FINE, fineY: plane.y * FINE, speed: FLIGHT.slow, descent: 0 },
    plane,
    planeFrom: plane,
    tilt: 0,
    contact: null,
    nextMiss: plane.x,
    thinSteps: 0,
    crates: CRATES.most,
    dropped: [],
    boulders: [],
    taken: [],
  } satisfies Partial<ArcadeRidgeRun>;
}

function create(start: Start<ArcadeMode>): ArcadeRidgeRun {
  const base = startArcade('ridge', start.mode === 'lesson' ? { ...start, course: LESSON } : start);
  return {
    ...base,
    finish: base.course?.finish ?? LANDING.section * RANGE.section,
    ...newPlane(base, base.section),
    earned: { skimming: 0, 'near misses': 0, tunnels: 0, camps: 0, landing: 0 },
    crashes: 0,
    scrapes: 0,
    cause: null,
    scraping: 0,
    fuel: base.course?.fuel ?? FUEL.tank,
    fuelRate: 0,
    gap: null,
    closeness: 0,
    pass: null,
    skimPoints: 0,
    ebb: 0,
    charge: 0,
    drain: 0,
    owed: 0,
    served: [],
  };
}

function waitForNextPlane(run: ArcadeRidgeRun): void {
  if (run.phaseSteps < RANGE.wreckSteps) return;
  if (run.mode === 'lesson') run.misses += 1;
  Object.assign(run, newPlane(run, run.section));
  run.fuel = Math.max(run.fuel, FUEL.tank / 2);
}

/** A scraping plane is held at its slowest. */
function move(run: ArcadeRidgeRun, buttons: number, wind: number, events: GameEvent[]): void {
  run.scraping = Math.max(0, run.scraping - 1);
  fly(run.flight, run.scraping > 0 ? (buttons & ~Button.Right) | Button.Left : buttons, run.fuel > 0, wind);
  run.plane = pixelOf(run.flight);
  if (wind === 0 && windAt(run, run.plane.x) !== 0) events.push({ type: 'gust' });
}

function flyOverRock(run: ArcadeRidgeRun, buttons: number, events: GameEvent[]): void {
  const wind = windAt(run, run.plane.x);
  move(run, buttons, wind, events);
  const rocks = rocksNear(run, run.plane.x);
  pose(run, rocks);
  touchRock(run, rocks, wind, events);
  if (run.contact) return;
  const air = airRound(hullOf(run), rocks);
  skim(run, air, events);
  burnFuel(run, air, events);
  takeCans(run, events);
  if (pressed(Button.Fire, run.held, buttons)) dropCrate(run, events);
}

/** Each region brings a full load of crates, and a written course is one region. What lies over a section behind is forgotten. */
function beginSection(run: ArcadeRidgeRun, section: number, events: GameEvent[]): void {
  run.section = section;
  run.taken = run.taken.filter((x) => sectionAt(x) >= section - 1);
  run.served = run.served.filter((x) => sectionAt(x) >= section - 1);
  events.push({ type: 'section', section });
  if (sectionOf(run, section).runway) endPass(run, events);
  if (run.course ? section > 0 : placeInRegion(section) !== 0) return;
  run.crates = CRATES.most;
  events.push({ type: 'region', region: sectionOf(run, section).region });
}

function finish(run: ArcadeRidgeRun, events: GameEvent[]): void {
  endPass(run, events);
  Object.assign(run, { cleared: true, over: true });
  events.push({ type: 'ending' });
}

function step(run: ArcadeRidgeRun, buttons: number, events: GameEvent[]): void {
  if (run.steps === 1) beginSection(run, run.section, events);
  const wasDone = run.mode === 'lesson' && isTaskDone(run);
  run.phaseSteps += 1;
  run.closeness = 0;
  moveCrates(run, events);
  moveBoulders(run, events);
  if (run.phase === 'wrecked') {
    waitForNextPlane(run);
    return;
  }
  run.planeFrom = run.plane;
  if (sectionOf(run, run.section).runway) useAirfield(run, buttons, events);
  else flyOverRock(run, buttons, events);
  if (run.contact) return;
  if (run.mode === 'lesson') teach(run, wasDone, events);
  if (run.course && run.plane.x >= run.finish) finish(run, events);
  else if (sectionAt(run.plane.x) > run.section) beginSection(run, run.section + 1, events);
}

export const ARCADE_RIDGE: Rules<ArcadeRidgeRun> = {
  create,
  step,
  shapes: arcadeShapes,
  cue: lessonCue,
  advice: ({ cause }) => cause ?? undefined,
};
