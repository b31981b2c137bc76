/** The three bosses: each one's hull, and how it fights. `boss.ts` moves them and tests what they touch. */

import { type Polygon, polygon } from '../../collision/index.ts';
import type { GameEvent } from '../events.ts';
import { between, divide } from '../integers.ts';
import { pick, roll } from '../random.ts';
import { announce, closeIn } from './comets.ts';
import { HALF_TURN, pointAt, QUARTER_TURN, turnBetween } from './field.ts';
import type { ArcadeCometsRun, Boss, BossKind } from './state.ts';
import { BOSS, COMET, FINE, LASER, MACE, PRISM, TWINS, WAVES } from './tuning.ts';

type Move = (run: ArcadeCometsRun, boss: Boss, events: GameEvent[]) => void;

interface Fight {
  readonly health: number;
  /** About its own centre. Hulls move and never turn. */
  readonly hull: Polygon;
  /** The bearing of each of its hulls. */
  bearings(boss: Pick<Boss, 'bearing' | 'health'>): readonly number[];
  /** It has reached its station. */
  readonly settle: Move;
  /** One step of guarding or of standing open. The timer has already counted it. */
  readonly act: Move;
  /** A pass has hurt it, and it lives. */
  readonly flinch: Move;
  /** A pass has met its guard. */
  readonly parry?: Move;
}

/** A hull from the corners of its right half, top to bottom. */
function mirroredHull(half: readonly (readonly [x: number, y: number])[]): Polygon {
  const left = half.filter(([x]) => x > 0).map(([x, y]) => ({ x: -x, y }));
  return polygon([...half.map(([x, y]) => ({ x, y })), ...left.reverse()]);
}

function enter(boss: Boss, phase: Boss['phase'], steps: number): void {
  boss.phase = phase;
  boss.timer = steps;
  boss.span = steps;
}

/** Sends the boss to a new station on its orbit. */
export function roam(boss: Boss): void {
  boss.station = boss.bearing + pick(boss.random, [1, -1]) * roll(boss.random, ...BOSS.hop);
  boss.knock = 0;
  enter(boss, 'roam', BOSS.roam);
}

/**
 * Lays a shot at each bearing, inside the orbit, to fly one after another from `wait` steps on. Only after a hit are they shards, which pay
 * like comets. So a boss has only so much to pay, however long it is kept alive.
 */
function fire(
  run: ArcadeCometsRun,
  boss: Boss,
  bearings: readonly number[],
  wait: number,
  events: GameEvent[],
): void {
  const kind = boss.cracked ? 'shard' : 'shot';
  const flight = { range: BOSS.shotRange * FINE, speed: Math.min(boss.speed, BOSS.topShotSpeed), curl: 0 };
  for (const [i, bearing] of bearings.entries()) {
    announce(run, { kind, ...flight, bearing, wait: wait + i * PRISM.spacing }, events);
  }
  boss.cracked = false;
}

/** It charges the UFO. Reverse to saw at it: only pass after pass turns it back. */
const THE_MACE: Fight = {
  health: MACE.health,
  // biome-ignore format: corners
  hull: mirroredHull([[0, -20], [5, -13], [14, -14], [13, -5], [20, 0], [13, 5], [14, 14], [5, 13], [0, 20]]),
  bearings: (boss) => [boss.bearing],

  settle(_run, boss, events) {
    enter(boss, 'guard', MACE.signal);
    boss.passes = MACE.passes;
    events.push({ type: 'boss-signal', ...pointAt(boss.bearing, boss.range) });
  },

  act(_run, boss) {
    if (boss.phase === 'open') closeIn(boss, boss.speed);
    else if (boss.timer === 0) enter(boss, 'open', 0);
  },

  flinch(_run, boss) {
    boss.passes -= 1;
    boss.knock = MACE.knock;
    if (boss.passes === 0) roam(boss);
  },
};

/** It fires a volley, longer as it weakens, and opens only after that. A touch before then adds a shot. */
const THE_PRISM: Fight = {
  health: PRISM.health,
  // biome-ignore format: corners
  hull: mirroredHull([[0, -23], [12, -13], [18, 0], [12, 13], [0, 23]]),
  bearings: (boss) => [boss.bearing],

  settle(run, boss, events) {
    const length = between(...PRISM.volley, PRISM.health - boss.health + 1, PRISM.health + 1);
    const square = boss.bearing + pick(boss.random, [QUARTER_TURN, -QUARTER_TURN]);
    const side = pick(boss.random, [1, -1]);
    const bearings = Array.from(
      { length },
      (_, i) =>
        square + (i % 2 ? side : -side) * roll(boss.random, ...PRISM.scatter) + (i & 2 ? HALF_TURN : 0),
    );
    fire(run, boss, bearings, PRISM.lead, events);
    enter(boss, 'guard', PRISM.lead + (length - 1) * PRISM.spacing + PRISM.guard);
  },

  act(_run, boss) {
    if (boss.timer > 0) return;
    if (boss.phase === 'guard') enter(boss, 'open', PRISM.open);
    else roam(boss);
  },

  flinch: (_run, boss) => roam(boss),

  parry(run, boss, events) {
    // It has only just landed, perhaps on the laser, which is no fault of the player's.
    if (boss.span - boss.timer < PRISM.mercy) return;
    const wait = Math.max(COMET.warning, boss.timer - PRISM.guard + PRISM.spacing);
    boss.span += wait + PRISM.guard - boss.timer;
    boss.timer = wait + PRISM.guard;
    events.push({ type: 'glance', ...pointAt(boss.bearing, boss.range) });
    fire(run, boss, [boss.bearing + run.heading * PRISM.reflection], wait, events);
  },
};

/** Only the lit one can be hurt, and each hit passes the light across. Reverse to keep up the rally. */
const THE_TWINS: Fight = {
  health: TWINS.health,
  // biome-ignore format: corners
  hull: mirroredHull([[0, -11], [7, -9], [15, -18], [18, -4], [14, 7], [9, 9], [7, 17], [0, 12]]),

  bearings({ bearing, health }) {
    const half = divide(between(...TWINS.apart, TWINS.health - health, TWINS.health), 2);
    return [bearing - half, bearing + half];
  },

  settle: (_run, boss) => enter(boss, 'open', TWINS.reload),

  act(run, boss, events) {
    boss.bearing += TWINS.drift;
    if (boss.timer > 0) return;
    const last = boss.station;
    fire(run, boss, [last], COMET.warning, events);
    boss.station = boss.bearing + roll(boss.random, -TWINS.shotOffset, TWINS.shotOffset);
    // As in a wave, the laser has time to get from each shot to the next.
    const journey = divide(Math.abs(turnBetween(last, boss.station)) - WAVES.edge, LASER.speed);
    enter(boss, 'open', Math.max(TWINS.reload, journey + WAVES.spare));
  },

  flinch(_run, boss) {
    boss.lit = 1 - boss.lit;
  },
};

export const FIGHTS: Record<BossKind, Fight> = { mace: THE_MACE, prism: THE_PRISM, twins: THE_TWINS };
