/** Runs a boss: moves its hulls, and tests them against the laser and the UFO. */

import {
  beamSweepsPolygon,
  circleHitsPolygon,
  locatePoint,
  type Point,
  type Polygon,
  sweptCircleHitsPolygon,
} from '../../../collision/index.ts';
import type { GameEvent } from '../../events.ts';
import { between, divide } from '../../integers.ts';
import { createRandom, roll } from '../../random.ts';
import type { Shape } from '../../shapes.ts';
import { pointAt, QUARTER_TURN, TURN } from '../bearing.ts';
import { CENTRE, RING, UFO } from '../field.ts';
import { startsPass } from '../laser.ts';
import { pay, strikeUfo } from '../score.ts';
import type { ArcadeCometsRun, Body, Boss, BossKind } from '../state.ts';
import { BOSS, FINE, SCORE, WAVES } from '../tuning.ts';
import { type Fight, roam } from './fight.ts';
import { THE_MACE } from './mace.ts';
import { THE_PRISM } from './prism.ts';
import { THE_TWINS } from './twins.ts';

export const FIGHTS: Record<BossKind, Fight> = { mace: THE_MACE, prism: THE_PRISM, twins: THE_TWINS };

const ORDER = ['mace', 'prism', 'twins'] as const;

/** The bosses before the ending. Endless play brings them round again, faster. */
export const BOSSES: readonly { readonly name: string; readonly section: number }[] = ORDER.map(
  (kind, i) => ({
    name: FIGHTS[kind].name,
    section: (i + 1) * WAVES.bossEvery - 1,
  }),
);

export function createBoss(seed: number, section: number): Boss {
  const kind = ORDER[divide(section, WAVES.bossEvery) % ORDER.length] ?? ORDER[0];
  const random = createRandom(seed, section);
  const station = roll(random, 0, TURN - 1);
  const place = { bearing: station - QUARTER_TURN, range: BOSS.arrivalRange * FINE, station };
  const state = { health: FIGHTS[kind].health, timer: BOSS.arrival, passes: 0, knock: 0, lit: 0 };
  const boss: Boss = { kind, phase: 'roam', ...place, ...state, hulls: [], random };
  const places = FIGHTS[kind].bearings(boss).map((bearing) => pointAt(bearing, boss.range));
  return { ...boss, hulls: places.map((at) => ({ at, from: at, pass: 'done' })) };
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
  const worth = circleHitsPolygon(seenFrom(at, RING), fight.hull) ? SCORE.nearBossHit : SCORE.bossHit;
  boss.health -= 1;
  events.push({ type: 'boss-hit', ...at, points: pay(run, 'bosses', worth * run.multiplier) });
  if (boss.health > 0) fight.flinch(run, boss, events);
  else {
    events.push({ type: 'boss-down', ...at, points: pay(run, 'bosses', SCORE.bossDown * run.multiplier) });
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
    strikeUfo(run, contactOf(outline, at), events);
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
