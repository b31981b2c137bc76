/** The life of an Arcade comet: it is announced, flies in, and burns, docks or strikes. */

import { beamSweepsCircle, type Circle, circlesOverlap, sweptCirclesHit } from '../../collision/index.ts';
import type { GameEvent } from '../events.ts';
import { clamp } from '../integers.ts';
import { SCREEN } from '../run.ts';
import type { Shape } from '../shapes.ts';
import { multiplied, takeBargain } from './bargains.ts';
import { CENTRE, inField, pointAt, UFO } from './field.ts';
import { startsPass } from './laser.ts';
import {
  countMiss,
  type Miss,
  mendShield,
  missOf,
  pay,
  rewardMisses,
  ringOf,
  setMultiplier,
  strikeUfo,
} from './score.ts';
import type { ArcadeCometsRun, Comet, Launch } from './state.ts';
import { COMET, FINE, KINDS, SCORE } from './tuning.ts';

export function createComet({ kind, bearing, range, speed, curl, wait, offer }: Launch): Comet {
  const at = pointAt(bearing, range);
  const { passes } = KINDS[kind];
  const comet: Comet = {
    kind,
    bearing,
    range,
    speed,
    curl,
    wait,
    at,
    from: at,
    pass: 'done',
    passes,
    knock: 0,
  };
  return offer ? { ...comet, offer } : comet;
}

export function announce(run: ArcadeCometsRun, launch: Launch, events: GameEvent[]): void {
  const comet = createComet(launch);
  if (run.terms.hot) comet.passes = 1;
  run.comets.push(comet);
  const [x, y] = [clamp(comet.at.x, 0, SCREEN - 1), clamp(comet.at.y, 0, SCREEN - 1)];
  events.push({ type: run.boss ? 'boss-signal' : 'warning', x, y });
}

function discOf({ kind, at }: Comet, centre = at): Circle {
  return { x: centre.x, y: centre.y, radius: KINDS[kind].radius };
}

/** The near miss that burning it now would be. A boss has no end of shots, so they never count. */
export function missOfComet(run: ArcadeCometsRun, comet: Comet): Miss | undefined {
  if (comet.kind === 'shot' || comet.kind === 'pod') return undefined;
  return missOf(run, discOf(comet, { x: 0, y: 0 }), comet.at);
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
  const { ringSpeed } = run.terms;
  run.comets = run.comets.filter((comet) => comet.passes > 0);
  for (const comet of run.comets) {
    if (comet.wait > 0) comet.wait -= 1;
    else {
      if (comet.speed > ringSpeed && circlesOverlap(discOf(comet), ringOf(run))) comet.speed = ringSpeed;
      closeIn(comet, comet.speed);
      comet.bearing += comet.curl;
      comet.from = comet.at;
      comet.at = pointAt(comet.bearing, comet.range);
    }
  }
}

function split(run: ArcadeCometsRun, { at, bearing, range }: Comet, events: GameEvent[]): void {
  const [least, most] = COMET.pieceRange;
  const flight = { range: clamp(range, least * FINE, most * FINE), speed: COMET.pieceSpeed, curl: 0 };
  for (const side of [-COMET.pieceSpread, COMET.pieceSpread]) {
    run.comets.push(
      createComet({ kind: 'piece', ...flight, bearing: bearing + side, wait: COMET.pieceWait }),
    );
  }
  events.push({ type: 'split', ...at });
}

/** Pays for a kill, and returns its near miss if it was one. */
function kill(run: ArcadeCometsRun, comet: Comet, double: boolean, events: GameEvent[]): Miss | undefined {
  const { kind, at } = comet;
  const miss = missOfComet(run, comet);
  const worth = kind === 'shot' ? 0 : multiplied(run, miss?.worth ?? SCORE.far, miss?.grade);
  const points =
    pay(run, miss ? 'near misses' : 'far kills', worth) + pay(run, 'doubles', double ? worth : 0);
  events.push({ type: 'kill', ...at, kind, points, near: miss !== undefined, double });
  if (miss) countMiss(run, miss, at, points, events);
  else if (kind === 'splitter' && !run.terms.hot) split(run, comet, events);
  return miss;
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
  const misses: (Miss | undefined)[] = [];
  for (const comet of killed) {
    const double = killed.some((other) => onOppositeEnds(comet, other));
    const miss = kill(run, comet, double, events);
    if (comet.kind !== 'shot') misses.push(miss);
  }
  rewardMisses(run, misses, events);
}

/** A pod mends a shield and pays. One with an offer does neither, and sends the other offer away. */
function dock(run: ArcadeCometsRun, { at, offer }: Comet, events: GameEvent[]): void {
  if (offer) {
    takeBargain(run, offer);
    for (const other of run.comets) other.passes = 0;
    events.push({ type: 'bargain-taken', ...at, bargain: offer });
    setMultiplier(run, run.multiplier, events);
  } else {
    mendShield(run);
    events.push({ type: 'pod-docked', ...at, points: pay(run, 'pods', multiplied(run, SCORE.pod)) });
  }
}

/** A pod that reaches the UFO docks, and anything else strikes it. Ice that is being thrown back does not. */
export function landComets(run: ArcadeCometsRun, events: GameEvent[]): void {
  for (const comet of run.comets) {
    if (run.over || comet.passes === 0 || comet.knock > 0 || !isInPlay(comet)) continue;
    if (!sweptCirclesHit(discOf(comet, comet.from), comet.at, UFO, CENTRE)) continue;
    comet.passes = 0;
    if (comet.kind === 'pod') dock(run, comet, events);
    else strikeUfo(run, comet, pointAt(comet.bearing, UFO.radius * FINE), events);
  }
}

export function cometShapes(run: ArcadeCometsRun): Shape[] {
  return run.comets.filter(isInPlay).map((comet) => {
    const role = comet.kind === 'pod' ? 'bonus' : 'hazard';
    return { kind: 'circle', role, circle: discOf(comet), from: comet.from };
  });
}
