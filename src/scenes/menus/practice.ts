/** The bosses and regions that the player has reached, to play off the records. */

import type { App } from '../../app/app.ts';
import { capitalised, STAGE_FACTS } from '../../app/stage-facts.ts';
import { planToPractise } from '../../progress/plan.ts';
import type { Row } from '../../views/menu.ts';
import { addPage, BODY } from '../../views/page.ts';
import { landmarksOf } from '../../words/rules.ts';
import { type Menu, MenuScreen, pageLayout } from '../menu-screen.ts';

const PITCH = 31;

export class PracticeScreen extends MenuScreen {
  constructor(app: App) {
    super('practice', app);
  }

  protected build(): Menu {
    const { stage, store } = this.app;
    const facts = STAGE_FACTS[stage];
    const { reached } = store.get().records[stage];
    const rows = landmarksOf(stage).map(({ name, section }): Row => {
      const detail = `${capitalised(facts.section)} ${section + 1}`;
      if (section > reached)
        return {
          label: name,
          detail,
          value: 'Locked',
          dim: true,
          note: 'Reach it in Arcade to practise it here.',
        };
      return {
        label: name,
        detail,
        note: 'Practice earns no records or medals.',
        choose: () => this.play(planToPractise(stage, section)),
      };
    });
    const panel = { ...BODY, height: rows.length * PITCH + 27 };
    addPage(this, 'Practice', [panel]);
    return {
      name: `Practice: ${facts.name}`,
      ...pageLayout(PITCH),
      noteBox: { ...panel, y: panel.y + panel.height - 20, height: 16 },
      rows: () => rows,
      back: ['Stages', () => this.go('stages')],
    };
  }
}
