/** The bosses and regions that the player has reached, to play off the records. */

import type { App } from '../../app/app.ts';
import { startRun } from '../../app/launch.ts';
import { sectionName, stageName } from '../../app/run-words.ts';
import { planToPractise } from '../../progress/plan.ts';
import type { Row } from '../../views/menu.ts';
import { addPage, BODY, pageLayout } from '../../views/page.ts';
import { t } from '../../words/index.ts';
import { landmarksOf } from '../../words/rules.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';

const PITCH = 31;

export class PracticeScreen extends MenuScreen<'practice'> {
  constructor(app: App) {
    super('practice', app);
  }

  protected build(): Menu {
    const { stage, store } = this.app;
    const { reached } = store.get().records[stage];
    const rows = landmarksOf(stage).map(({ name, section }): Row => {
      const landmark = { id: String(section), label: name, detail: sectionName({ stage, section }) };
      if (section > reached)
        return { ...landmark, value: t('value.locked'), dim: true, note: t('practice.locked') };
      return {
        ...landmark,
        note: t('practice.note'),
        choose: () => startRun(this.app, planToPractise(stage, section)),
      };
    });
    const panel = { ...BODY, height: rows.length * PITCH + 27 };
    addPage(this, t('mode.practice'), [panel]);
    return {
      name: `${t('mode.practice')}: ${stageName(stage)}`,
      ...pageLayout(PITCH),
      noteBox: { ...panel, y: panel.y + panel.height - 20, height: 16 },
      rows: () => rows,
    };
  }
}
