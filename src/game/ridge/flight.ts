/** How the Arcade plane moves: a throttle that springs back to cruise, and a climb with a little weight. */

import type { Point } from '../../collision/index.ts';
import { axis, Button } from '../buttons.ts';
import { clamp } from '../integers.ts';
import { FINE, FLIGHT } from './tuning.ts';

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

/** Moves the plane by one step. `wind` blows it downward, in pixels a second. */
export function fly(flight: Flight, buttons: number, powered: boolean, wind: number): void {
  const stick = axis(buttons, Button.Up, Button.Down);
  const speed = wantedSpeed(powered ? axis(buttons, Button.Left, Button.Right) : -1);
  const descent = powered ? stick * FLIGHT.climb : glidingDescent(stick);
  flight.speed += clamp(speed - flight.speed, -FLIGHT.throttle, FLIGHT.throttle);
  flight.descent += clamp(descent - flight.descent, -FLIGHT.pitch, FLIGHT.pitch);
  flight.fineX += flight.speed;
  flight.fineY += flight.descent + wind;
  if (flight.fineY > FLIGHT.ceiling * FINE) return;
  flight.fineY = FLIGHT.ceiling * FINE;
  flight.descent = Math.max(0, flight.descent);
}
