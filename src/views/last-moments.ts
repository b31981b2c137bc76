/** Above the results: a run's last two seconds, slowly, and on request in X-ray with a close-up of the contact. */

import type Phaser from 'phaser';
import { seek } from '../game/driver.ts';
import { shapesOf } from '../game/index.ts';
import { STEPS_PER_SECOND } from '../game/run.ts';
import type { Recorded } from '../game/tape.ts';
import { liftOf } from './framing.ts';
import { addLayer } from './layers.ts';
import { addLoupe } from './loupe.ts';
import { type Clock, createPlayback } from './playback.ts';
import { addRunView, focusOf, type RunView } from './run-view.ts';
import { ABOVE_SCORECARD } from './scorecard.ts';

const STEPS = 2 * STEPS_PER_SECOND;

/** The share of full speed, and the steps before the end in which it is slower still. */
const SLOW = { speed: 0.5, lastSteps: 20, lastSpeed: 0.25 } as const;

export interface LastMoments {
  /** Whether the run ended on a contact, which a close-up can show. */
  readonly hasContact: boolean;
  /** Plays them from their start. A run that was given up is shown as it stands. */
  rewind(): void;
  /** `closeUp` turns X-ray on. Turning it on goes straight to the contact. */
  frame(milliseconds: number, closeUp: boolean): void;
}

export function addLastMoments(scene: Phaser.Scene, clock: Clock, { run, tape }: Recorded): LastMoments {
  const shapes = shapesOf(run);
  const contact = run.over ? shapes.find((shape) => shape.kind === 'contact') : undefined;
  const loupe = addLayer(scene);
  if (contact) addLoupe(loupe, shapes, contact.point, focusOf(run).x);
  const lift = liftOf(run, ABOVE_SCORECARD);
  let view: RunView | undefined;
  let play: (milliseconds: number, closeUp: boolean) => void;
  let wasCloseUp = false;

  function playFrom(steps: number): void {
    const driver = seek(tape, steps);
    // The view hears no events: debris and shake would hide the very thing that this is for.
    const playback = createPlayback(clock, driver);
    view?.destroy();
    view = addRunView(scene, driver.run, { hud: false });
    play = (milliseconds, closeUp) => {
      playback(milliseconds, run.steps - driver.run.steps > SLOW.lastSteps ? SLOW.speed : SLOW.lastSpeed);
      loupe.setVisible(closeUp && driver.ended());
      view?.draw(closeUp, lift);
    };
  }

  const rewind = (): void => playFrom(run.over ? run.steps - STEPS : run.steps);
  rewind();
  return {
    hasContact: contact !== undefined,
    rewind,
    frame(milliseconds, closeUp) {
      if (closeUp && !wasCloseUp) playFrom(run.steps);
      wasCloseUp = closeUp;
      play(milliseconds, closeUp);
    },
  };
}
