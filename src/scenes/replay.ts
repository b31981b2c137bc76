/** Above the results: a lost run's last two seconds, slowly and with X-ray on, up to the contact. */

import type Phaser from 'phaser';
import { type Run, shapesOf, step } from '../game/index.ts';
import { clamp } from '../game/integers.ts';
import { SCREEN } from '../game/run.ts';
import { rewind } from '../game/tape.ts';
import { createStepClock } from '../handheld/clock.ts';
import { addHudText, MARGIN } from '../views/hud.ts';
import { addRunView } from '../views/run-view.ts';
import { STAGE_VIEWS } from '../views/stages.ts';
import type { Session } from './app.ts';

/** The share of full speed, and the steps before the contact in which it is slower still. */
const SLOW = { speed: 0.5, lastSteps: 20, lastSpeed: 0.25 } as const;

/** How far to lift the world so that the contact, or else the player, is in a window of this height. */
function liftFor(run: Run, height: number): number {
  const shapes = shapesOf(run);
  const shape =
    shapes.find(({ kind }) => kind === 'contact') ?? shapes.find((s) => 'role' in s && s.role === 'player');
  if (!shape || shape.kind === 'beam') return 0;
  const { y } = shape.kind === 'circle' ? shape.circle : shape.kind === 'polygon' ? shape.at : shape.point;
  return clamp(y - (STAGE_VIEWS[run.stage]?.camera(run).y ?? 0) - (height >> 1), 0, SCREEN - height);
}

/** Answers with the function that plays one frame. A run that was given up is shown as it stands. */
export function addReplay(
  scene: Phaser.Scene,
  { run, tape }: Session,
  height: number,
): (milliseconds: number) => void {
  const { start: copy, buttons } = (run.over && rewind(tape)) || { start: run, buttons: [] };
  const view = addRunView(scene, copy, { hud: false });
  const caption = addHudText(scene, MARGIN, MARGIN, { ink: 'q' });
  const lift = liftFor(run, height);
  const clock = createStepClock();
  return (milliseconds) => {
    const due = clock.advance(milliseconds, buttons.length > SLOW.lastSteps ? SLOW.speed : SLOW.lastSpeed);
    // The view hears no events: debris and shake would hide the very thing that the replay is for.
    for (const held of buttons.splice(0, due)) step(copy, held);
    if (run.over) caption.set(buttons.length > 0 ? '▶ REPLAY' : 'CONTACT');
    view.draw(run.over, lift);
  };
}
