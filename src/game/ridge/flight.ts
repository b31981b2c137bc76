/** How the Arcade plane moves: a throttle that springs back to cruise, and a climb with a little weight. */

import type { Point } from '../../collision/index.ts';
import { axis, Button } from '../buttons.ts';
import { clamp } from '../integers.ts';
import { CRATES, FINE, FLIGHT } from './tuning.ts';

export interface Flight {
  fineX: number;
  fineY: number;
  /** Forward and downward, in pixels a second. */
  speed: number;
  descent: number;
}

/** The pixel that a place in fixed point lies in. */
export function pixelOf({ fineX, fineY }: Pick<Flight, 'fineX' | 'fineY'>): Point {
  return { x: Math.floor(fineX / FINE), y: Math.floor(fineY / FINE) };
}

function wantedSpeed(lever: number): number {
  if (lever === 0) return FLIGHT.cruise;
  return lever < 0 ? FLIGHT.slow : FLIGHT.fast;
}

function glidingDescent(stick: number): number {
  if (stick === 0) return FLIGHT.sink;
  return stick < 0 ? FLIGHT.leastSink : FLIGHT.climb;
}

/** The plane's height, which changes whatever its speed. */
export type Height = Pick<Flight, 'fineY' | 'descent'>;

/** One step up or down. `stick` is −1 to climb and 1 to dive, and `wind` blows downward, in pixels a second. */
export function steer(height: Height, stick: number, powered: boolean, wind: number): void {
  const descent = powered ? stick * FLIGHT.climb : glidingDescent(stick);
  height.descent += clamp(descent - height.descent, -FLIGHT.pitch, FLIGHT.pitch);
  height.fineY += height.descent + wind;
  if (height.fineY > FLIGHT.ceiling * FINE) return;
  height.fineY = FLIGHT.ceiling * FINE;
  height.descent = Math.max(0, height.descent);
}

/** Moves the plane by one step. An empty one slows down. */
export function fly(flight: Flight, buttons: number, powered: boolean, wind: number): void {
  const speed = wantedSpeed(powered ? axis(buttons, Button.Left, Button.Right) : -1);
  flight.speed += clamp(speed - flight.speed, -FLIGHT.throttle, FLIGHT.throttle);
  flight.fineX += flight.speed;
  steer(flight, axis(buttons, Button.Up, Button.Down), powered, wind);
}

/** A crate or a boulder. It was at `from` a step ago. */
export interface Falling extends Flight {
  from: Point;
}

export function fall(body: Falling): void {
  body.from = pixelOf(body);
  body.descent += CRATES.gravity;
  body.fineX += body.speed;
  body.fineY += body.descent;
}
