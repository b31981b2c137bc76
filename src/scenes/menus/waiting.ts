/** The runs that wait to be continued, the latest first. */

import type { App } from '../../app/app.ts';
import { continueRun } from '../../app/launch.ts';
import { whereItWaits } from '../../app/run-words.ts';
import { keyOf } from '../../progress/records.ts';
import type { Row } from '../../views/menu.ts';
import { addPage, pageLayout } from '../../views/page.ts';
import { formatDay, formatNumber, t } from '../../words/index.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';

export class WaitingScreen extends MenuScreen<'waiting'> {
  constructor(app: App) {
    super('waiting', app);
  }

  protected build(): Menu {
    const rows = this.app.store.get().unfinished.map(
      (run): Row => ({
        id: keyOf(run),
        label: whereItWaits(run),
        value: formatNumber(run.score),
        detail: t('records.detail', { day: formatDay(run.playedOn, 'year'), seed: String(run.seed) }),
        note: t(!run.recording ? 'waiting.checkpoint' : run.quit ? 'waiting.quit' : 'waiting.recorded'),
        choose: () => continueRun(this.app, run),
      }),
    );
    const { layout, noteBox } = pageLayout(26);
    addPage(this, t('title.continue'));
    return { name: t('waiting.name'), layout: { ...layout, lines: 6 }, noteBox, rows: () => rows };
  }
}
