/** Plays a recorded run in a scene, at any speed and from any step. It wins nothing, and changes nothing. */

import type Phaser from 'phaser';
import { type Driver, type Listener, seek } from '../game/driver.ts';
import type { Run } from '../game/index.ts';
import type { Recorded } from '../game/tape.ts';
import { addRunView, focusOf, type RunView } from '../views/run-view.ts';
import { liftAbove } from '../views/timeline.ts';
import { createPlayback, type Playback } from './playback.ts';

/** Steps before a seek's target that the view is shown, so that it has the sparks and words of that moment. */
const LEAD_IN = 30;

export interface Viewer {
  /** The copy of the run that is showing. A seek replaces it. */
  run(): Run;
  ended(): boolean;
  /** Shows the run as it was after this many steps, or as near as it has. */
  seekTo(steps: number): void;
  /** One step on, with what happens in it. */
  step(): void;
  play: Playback;
  draw(xray: boolean): void;
}

/** `listener` hears the steps that are played, and none that a seek passes over. */
export function addViewer(scene: Phaser.Scene, { tape }: Recorded, listener: Listener): Viewer {
  let driver: Driver;
  let view: RunView | undefined;
  let playback: Playback;

  function playTo(steps: number): void {
    while (driver.run.steps < steps && !driver.ended()) if (!view?.tick()) view?.react(driver.step());
  }

  function seekTo(steps: number): void {
    driver = seek(tape, steps - LEAD_IN);
    view?.destroy();
    view = addRunView(scene, driver.run, { hud: true });
    playback = createPlayback(driver, view, listener);
    playTo(steps);
  }

  seekTo(0);
  return {
    run: () => driver.run,
    ended: () => driver.ended(),
    seekTo,
    step: () => playTo(driver.run.steps + 1),
    play: (milliseconds, speed) => playback(milliseconds, speed),
    draw: (xray) => view?.draw(xray, liftAbove(focusOf(driver.run).y)),
  };
}
