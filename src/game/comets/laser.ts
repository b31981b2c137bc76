/** The Arcade laser: it turns by itself, and burns whatever its whole sweep in a step touches. */

import type { Point } from '../../collision/index.ts';
import { axis, Button, pressed } from '../buttons.ts';
import type { GameEvent } from '../events.ts';
import { wrap } from '../integers.ts';
import { pointAt, TURN, turnBetween } from './field.ts';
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
  run.bearing = wrap(run.bearing + heading * run.terms.laser, TURN);
  run.lastAim = run.aim;
  run.aim = aimAt(run.bearing);
}

/**
 * Call once a step for each body, with its bearing. A pass lasts many steps, and only the first returns true.
 * It ends when the laser has come off and then heads for the body again. Merely losing touch is not enough,
 * since a knock or a rounded pixel can take a body off the beam in the middle of a pass.
 */
export function startsPass(run: ArcadeCometsRun, body: Body, bearing: number, touched: boolean): boolean {
  const ahead = run.heading * turnBetween(run.bearing, bearing) > 0;
  if (body.pass === 'leaving' && ahead) body.pass = 'done';
  const starts = touched && body.pass === 'done';
  if (touched) body.pass = 'on';
  else if (body.pass === 'on' && !ahead) body.pass = 'leaving';
  return starts;
}
