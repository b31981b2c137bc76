/** What a boss must offer, and the moves that all of them share. */

import { type Polygon, polygon } from '../../../collision/index.ts';
import type { GameEvent } from '../../events.ts';
import { pick, roll } from '../../random.ts';
import { announce } from '../comets.ts';
import type { ArcadeCometsRun, Boss } from '../state.ts';
import { BOSS, FINE, speedOf } from '../tuning.ts';

type Move = (run: ArcadeCometsRun, boss: Boss, events: GameEvent[]) => void;

export interface Fight {
  readonly name: string;
  readonly health: number;
  /** About its own centre. Hulls move and never turn. */
  readonly hull: Polygon;
  /** The bearing of each of its hulls. */
  bearings(boss: Boss): readonly number[];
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
export function mirroredHull(half: readonly (readonly [x: number, y: number])[]): Polygon {
  const left = half.filter(([x]) => x > 0).map(([x, y]) => ({ x: -x, y }));
  return polygon([...half.map(([x, y]) => ({ x, y })), ...left.reverse()]);
}

export function enter(boss: Boss, phase: Boss['phase'], steps: number): void {
  boss.phase = phase;
  boss.timer = steps;
}

/** Sends the boss to a new station on its orbit. */
export function roam(boss: Boss): void {
  boss.station = boss.bearing + pick(boss.random, [1, -1]) * roll(boss.random, ...BOSS.hop);
  boss.knock = 0;
  enter(boss, 'roam', BOSS.roam);
}

/** Lays a shot inside the orbit, clear of any hull. Like any comet, it is marked before it moves. */
export function layShot(run: ArcadeCometsRun, bearing: number, events: GameEvent[]): void {
  const speed = speedOf('shot', run.section);
  announce(run, { kind: 'shot', bearing, range: BOSS.shotRange * FINE, speed, curl: 0 }, events);
}
