/** Above the results: a lost run's last two seconds, slowly and with X-ray on, up to the contact. */

import type Phaser from 'phaser';
import { shapesOf, step } from '../game/index.ts';
import { clamp } from '../game/integers.ts';
import { SCREEN } from '../game/run.ts';
import { rewind } from '../game/tape.ts';
import { createStepClock } from '../handheld/clock.ts';
import { addHudText, MARGIN, onChange } from '../views/hud.ts';
import { addLoupe } from '../views/loupe.ts';
import { addRunView, focusOf } from '../views/run-view.ts';
import type { Session } from './app.ts';

/** The share of full speed, and the steps before the contact in which it is slower still. */
const SLOW = { speed: 0.5, lastSteps: 20, lastSpeed: 0.25 } as const;

/**
 * Answers with the function that plays one frame. Only the top `height` pixels show.
 * A run that was given up is shown as it stands.
 */
export function addReplay(
  scene: Phaser.Scene,
  { run, tape }: Session,
  height: number,
): (milliseconds: number) => void {
  const { start: copy, buttons } = (run.over && rewind(tape)) || { start: run, buttons: [] };
  const view = addRunView(scene, copy, { hud: false });
  const caption = addHudText(scene, MARGIN, MARGIN, { ink: 'q' });
  const focus = focusOf(run);
  const lift = clamp(focus.y - (height >> 1), 0, SCREEN - height);
  const clock = createStepClock();
  const showProgress = onChange((playing: boolean) => {
    caption.set(playing ? '▶ REPLAY' : '');
    const shapes = shapesOf(copy);
    const contact = shapes.find((shape) => shape.kind === 'contact');
    if (contact && !playing) addLoupe(scene, shapes, contact.point, focus.x);
  });
  return (milliseconds) => {
    const due = clock.advance(milliseconds, buttons.length > SLOW.lastSteps ? SLOW.speed : SLOW.lastSpeed);
    // The view hears no events: debris and shake would hide the very thing that the replay is for.
    for (const held of buttons.splice(0, due)) step(copy, held);
    if (run.over) showProgress(buttons.length > 0);
    view.draw(run.over, lift);
  };
}
