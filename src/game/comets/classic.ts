/** Classic Comets: one comet at a time, and a laser that kills by the side of a line. */

import { type Circle, circlesOverlap, type Point, sideOfLine } from '../../collision/index.ts';
import { Button, pressed } from '../buttons.ts';
import type { GameEvent } from '../events.ts';
import { between, divide, wrap } from '../integers.ts';
import { createRandom, type Random, roll } from '../random.ts';
import { type Rules, type RunBase, SCREEN, startBase } from '../run.ts';
import { CENTRE, UFO } from './field.ts';

export const CLASSIC = {
  radius: 8,
  /** Ticks of 5 ms between a comet's moves. */
  ticksPerMove: 30,
  /** Pixels a move, shared between inward and along the edge. */
  speed: 5,
  /** The most of that speed that goes along the edge. */
  maxDrift: 3,
  /** A comet dies where the cross product is nearer to zero than this. */
  sensitivity: 10,
  /** Positions kept for the tail, the head included. */
  tail: 8,
} as const;

export interface ClassicComet {
  x: number;
  y: number;
  readonly dx: number;
  readonly dy: number;
  moves: number;
  /** The sign of its side of the laser one tick ago; 0 for a new comet, which has none. */
  side: number;
}

export interface ClassicCometsRun extends RunBase<'comets', 'classic'> {
  ticks: number;
  /** Places clockwise round the border from the top left. Each corner counts twice. */
  place: number;
  /** 1 for clockwise, −1 for anticlockwise. */
  heading: number;
  aim: Point;
  comet: ClassicComet;
  readonly random: Random;
}

const LAST = SCREEN - 1;

function aimAt(place: number): Point {
  const along = place % SCREEN;
  if (place < SCREEN) return { x: along, y: 0 };
  if (place < 2 * SCREEN) return { x: LAST, y: along };
  if (place < 3 * SCREEN) return { x: LAST - along, y: LAST };
  return { x: 0, y: LAST - along };
}

function newComet(random: Random): ClassicComet {
  const edge = roll(random, 0, 3);
  const along = roll(random, 0, LAST);
  const k = roll(random, 0, CLASSIC.maxDrift);
  const drift = along > CENTRE.x ? 0 - k : k;
  const [across, inward] = edge % 2 === 0 ? [0, CLASSIC.speed - k] : [LAST, k - CLASSIC.speed];
  return edge < 2
    ? { x: along, y: across, dx: drift, dy: inward, moves: 0, side: 0 }
    : { x: across, y: along, dx: inward, dy: drift, moves: 0, side: 0 };
}

function discOf({ x, y }: ClassicComet): Circle {
  return { x, y, radius: CLASSIC.radius };
}

/** Where a comet that touches the UFO meets it. */
function contactWith({ x, y }: ClassicComet): Point {
  const toward = (from: number, to: number): number =>
    between(from, to, UFO.radius, UFO.radius + CLASSIC.radius);
  return { x: toward(CENTRE.x, x), y: toward(CENTRE.y, y) };
}

function burnComet(run: ClassicCometsRun, events: GameEvent[]): void {
  const { comet } = run;
  const side = sideOfLine(CENTRE, run.aim, comet);
  const crossed = side * comet.side < 0;
  comet.side = Math.sign(side);
  if (!crossed && Math.abs(side) >= CLASSIC.sensitivity) return;
  run.score += 1;
  run.comet = newComet(run.random);
  events.push({ type: 'kill', x: comet.x, y: comet.y, kind: 'plain', points: 1, near: false, double: false });
}

function moveComet(run: ClassicCometsRun, events: GameEvent[]): void {
  const { comet } = run;
  comet.x += comet.dx;
  comet.y += comet.dy;
  comet.moves += 1;
  if (circlesOverlap(discOf(comet), UFO)) {
    run.over = true;
    events.push({ type: 'ufo-hit', ...contactWith(comet) });
  } else if (Math.min(comet.x, comet.y) < 0 || Math.max(comet.x, comet.y) > LAST) {
    run.comet = newComet(run.random);
  }
}

/** Plays 5 ms, the original game's unit of time. */
export function tick(run: ClassicCometsRun, events: GameEvent[]): void {
  run.ticks += 1;
  run.place = wrap(run.place + run.heading, 4 * SCREEN);
  run.aim = aimAt(run.place);
  burnComet(run, events);
  if (run.ticks % CLASSIC.ticksPerMove === 0) moveComet(run, events);
}

export const CLASSIC_COMETS: Rules<ClassicCometsRun> = {
  create({ seed }) {
    const random = createRandom(seed);
    const laser = { place: CENTRE.x, heading: 1, aim: aimAt(CENTRE.x) };
    return { ...startBase('comets', 'classic', seed), ticks: 0, ...laser, comet: newComet(random), random };
  },

  step(run, buttons, events) {
    if (pressed(Button.Fire, run.held, buttons)) {
      run.heading = -run.heading;
      events.push({ type: 'reverse' });
    }
    const ticksDue = divide(10 * run.steps, 3);
    while (run.ticks < ticksDue && !run.over) tick(run, events);
  },

  shapes: (run) => [
    { kind: 'beam', role: 'weapon', pivot: CENTRE, from: run.aim, to: run.aim },
    { kind: 'circle', role: 'player', circle: UFO },
    { kind: 'circle', role: 'hazard', circle: discOf(run.comet) },
    { kind: 'point', role: 'hazard', point: run.comet },
    ...(run.over ? [{ kind: 'contact', point: contactWith(run.comet) } as const] : []),
  ],
};
