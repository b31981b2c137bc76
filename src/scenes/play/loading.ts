/** Shown while a long recording is played through, to check its score or to continue it. */

import { type App, given } from '../../app/app.ts';
import { nameOf } from '../../app/hints.ts';
import { work } from '../../app/launch.ts';
import { contains } from '../../art/panel.ts';
import type { Control } from '../../game/buttons.ts';
import { SCREEN } from '../../game/run.ts';
import { addGauge, addPrompt } from '../../views/hud.ts';
import { addHints, addPage, BACK_ARROW } from '../../views/page.ts';
import { Screen, type Touch } from '../screen.ts';

export class LoadingScreen extends Screen {
  private fill!: ReturnType<typeof addGauge>;

  constructor(app: App) {
    super('loading', app);
  }

  protected open(): void {
    const { label } = given(this.app.job);
    addPage(this, 'One moment', []);
    addHints(this)([[nameOf(this.app, 'back'), 'Cancel']]);
    addPrompt(this, 100)(`${label}…`);
    this.fill = addGauge(this, 40, 122, SCREEN - 80);
    this.say(`${label}…`);
  }

  press(control: Control): void {
    if (control === 'back') this.go(given(this.app.job).back);
  }

  override touch(touch: Touch): void {
    if (touch.phase === 'down' && contains(BACK_ARROW, touch)) this.press('back');
  }

  protected override frame(): void {
    const job = given(this.app.job);
    if (!work(job)) this.fill(job.driver.run.steps / job.driver.last, 'p');
  }
}
