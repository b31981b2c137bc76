/** The best runs of a stage in Arcade or Classic, a page for each list. A run opens its course's card. */

import type { App } from '../../app/app.ts';
import { marksOf, stageName } from '../../app/run-words.ts';
import { wrap } from '../../game/integers.ts';
import type { SeededMode } from '../../game/run.ts';
import { dailyOf } from '../../progress/daily.ts';
import { type List, PLACES, tableOf } from '../../progress/records.ts';
import { ownRacer } from '../../progress/rivals.ts';
import type { Row } from '../../views/menu.ts';
import { addCaption, addPage, addTab, BODY, pageLayout } from '../../views/page.ts';
import { formatDay, formatNumber, t } from '../../words/index.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';

const LISTS: readonly List[] = ['standard', 'assisted', 'old'];

export class ScoresScreen extends MenuScreen<'scores'> {
  constructor(app: App) {
    super('scores', app);
  }

  /** Only a list that holds a run has a page. */
  protected build(): Menu {
    const { stage, store, sound } = this.app;
    const { mode } = this.place;
    const pages = LISTS.filter((list) => tableOf(store.get(), stage, mode, list).length > 0);
    const list = this.place.list ?? pages[0] ?? 'standard';
    const [heading, name] = [t(`course.${mode}`, { stage: stageName(stage) }), t(`records.${list}.name`)];
    const rows = this.rows(mode, list);
    const turn = (by: number): void =>
      this.go({ screen: 'scores', mode, list: pages[wrap(pages.indexOf(list) + by, pages.length)] });
    sound.music('title');
    addPage(this, heading);
    if (pages.length > 1) addTab(this, name, pages.indexOf(list), pages.length);
    else addCaption(this, BODY.y + 7, name, '');
    const { layout, noteBox } = pageLayout(26, 21);
    return {
      name: `${heading}: ${name}`,
      layout: { ...layout, lines: PLACES.arcade },
      noteBox,
      rows: () => rows,
      turn: pages.length > 1 ? [t('hint.list'), turn] : undefined,
    };
  }

  private rows(mode: SeededMode, list: List): Row[] {
    const { stage, store } = this.app;
    const table = tableOf(store.get(), stage, mode, list);
    return Array.from({ length: Math.max(PLACES[mode], table.length) }, (_, i) => {
      const [id, entry] = [`${mode} ${i}`, table[i]];
      const place = t('racer.place', { place: i + 1 });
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
