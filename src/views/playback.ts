/** The one loop that turns real time into a driver's steps, and shows them in a view. */

import type { Driver, Listener } from '../game/driver.ts';
import type { RunView } from './run-view.ts';

/** Says how many steps are due in a frame. */
export interface Clock {
  advance(milliseconds: number, speed: number): number;
}

/** Plays the steps that are due in a frame. `speed` is 1 for real time; above that it is a whole number. */
export type Playback = (milliseconds: number, speed?: number) => void;

/** Without a view, the steps leave no debris and no hit-stop. */
export function createPlayback(clock: Clock, driver: Driver, view?: RunView, listener?: Listener): Playback {
  return (milliseconds, speed = 1) => {
    // The clock limits the steps in a frame, and fast-forward must not count against that.
    const due = clock.advance(milliseconds, Math.min(speed, 1)) * Math.max(speed, 1);
    for (let i = 0; i < due; i++) {
      if (view?.tick() || driver.ended()) continue;
      const events = driver.step();
      view?.react(events);
      listener?.(events);
    }
  };
}
