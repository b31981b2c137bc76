/** Asks before a draft is deleted. */

import { type App, notify } from '../../app/app.ts';
import { open } from '../../app/navigation.ts';
import { deleteDraft, listBefore } from '../../app/workshop/drafts.ts';
import { courseIn } from '../../app/workshop/open-draft.ts';
import { magnified, stamp } from '../../art/bitmap.ts';
import { SCREEN } from '../../game/run.ts';
import { row } from '../../views/menu.ts';
import { addPage, addParagraph, BODY, NOTE_BOX, pageLayout } from '../../views/page.ts';
import { THUMBNAIL } from '../../views/stage-view.ts';
import { coursePicture } from '../../views/stages.ts';
import { t } from '../../words/index.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';

export class DiscardScreen extends MenuScreen<'discard'> {
  constructor(app: App) {
    super('discard', app);
  }

  protected build(): Menu {
    const { app, place } = this;
    const course = courseIn(place.draft);
    const question = course
      ? t('discard.question', { name: course.name || t('course.unnamed') })
      : t('discard.damaged');
    const { bitmap } = addPage(this, t('draft.delete'));
    if (course) stamp(bitmap, magnified(coursePicture(course), 2), SCREEN / 2 - THUMBNAIL.width, BODY.y + 14);
    addParagraph(this, { ...NOTE_BOX, y: BODY.y + 80, height: 40 }, { ink: 'q', align: 'centre' })(question);
    const discard = (): void => {
      deleteDraft(app, place.draft);
      notify(app, t('discard.done'));
      open(app, listBefore(place));
    };
    // Keep it comes first, and no row here lies where the one that asked did.
    const rows = [row('discard.keep', () => this.goBack()), row('draft.delete', discard)];
    return {
      name: question,
      layout: pageLayout(22, 142).layout,
      noteBox: { ...NOTE_BOX, height: 0 },
      rows: () => rows,
    };
  }
}
