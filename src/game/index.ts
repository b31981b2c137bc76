/** The rules of both stages, behind three functions. A run is plain data, and integers throughout. */

import { COMETS, type CometsRun } from './comets/index.ts';
import type { GameEvent } from './events.ts';
import { checkOptions } from './options.ts';
import { RIDGE, type RidgeRun } from './ridge/index.ts';
import type { Mode, Rules, RunOptions, Stage } from './run.ts';
import type { Shape } from './shapes.ts';

export { Button } from './buttons.ts';
export type { GameEvent } from './events.ts';
export { hashRun } from './hash.ts';
export type { Checkpoint, Mode, RunOptions, Stage } from './run.ts';

export type Run = CometsRun | RidgeRun;

const RULES: Record<Stage, Record<Mode, Rules<Run>>> = { comets: COMETS, ridge: RIDGE };

function rulesOf({ stage, mode }: RunOptions): Rules<Run> {
  return RULES[stage][mode];
}

/** A new run. A bad option throws a `RangeError` that names it. */
export function createRun(options: RunOptions): Run {
  checkOptions(options);
  return rulesOf(options).create(options);
}

/** Changes `run` by 1/60 s, with `buttons` as the mask of those held. A run that is over stays as it is. */
export function step(run: Run, buttons: number): readonly GameEvent[] {
  const events: GameEvent[] = [];
  if (run.over) return events;
  run.steps += 1;
  rulesOf(run).step(run, buttons, events);
  run.held = buttons;
  if (run.over) events.push({ type: 'over' });
  return events;
}

/** The collision shapes that the run's last step tested. */
export function shapesOf(run: Run): readonly Shape[] {
  return rulesOf(run).shapes(run);
}
