/** The best runs, a page for each stage and list. A run opens its course's card. */

import { type App, chooseStage } from '../../app/app.ts';
import { marksOf, stageName } from '../../app/run-words.ts';
import { wrap } from '../../game/integers.ts';
import { type SeededMode, STAGES, type Stage } from '../../game/run.ts';
import { dailyOf } from '../../progress/daily.ts';
import { type List, PLACES, tableOf } from '../../progress/records.ts';
import { ownRacer } from '../../progress/rivals.ts';
import type { Save } from '../../progress/save.ts';
import type { Row } from '../../views/menu.ts';
import { addPage, addTab, BODY, NOTE_BOX, pageLayout } from '../../views/page.ts';
import { formatDay, formatNumber, t } from '../../words/index.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';

const LISTS: readonly List[] = ['standard', 'assisted', 'old'];
const MODES = ['arcade', 'classic'] as const;

const hasRuns = (save: Save, stage: Stage, list: List): boolean =>
  MODES.some((mode) => tableOf(save, stage, mode, list).length > 0);

export class RecordsScreen extends MenuScreen<'records'> {
  constructor(app: App) {
    super('records', app);
  }

  /** It opens on the stage's first list that holds a run. */
  protected build(): Menu {
    const { app } = this;
    const [stage, save] = [app.stage, app.store.get()];
    const list = this.place.list ?? LISTS.find((each) => hasRuns(save, stage, each)) ?? 'standard';
    const pages = LISTS.flatMap((list) => STAGES.map((stage) => ({ stage, list }))).filter(
      (page) => page.list === 'standard' || hasRuns(save, page.stage, page.list),
    );
    const index = pages.findIndex((page) => page.stage === stage && page.list === list);
    const name = t(`records.${list}.name`, { stage: stageName(stage) });
    const rows = MODES.flatMap((mode) => this.rows(mode, list));
    app.sound.music('title');
    addPage(this, t('records.heading'));
    addTab(this, name, index, pages.length);
    const turn = (by: number): void => {
      const page = pages[wrap(index + by, pages.length)];
      chooseStage(app, page?.stage ?? stage);
      this.go({ screen: 'records', list: page?.list });
    };
    return {
      name: `${t('records.heading')}: ${name}`,
      layout: { ...pageLayout(26, 19).layout, lines: PLACES.arcade + PLACES.classic },
      noteBox: { ...NOTE_BOX, y: BODY.y + BODY.height - 17, height: 14 },
      rows: () => rows,
      turn: [t('hint.list'), turn],
    };
  }

  private rows(mode: SeededMode, list: List): Row[] {
    const { stage, store } = this.app;
    const table = tableOf(store.get(), stage, mode, list);
    return Array.from({ length: Math.max(PLACES[mode], table.length) }, (_, i) => {
      const [id, entry] = [`${mode} ${i}`, table[i]];
      const place = mode === 'classic' ? t('mode.classic') : t('racer.place', { place: i + 1 });
      if (!entry) return { id, label: `${place}  -`, dim: true, note: t('records.empty') };
      const daily = mode === 'arcade' ? dailyOf(stage, entry) : undefined;
      return {
        id,
        label: `${place}  ${formatNumber(entry.score)}`,
        value: [...(daily ? [t('mark.daily')] : []), ...marksOf(entry, daily)].join(' · '),
        detail: t('records.detail', { day: formatDay(entry.playedOn, 'year'), seed: String(entry.seed) }),
        note: t(`records.${list}.note`),
        choose: () =>
          this.go({
            screen: 'course',
            options: { stage, mode, seed: entry.seed },
            focus: ownRacer(entry, false),
          }),
      };
    });
  }
}
