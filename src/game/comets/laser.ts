/** The Arcade laser: it turns by itself, and burns whatever its whole sweep in a step touches. */

import type { Point } from '../../collision/index.ts';
import { axis, Button, pressed } from '../buttons.ts';
import type { GameEvent } from '../events.ts';
import { wrap } from '../integers.ts';
import { pointAt, TURN } from './bearing.ts';
import type { ArcadeCometsRun, Body } from './state.ts';
import { FINE, LASER } from './tuning.ts';

export function aimAt(bearing: number): Point {
  return pointAt(bearing, LASER.length * FINE);
}

/** Fire reverses the laser. Right sets it turning clockwise, and Left anticlockwise. */
export function turnLaser(run: ArcadeCometsRun, buttons: number, events: GameEvent[]): void {
  const steered = axis(buttons & ~run.held, Button.Left, Button.Right);
  const heading = steered || (pressed(Button.Fire, run.held, buttons) ? -run.heading : run.heading);
  if (heading !== run.heading) events.push({ type: 'reverse' });
  run.heading = heading;
  run.bearing = wrap(run.bearing + heading * LASER.speed, TURN);
  run.lastAim = run.aim;
  run.aim = aimAt(run.bearing);
}

/** Call once a step for each body. A pass lasts many steps, and only the first of them answers true. */
export function startsPass(body: Body, touched: boolean): boolean {
  const cold = body.heat === 0;
  body.heat = touched ? LASER.cooling : Math.max(0, body.heat - 1);
  return touched && cold;
}
