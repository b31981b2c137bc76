/** One stage's five best Arcade runs and its best Classic one. */

import type { SeededMode } from '../game/index.ts';
import { dayOf } from '../progress/daily.ts';
import { PLACES } from '../progress/records.ts';
import type { Entry } from '../progress/save.ts';
import type { Row } from '../views/menu.ts';
import { addPage, BODY } from '../views/page.ts';
import { addText, grouped } from '../views/text.ts';
import type { App } from './app.ts';
import { type Menu, MenuScreen, pageLayout } from './menu-screen.ts';
import { marksOf } from './run-words.ts';
import { STAGE_FACTS } from './stage-facts.ts';
import { nextStage } from './stages.ts';

export class RecordsScreen extends MenuScreen {
  constructor(app: App) {
    super('records', app);
  }

  protected build(): Menu {
    const { app } = this;
    const { arcade, classic } = app.store.get().records[app.stage];
    const rows = [
      ...Array.from({ length: PLACES.arcade }, (_, i) => this.row(`${i + 1}.`, 'arcade', arcade[i])),
      this.row('Classic', 'classic', classic[0]),
    ];
    const name = `${STAGE_FACTS[app.stage].name} records`;
    addPage(this, name);
    addText(this, BODY.x + BODY.width - 2, 11, '▶', { align: 'right', ink: 'p' });
    const turn = (by: number): void => {
      app.stage = nextStage(app.stage, by);
      this.go('records');
    };
    const noteBox = { x: BODY.x, y: BODY.y + BODY.height - 18, width: BODY.width, height: 14 };
    return {
      name,
      ...pageLayout(28),
      noteBox,
      rows: () => rows,
      back: ['Title', () => this.go('title')],
      turn: ['Stage', turn],
    };
  }

  private row(place: string, mode: SeededMode, entry: Entry | undefined): Row {
    const { stage } = this.app;
    if (!entry) return { label: `${place}  -`, dim: true, note: 'No run here yet.' };
    return {
      label: `${place}  ${grouped(entry.score)}`,
      value: marksOf(stage, entry).join(' · '),
      detail: `${dayOf(entry.date)} · seed ${entry.seed} · rules ${entry.rules}`,
      note: 'Choose a run to play its seed again.',
      choose: () => this.play({ stage, mode, seed: entry.seed }),
    };
  }
}
