/** Runs a boss: moves its hulls, and tests them against the laser and the UFO. */

import {
  beamSweepsPolygon,
  locatePoint,
  type Point,
  type Polygon,
  sweptCircleHitsPolygon,
} from '../../collision/index.ts';
import type { GameEvent } from '../events.ts';
import { between } from '../integers.ts';
import { roll } from '../random.ts';
import type { Shape } from '../shapes.ts';
import { multiplied } from './bargains.ts';
import { CENTRE, pointAt, QUARTER_TURN, TURN, UFO } from './field.ts';
import { FIGHTS, roam } from './fights.ts';
import { startsPass } from './laser.ts';
import { countMiss, missOf, pay, rewardMisses, strikeUfo } from './score.ts';
import type { ArcadeCometsRun, Body, Boss, Wave } from './state.ts';
import { BOSS, FINE, SCORE } from './tuning.ts';

export function createBoss({ kind, speed, random }: NonNullable<Wave['boss']>): Boss {
  const { health, bearings } = FIGHTS[kind];
  const station = roll(random, 0, TURN - 1);
  const [bearing, range] = [station - QUARTER_TURN, BOSS.arrivalRange * FINE];
  const places = bearings({ bearing, health }).map((each) => pointAt(each, range));
  const hulls = places.map((at): Body => ({ at, from: at, pass: 'done' }));
  const arriving = {
    phase: 'roam',
    timer: BOSS.arrival,
    span: BOSS.arrival,
    bearing,
    range,
    station,
  } as const;
  return { kind, speed, health, ...arriving, passes: 0, knock: 0, cracked: false, hulls, lit: 0, random };
}

/** `shape` as a hull at `origin` sees it. Moving the other shape lets one prepared polygon serve everywhere. */
function seenFrom<Placed extends Point>(origin: Point, shape: Placed): Placed {
  return { ...shape, x: shape.x - origin.x, y: shape.y - origin.y };
}

function move(run: ArcadeCometsRun, boss: Boss, events: GameEvent[]): void {
  const fight = FIGHTS[boss.kind];
  boss.timer = Math.max(0, boss.timer - 1);
  if (boss.phase === 'roam') {
    boss.bearing = between(boss.bearing, boss.station, 1, boss.timer + 1);
    boss.range = between(boss.range, BOSS.orbit * FINE, 2, boss.timer + 2);
    if (boss.timer === 0) fight.settle(run, boss, events);
  } else fight.act(run, boss, events);
  const bearings = fight.bearings(boss);
  boss.hulls.forEach((hull, i) => {
    hull.from = hull.at;
    hull.at = pointAt(bearings[i] ?? boss.bearing, boss.range);
  });
}

function hurt(run: ArcadeCometsRun, boss: Boss, { at }: Body, events: GameEvent[]): void {
  const fight = FIGHTS[boss.kind];
  const miss = missOf(run, fight.hull, at);
  const points = pay(run, 'bosses', multiplied(run, miss?.worth ?? SCORE.bossHit, miss?.grade));
  boss.health -= 1;
  boss.cracked = true;
  events.push({ type: 'boss-hit', ...at, points });
  if (miss) {
    countMiss(run, miss, at, points, events);
    rewardMisses(run, [miss], events);
  }
  if (boss.health > 0) fight.flinch(run, boss, events);
  else {
    events.push({ type: 'boss-down', ...at, points: pay(run, 'bosses', multiplied(run, SCORE.bossDown)) });
    for (const shot of run.comets) shot.passes = 0;
  }
}

function isExposed({ kind, phase }: Boss): boolean {
  return phase === 'open' || (phase === 'guard' && FIGHTS[kind].parry !== undefined);
}

function burn(run: ArcadeCometsRun, boss: Boss, events: GameEvent[]): void {
  const { hull, parry, bearings } = FIGHTS[boss.kind];
  const body = isExposed(boss) ? boss.hulls[boss.lit] : undefined;
  for (const other of boss.hulls) if (other !== body) other.pass = 'done';
  if (!body) return;
  const seen = (point: Point): Point => seenFrom(body.at, point);
  const touched = beamSweepsPolygon(seen(CENTRE), seen(run.lastAim), seen(run.aim), hull);
  if (!startsPass(run, body, bearings(boss)[boss.lit] ?? boss.bearing, touched)) return;
  if (boss.phase === 'open') hurt(run, boss, body, events);
  else parry?.(run, boss, events);
}

/** The pixel of a hull that is nearest to the UFO's centre, given that the two touch. */
function contactOf(outline: Polygon, at: Point): Point {
  const reach = UFO.radius + 2;
  let [contact, least] = [at, Number.MAX_SAFE_INTEGER];
  for (let dy = -reach; dy <= reach; dy++) {
    for (let dx = -reach; dx <= reach; dx++) {
      const pixel = { x: CENTRE.x + dx, y: CENTRE.y + dy };
      if (dx * dx + dy * dy >= least || locatePoint(seenFrom(at, pixel), outline) === 'outside') continue;
      [contact, least] = [pixel, dx * dx + dy * dy];
    }
  }
  return contact;
}

function ram(run: ArcadeCometsRun, boss: Boss, events: GameEvent[]): void {
  const outline = FIGHTS[boss.kind].hull;
  if (boss.phase !== 'open' || boss.health === 0 || boss.knock > 0) return;
  for (const { from, at } of boss.hulls) {
    if (!sweptCircleHitsPolygon(seenFrom(from, UFO), seenFrom(at, CENTRE), outline)) continue;
    strikeUfo(run, boss, contactOf(outline, at), events);
    if (!run.over) roam(boss);
  }
}

export function stepBoss(run: ArcadeCometsRun, events: GameEvent[]): void {
  // Like a comet, a dead boss stays for the step that killed it.
  if (run.boss?.health === 0) run.boss = null;
  if (!run.boss) return;
  move(run, run.boss, events);
  burn(run, run.boss, events);
  ram(run, run.boss, events);
}

export function bossShapes({ boss }: ArcadeCometsRun): Shape[] {
  if (!boss) return [];
  const polygon = FIGHTS[boss.kind].hull;
  const role = isExposed(boss) ? 'hazard' : 'zone';
  return boss.hulls.map(({ at, from }) => ({ kind: 'polygon', role, polygon, at, from }));
}
