/** Shown while a long job is done, such as playing runs again to check their scores. */

import type { App } from '../../app/app.ts';
import { nameOf } from '../../app/hints.ts';
import { advanceJob } from '../../app/navigation.ts';
import { contains } from '../../art/panel.ts';
import type { Control } from '../../game/buttons.ts';
import { SCREEN } from '../../game/run.ts';
import { addGauge, addPrompt } from '../../views/hud.ts';
import { addHints, addPage, BACK_ARROW } from '../../views/page.ts';
import { t } from '../../words/index.ts';
import { Screen, type Touch } from '../screen.ts';

export class LoadingScreen extends Screen<'loading'> {
  private fill!: ReturnType<typeof addGauge>;

  constructor(app: App) {
    super('loading', app);
  }

  protected open(): void {
    const { label, job } = this.place;
    addPage(this, t('job.heading'), []);
    addHints(this)([[nameOf(this.app, 'back'), t('hint.cancel')]]);
    addPrompt(this, 100)(label);
    this.fill = addGauge(this, 40, 122, SCREEN - 80);
    // A job that is cut short keeps what it has done.
    this.onClose(() => job.return(() => {}));
    this.say(label);
  }

  press(control: Control): void {
    if (control === 'back') this.goBack();
  }

  override touch(touch: Touch): void {
    if (touch.phase === 'down' && contains(BACK_ARROW, touch)) this.goBack();
  }

  protected override frame(): void {
    const share = advanceJob(this.place.job);
    if (share !== undefined) this.fill(share, 'p');
  }
}
