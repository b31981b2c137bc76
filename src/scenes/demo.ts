/** Behind the title, a bot plays each stage in turn. */

import Phaser from 'phaser';
import { createBot } from '../bots/index.ts';
import { createDriver, driveTo } from '../game/driver.ts';
import { createRun } from '../game/index.ts';
import { LIVES, STAGES, STEPS_PER_SECOND } from '../game/run.ts';
import { look } from '../views/look.ts';
import { addRunView } from '../views/run-view.ts';
import { createPlayback } from './playback.ts';
import { STAGE_FACTS } from './stage-facts.ts';

const TURN_STEPS = 20 * STEPS_PER_SECOND;
/** Played unseen, so that the demo opens in the thick of it. */
const HEAD_START = 2 * STEPS_PER_SECOND;

export class DemoScene extends Phaser.Scene {
  private turn = 0;
  private frame: (milliseconds: number) => void = () => {};

  constructor() {
    super({ key: 'demo', plugins: [] });
  }

  create(): void {
    const stage = STAGES[this.turn++ % STAGES.length] ?? STAGES[0];
    const { section, lift } = STAGE_FACTS[stage].demo;
    const from = { section, score: 0, lives: LIVES };
    const run = createRun({ stage, mode: 'arcade', seed: this.turn, from });
    const driver = driveTo(createDriver(run, createBot('human', run.seed), {}, TURN_STEPS), HEAD_START);
    const view = addRunView(this, run, { hud: false });
    const playback = createPlayback(driver, view);

    this.frame = (milliseconds) => {
      if (!look.reducedMotion) playback(milliseconds);
      view.draw(false, lift);
      if (driver.ended()) this.scene.restart();
    };
    this.frame(0);
  }

  override update(_time: number, milliseconds: number): void {
    this.frame(milliseconds);
  }
}
