/** The one way to move a run on. Play, Continue, a ghost, a replay and the demo differ only in their source of buttons. */

import { copyRun, type GameEvent, type Run, step } from './index.ts';
import { record, type Tape } from './tape.ts';

/** Returns the buttons for the run's next step. The player, a bot and a recording are each one of these. */
export type Source = (run: Run) => number;

/** Hears the events of each step. */
export type Listener = (events: readonly GameEvent[]) => void;

export interface Driver {
  readonly run: Run;
  /** The step at which the source runs out. */
  readonly last: number;
  /** Whether the run is over, or the source has run out. */
  ended(): boolean;
  /** Plays one step, unless it has ended. */
  step(): readonly GameEvent[];
}

interface Extras {
  /** Records each step. */
  readonly tape?: Tape;
  /** Takes one step for each of this driver's. Neither run can see the other. */
  readonly ghost?: Driver;
}

export function createDriver(
  run: Run,
  source: Source,
  { tape, ghost }: Extras = {},
  last = Infinity,
): Driver {
  const ended = (): boolean => run.over || run.steps >= last;
  return {
    run,
    last,
    ended,
    step() {
      if (ended()) return [];
      const events = step(run, source(run));
      if (tape) record({ run, tape }, events);
      ghost?.step();
      return events;
    },
  };
}

/** Drives `run` by a recording that has one mask for each step from the run's start. */
export function playBack(run: Run, buttons: ArrayLike<number>, extras?: Extras): Driver {
  return createDriver(run, ({ steps }) => buttons[steps] ?? 0, extras, buttons.length);
}

/** Plays on at once, until the run has had `steps` steps or the driver ends. */
export function driveTo(driver: Driver, steps: number, listener?: Listener): Driver {
  while (!driver.ended() && driver.run.steps < steps) {
    const events = driver.step();
    listener?.(events);
  }
  return driver;
}

/** A new copy of the recorded run as it was after `steps` steps, ready to play on. */
export function seek({ copies, buttons }: Tape, steps: number): Driver {
  const nearest = copies.findLast((copy) => copy.steps <= steps) ?? copies[0];
  if (!nearest) throw new RangeError('The tape holds no copy of its run');
  return driveTo(playBack(copyRun(nearest), buttons), steps);
}
