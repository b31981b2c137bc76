/** The editor's menu: the course's name, its stage's settings, its card, and the way out. */

import type { App } from '../../app/app.ts';
import { notify } from '../../app/app.ts';
import { open } from '../../app/navigation.ts';
import { cleanCourseName, listBefore, showCard } from '../../app/workshop/drafts.ts';
import { EDITORS } from '../../app/workshop/editors.ts';
import { optionsOf } from '../../app/workshop/open-draft.ts';
import { COURSE_LIMITS, type Course } from '../../game/index.ts';
import { type Row, row } from '../../views/menu.ts';
import { addPage, BODY, NOTE_BOX, pageLayout } from '../../views/page.ts';
import { addDraftHeader, HEADER_HEIGHT } from '../../views/workshop/list.ts';
import { t } from '../../words/index.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';

const ROWS_HEIGHT = NOTE_BOX.y - BODY.y - HEADER_HEIGHT;

export class DraftMenuScreen extends MenuScreen<'draft'> {
  constructor(app: App) {
    super('draft', app);
  }

  protected build(): Menu {
    const { draft } = this.place;
    const name = draft.course().name || t('course.unnamed');
    const showHeader = addDraftHeader(this);
    addPage(this, name);
    this.app.probed = { course: draft.course };
    return {
      name,
      ...pageLayout(Math.floor(ROWS_HEIGHT / this.rows().length), HEADER_HEIGHT),
      rows: () => this.rows(),
      onRow: () => showHeader(draft.course(), draft.fullness()),
    };
  }

  private rows(): Row[] {
    const { app } = this;
    const { draft } = this.place;
    const [course, [fault], stored] = [draft.course(), draft.faults(), draft.stored()];
    const settings = EDITORS[course.stage].settings(course).map(({ adjust, ...setting }) => ({
      ...setting,
      adjust: (by: number) => this.change(adjust(by || 1)),
    }));
    return [
      row('draft.name', () => this.askName(), { value: course.name || t('course.unnamed') }),
      ...settings,
      row('draft.card', !fault && (() => showCard(app, draft, optionsOf(course))), {
        note: t(fault ? `fault.${fault.code}` : 'draft.card.note'),
      }),
      row('draft.delete', stored && (() => this.go({ screen: 'discard', draft: stored }))),
      row('draft.leave', () => open(app, listBefore(this.place)), { note: t('draft.leave.note') }),
    ];
  }

  private change(course: Course): void {
    const { draft } = this.place;
    const refusal = draft.edit(course);
    if (refusal) notify(this.app, t(`fault.${refusal}`));
    draft.settle();
  }

  private askName(): void {
    const { draft } = this.place;
    this.go({
      screen: 'name',
      heading: t('draft.name.heading'),
      note: t('draft.name.note'),
      value: draft.course().name,
      most: COURSE_LIMITS.name,
      clean: (text) => cleanCourseName(draft.course(), text),
      accept: (name) => {
        this.change({ ...draft.course(), name });
        this.rebuild();
      },
    });
  }
}
