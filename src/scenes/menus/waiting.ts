/** The runs that wait to be continued, the latest first. */

import type { App } from '../../app/app.ts';
import { localDay, whereItWaits } from '../../app/record-words.ts';
import { planToContinue } from '../../progress/plan.ts';
import { sameRun } from '../../progress/records.ts';
import type { Row } from '../../views/menu.ts';
import { addPage } from '../../views/page.ts';
import { grouped } from '../../views/text.ts';
import { type Menu, MenuScreen, pageLayout } from '../menu-screen.ts';

export class WaitingScreen extends MenuScreen {
  constructor(app: App) {
    super('waiting', app);
  }

  protected build(): Menu {
    const { store } = this.app;
    const rows = store.get().unfinished.map((run): Row => {
      // Another tab may have played on since the list was drawn.
      const latest = () => store.get().unfinished.find((other) => sameRun(other, run)) ?? run;
      return {
        label: whereItWaits(run),
        value: grouped(run.score),
        detail: `${localDay(run.date)} · seed ${run.seed}`,
        note: run.recording
          ? 'Goes on from the very moment that it stopped.'
          : 'Goes on from the start of its section, as an assisted run.',
        choose: () => this.play(planToContinue(latest())),
      };
    });
    const { layout, noteBox } = pageLayout(26);
    this.cursor = 0;
    addPage(this, 'Continue');
    return {
      name: 'Runs that wait',
      layout: { ...layout, lines: 6 },
      noteBox,
      rows: () => rows,
      back: ['Title', () => this.go('title')],
    };
  }
}
