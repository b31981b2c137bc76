/** Behind the title, a bot plays each stage in turn. */

import Phaser from 'phaser';
import { createBot } from '../bots/index.ts';
import { createRun, step } from '../game/index.ts';
import { LIVES, STAGES, STEPS_PER_SECOND } from '../game/run.ts';
import { createStepClock } from '../handheld/clock.ts';
import { look } from '../views/look.ts';
import { addRunView } from '../views/run-view.ts';
import { freshSeed } from './session.ts';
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
    this.cameras.main.roundPixels = false;
    const stage = STAGES[this.turn++ % STAGES.length] ?? STAGES[0];
    const { section, lift } = STAGE_FACTS[stage].demo;
    const from = { section, score: 0, lives: LIVES };
    const run = createRun({ stage, mode: 'arcade', seed: freshSeed(), from });
    const bot = createBot('human', run.seed);
    for (let i = 0; i < HEAD_START; i++) step(run, bot(run));
    const view = addRunView(this, run, { hud: false });
    const clock = createStepClock();

    this.frame = (milliseconds) => {
      const due = look.reducedMotion ? 0 : clock.advance(milliseconds, 1);
      for (let i = 0; i < due; i++) if (!view.tick()) view.react(step(run, bot(run)));
      view.draw(false, lift);
      if (run.over || run.steps >= TURN_STEPS) this.scene.restart();
    };
    this.frame(0);
  }

  override update(_time: number, milliseconds: number): void {
    this.frame(milliseconds);
  }
}
