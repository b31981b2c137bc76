/** The life of an Arcade comet: it is announced, flies in, and burns, docks or strikes. */

import { beamSweepsCircle, type Circle, circlesOverlap, sweptCirclesHit } from '../../collision/index.ts';
import type { GameEvent } from '../events.ts';
import { clamp } from '../integers.ts';
import { LIVES, SCREEN } from '../run.ts';
import type { Shape } from '../shapes.ts';
import { pointAt } from './bearing.ts';
import { CENTRE, inField, RING, UFO } from './field.ts';
import { startsPass } from './laser.ts';
import { pay, setMultiplier, strikeUfo, worthOf } from './score.ts';
import type { ArcadeCometsRun, Comet, Launch } from './state.ts';
import { COMET, FINE, KINDS, SCORE, speedOf } from './tuning.ts';

export function createComet({ kind, bearing, range, speed, curl }: Launch, wait: number): Comet {
  const at = pointAt(bearing, range);
  const { passes } = KINDS[kind];
  return { kind, bearing, range, speed, curl, at, from: at, pass: 'done', wait, passes, knock: 0 };
}

export function announce(run: ArcadeCometsRun, launch: Launch, events: GameEvent[], delay = 0): void {
  const comet = createComet(launch, COMET.warning + delay);
  run.comets.push(comet);
  const [x, y] = [clamp(comet.at.x, 0, SCREEN - 1), clamp(comet.at.y, 0, SCREEN - 1)];
  events.push({ type: launch.kind === 'shot' ? 'boss-signal' : 'warning', x, y });
}

function discOf({ kind, at }: Comet, centre = at): Circle {
  return { x: centre.x, y: centre.y, radius: KINDS[kind].radius };
}

export function isInRing(comet: Comet): boolean {
  return circlesOverlap(discOf(comet), RING);
}

/** Only a comet in flight and in view takes part. */
function isInPlay(comet: Comet): boolean {
  return comet.wait === 0 && inField(comet.at);
}

/** Moves a comet or a boss one step toward the UFO, and back by some of the knock it has taken. */
export function closeIn(mover: { range: number; knock: number }, speed: number): void {
  const thrown = Math.min(mover.knock, COMET.knockSpeed);
  mover.knock -= thrown;
  mover.range += thrown * FINE - speed;
}

export function moveComets(run: ArcadeCometsRun): void {
  run.comets = run.comets.filter((comet) => comet.passes > 0);
  for (const comet of run.comets) {
    if (comet.wait > 0) comet.wait -= 1;
    else {
      closeIn(comet, comet.speed);
      comet.bearing += comet.curl;
      comet.from = comet.at;
      comet.at = pointAt(comet.bearing, comet.range);
    }
  }
}

function split(run: ArcadeCometsRun, { at, bearing, range }: Comet, events: GameEvent[]): void {
  const speed = speedOf('piece', run.section);
  const [least, most] = COMET.pieceRange;
  const piece = { kind: 'piece', range: clamp(range, least * FINE, most * FINE), speed, curl: 0 } as const;
  for (const side of [-COMET.pieceSpread, COMET.pieceSpread]) {
    run.comets.push(createComet({ ...piece, bearing: bearing + side }, COMET.pieceWait));
  }
  events.push({ type: 'split', ...at });
}

function kill(run: ArcadeCometsRun, comet: Comet, double: boolean, events: GameEvent[]): void {
  const { kind, at } = comet;
  const near = isInRing(comet);
  // A boss has no end of shots, so paying for them would reward keeping it alive.
  const worth = kind === 'shot' ? 0 : worthOf(comet, near) * run.multiplier;
  const points =
    pay(run, near ? 'near misses' : 'far kills', worth) + pay(run, 'doubles', double ? worth : 0);
  events.push({ type: 'kill', ...at, kind, points, near, double });
  if (kind === 'splitter' && !near) split(run, comet, events);
}

function onOppositeEnds({ at: a }: Comet, { at: b }: Comet): boolean {
  return (a.x - CENTRE.x) * (b.x - CENTRE.x) + (a.y - CENTRE.y) * (b.y - CENTRE.y) < 0;
}

export function burnComets(run: ArcadeCometsRun, events: GameEvent[]): void {
  const killed: Comet[] = [];
  for (const comet of run.comets) {
    const touched = isInPlay(comet) && beamSweepsCircle(CENTRE, run.lastAim, run.aim, discOf(comet));
    if (!startsPass(run, comet, comet.bearing, touched)) continue;
    comet.passes -= 1;
    if (comet.passes > 0) {
      comet.knock = COMET.knock;
      events.push({ type: 'chip', ...comet.at });
    } else if (comet.kind === 'pod') events.push({ type: 'pod-burnt', ...comet.at });
    else killed.push(comet);
  }
  let rise = 0;
  for (const comet of killed) {
    const double = killed.some((other) => onOppositeEnds(comet, other));
    kill(run, comet, double, events);
    if (comet.kind !== 'shot') rise += isInRing(comet) ? 1 : -SCORE.fall;
  }
  setMultiplier(run, run.multiplier + rise, events);
}

/** A pod that reaches the UFO docks, and anything else strikes it. Ice that is being thrown back does not. */
export function landComets(run: ArcadeCometsRun, events: GameEvent[]): void {
  for (const comet of run.comets) {
    if (run.over || comet.passes === 0 || comet.knock > 0 || !isInPlay(comet)) continue;
    if (!sweptCirclesHit(discOf(comet, comet.from), comet.at, UFO, CENTRE)) continue;
    comet.passes = 0;
    if (comet.kind === 'pod') {
      run.lives = Math.min(LIVES, run.lives + 1);
      events.push({ type: 'pod-docked', ...comet.at, points: pay(run, 'pods', SCORE.pod * run.multiplier) });
    } else strikeUfo(run, pointAt(comet.bearing, UFO.radius * FINE), events);
  }
}

export function cometShapes(run: ArcadeCometsRun): Shape[] {
  return run.comets.filter(isInPlay).map((comet) => {
    const role = comet.kind === 'pod' ? 'bonus' : 'hazard';
    return { kind: 'circle', role, circle: discOf(comet), from: comet.from };
  });
}
