/** Plays a recorded run in a scene, at any speed and from any step. It wins nothing, and changes nothing. */

import type Phaser from 'phaser';
import { type Driver, type Listener, playBack, seek } from '../game/driver.ts';
import type { Run } from '../game/index.ts';
import { STEPS_PER_SECOND } from '../game/run.ts';
import type { Mark, Recorded, Tape } from '../game/tape.ts';
import { type Clock, createPlayback, type Playback } from './playback.ts';
import { addRunView, type RunView } from './run-view.ts';

/** Steps before a seek's target that the view is shown, so that it has the sparks and words of that moment. */
const LEAD_IN = 30;

/** Steps by which a jump lands early while the run is playing, so that the moment is seen to happen. */
const RUN_UP = STEPS_PER_SECOND;

export interface Showing {
  readonly recorded: Recorded;
  /** The step to start at. */
  readonly from?: number;
  /** Shown as a ghost, `lag` steps further into its own run. */
  readonly rival?: { readonly tape: Tape; readonly name: string; readonly lag: number };
  /** Hears the steps that are played, and none that a seek passes over. */
  readonly listener?: Listener;
}

export interface Viewer extends Pick<RunView, 'draw' | 'tell'> {
  /** The hits and the razors. */
  readonly marks: readonly Mark[];
  /** The copy of the run that is showing. A seek replaces it. */
  run(): Run;
  ended(): boolean;
  /** Shows the run as it was after this many steps, or as near as it has. */
  seekTo(steps: number): void;
  /** One step on, with what happens in it. */
  step(): void;
  /** Seeks the next mark, or the one before, and returns it. Past the last, it seeks the run's end or start. */
  jump(by: number, playing: boolean): Mark | undefined;
  play: Playback;
}

export function addViewer(scene: Phaser.Scene, clock: Clock, showing: Showing): Viewer {
  const { recorded, from = 0, rival, listener } = showing;
  const { tape } = recorded;
  const marks = tape.marks.filter(({ kind }) => kind === 'hit' || kind === 'razor');
  let driver: Driver;
  let view: RunView;
  let playback: Playback;

  function playTo(steps: number): void {
    while (driver.run.steps < steps && !driver.ended()) if (!view.tick()) view.react(driver.step());
  }

  function load(steps: number): void {
    const { run } = seek(tape, Math.min(steps, tape.buttons.length) - LEAD_IN);
    const ghost = rival && seek(rival.tape, run.steps + rival.lag);
    driver = playBack(run, tape.buttons, { ghost });
    view = addRunView(scene, run, { hud: true, review: true });
    view.setGhost(ghost?.run, rival?.name);
    playback = createPlayback(clock, driver, view, listener);
    playTo(steps);
  }

  function seekTo(steps: number): void {
    view.destroy();
    load(steps);
  }

  function jump(by: number, playing: boolean): Mark | undefined {
    const early = playing ? RUN_UP : 0;
    const here = driver.run.steps + early;
    // While playing, going back passes over the mark that was just jumped to.
    const mark =
      by > 0 ? marks.find(({ step }) => step > here) : marks.findLast(({ step }) => step < here - early / 2);
    seekTo(mark ? mark.step - early : by > 0 ? tape.buttons.length : 0);
    return mark;
  }

  load(from);
  return {
    marks,
    jump,
    run: () => driver.run,
    ended: () => driver.ended(),
    seekTo,
    step: () => playTo(driver.run.steps + 1),
    play: (milliseconds, speed) => playback(milliseconds, speed),
    draw: (xray, lift) => view.draw(xray, lift),
    tell: (asides) => view.tell(asides),
  };
}
