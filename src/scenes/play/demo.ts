/** Behind the title, a stored run of each stage plays in turn. */

import Phaser from 'phaser';
import { DEMO as COMETS_DEMO } from '../../game/comets/index.ts';
import { driveTo, playBack } from '../../game/driver.ts';
import { createRun } from '../../game/index.ts';
import { DEMO as RIDGE_DEMO } from '../../game/ridge/index.ts';
import { STAGES, STEPS_PER_SECOND, type Stage } from '../../game/run.ts';
import { createStepClock } from '../../handheld/clock.ts';
import { decodeReplay } from '../../replay/index.ts';
import { liftOf } from '../../views/framing.ts';
import { look } from '../../views/look.ts';
import { createPlayback } from '../../views/playback.ts';
import { addRunView } from '../../views/run-view.ts';

const DEMOS: Record<Stage, string> = { comets: COMETS_DEMO, ridge: RIDGE_DEMO };

/** Played unseen, so that the demo opens in the thick of it. */
const HEAD_START = 2 * STEPS_PER_SECOND;

/** The player is kept at this row, between the logo and the menu, by a lift of at most what the menu covers. */
const FRAMING = { row: 112, most: 80 } as const;

export class DemoScene extends Phaser.Scene {
  private turn = 0;
  private frame: (milliseconds: number) => void = () => {};

  constructor() {
    super({ key: 'demo', plugins: [] });
  }

  create(): void {
    const { options, buttons } = decodeReplay(DEMOS[STAGES[this.turn++ % STAGES.length] ?? STAGES[0]]);
    const driver = driveTo(playBack(createRun(options), buttons), HEAD_START);
    const view = addRunView(this, driver.run, { hud: false });
    const playback = createPlayback(createStepClock(), driver, view);

    this.frame = (milliseconds) => {
      if (!look.reducedMotion) playback(milliseconds);
      view.draw(false, liftOf(driver.run, FRAMING));
      if (driver.ended()) this.scene.restart();
    };
    this.frame(0);
  }

  override update(_time: number, milliseconds: number): void {
    this.frame(milliseconds);
  }
}
