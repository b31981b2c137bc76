/** The best runs, a page for each stage and list. A run's card offers to race it, watch it or play its seed. */

import type { App } from '../../app/app.ts';
import { localDay } from '../../app/record-words.ts';
import { courseOf, marksOf } from '../../app/run-words.ts';
import { capitalised, STAGE_FACTS } from '../../app/stage-facts.ts';
import { wrap } from '../../game/integers.ts';
import { type SeededMode, STAGES, type Stage } from '../../game/run.ts';
import { type List, PLACES, tableOf } from '../../progress/records.ts';
import type { Entry, Save } from '../../progress/save.ts';
import type { Row } from '../../views/menu.ts';
import { addPage, addTab, BODY } from '../../views/page.ts';
import { pictureOf } from '../../views/stage-card.ts';
import { grouped } from '../../views/text.ts';
import { type Menu, MenuScreen, NOTE_BOX, pageLayout } from '../menu-screen.ts';
import { openCard, replayRow } from './card.ts';

const LISTS: Record<List, { readonly suffix: string; readonly note: string }> = {
  standard: { suffix: '', note: 'Choose a run to race or watch it.' },
  assisted: { suffix: ' · assisted', note: 'Slowed, or restarted part-way.' },
  old: { suffix: ' · rules 1', note: 'Set before the rules changed.' },
};

const LINES = PLACES.arcade + PLACES.classic;

/** Each stage's standard list, then the others that hold a run. */
function pagesOf(save: Save): { stage: Stage; list: List }[] {
  const pages = (Object.keys(LISTS) as List[]).flatMap((list) => STAGES.map((stage) => ({ stage, list })));
  return pages.filter(
    ({ stage, list }) =>
      list === 'standard' ||
      tableOf(save, stage, 'arcade', list)[0] ||
      tableOf(save, stage, 'classic', list)[0],
  );
}

export class RecordsScreen extends MenuScreen {
  /** The list to show. With none, the screen opens on the stage's first list that holds a run. */
  private list?: List;

  constructor(app: App) {
    super('records', app);
  }

  protected build(): Menu {
    const { app } = this;
    const { stage } = app;
    const save = app.store.get();
    const pages = pagesOf(save);
    const own = pages.filter((page) => page.stage === stage).map((page) => page.list);
    const isEmpty = !tableOf(save, stage, 'arcade')[0] && !tableOf(save, stage, 'classic')[0];
    const list = own.find((each) => each === this.list) ?? own[isEmpty ? 1 : 0] ?? 'standard';
    const index = pages.findIndex((page) => page.stage === stage && page.list === list);
    const name = STAGE_FACTS[stage].name + LISTS[list].suffix;
    const rows = (['arcade', 'classic'] as const).flatMap((mode) => this.rows(mode, list));
    addPage(this, 'Records');
    addTab(this, name, index, pages.length);
    const turn = (by: number): void => {
      const page = pages[wrap(index + by, pages.length)];
      app.stage = page?.stage ?? stage;
      this.list = page?.list;
      this.go('records');
    };
    const back = (): void => {
      this.list = undefined;
      this.cursor = 0;
      this.go('title');
    };
    return {
      name: `Records: ${name}`,
      layout: { ...pageLayout(26, 19).layout, lines: LINES },
      noteBox: { ...NOTE_BOX, y: BODY.y + BODY.height - 17, height: 14 },
      rows: () => rows,
      back: ['Title', back],
      turn: ['List', turn],
    };
  }

  private rows(mode: SeededMode, list: List): Row[] {
    const { stage, store } = this.app;
    const table = tableOf(store.get(), stage, mode, list);
    return Array.from({ length: Math.max(PLACES[mode], table.length) }, (_, i) => {
      const place = mode === 'classic' ? 'Classic' : `${i + 1}.`;
      const entry = table[i];
      if (!entry) return { label: `${place}  -`, dim: true, note: 'No run here yet.' };
      return {
        label: `${place}  ${grouped(entry.score)}`,
        value: marksOf(stage, entry).join(' · '),
        detail: `${localDay(entry.date)} · seed ${entry.seed}`,
        note: LISTS[list].note,
        choose: () => this.openRecord(mode, entry),
      };
    });
  }

  private openRecord(mode: SeededMode, entry: Entry): void {
    const { stage } = this.app;
    const { replay, seed, score, date, rules, continued } = entry;
    const race = replayRow('Race', 'Play the same course beside its ghost.', replay, (text) =>
      this.race(text),
    );
    const watch = replayRow('Watch', 'Its replay, with X-ray and a timeline.', replay, (text) =>
      this.watch(text),
    );
    const play = {
      label: 'Play',
      note: 'Play this seed again.',
      choose: () => this.play({ stage, mode, seed }),
    };
    openCard(this, {
      heading: courseOf({ stage, mode }),
      picture: pictureOf(stage),
      facts: [
        { name: 'Score', value: grouped(score) },
        { name: 'Date', value: localDay(date) },
        { name: 'Seed', value: String(seed) },
        { name: 'Rules', value: String(rules) },
        ...marksOf(stage, entry)
          .slice(0, 2)
          .map((name) => ({ name: capitalised(name) })),
      ],
      // A run that was restarted part-way did not play the whole course, so there is nothing to race.
      rows: replay && !continued ? [race, watch] : [play, watch],
      back: ['Records', () => this.go('records')],
    });
  }
}
