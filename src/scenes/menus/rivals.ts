/** Every course that has a rival, with those first where someone is ahead. */

import { type App, today } from '../../app/app.ts';
import { paste } from '../../app/links.ts';
import { racerName } from '../../app/race-words.ts';
import { titleOf } from '../../app/sharing.ts';
import { dailyOfCourse } from '../../progress/calendar.ts';
import { type Contest, contestsOf, rivalsIn } from '../../progress/rivals.ts';
import { courseKey } from '../../replay/index.ts';
import { type Row, row } from '../../views/menu.ts';
import { addPage, addParagraph, BODY, pageLayout } from '../../views/page.ts';
import { sentences, t } from '../../words/index.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';

export class RivalsScreen extends MenuScreen<'rivals'> {
  constructor(app: App) {
    super('rivals', app);
  }

  protected build(): Menu {
    const { app } = this;
    const contests = contestsOf(app.store.get());
    const isEmpty = contests.length === 0;
    const { layout, noteBox } = pageLayout(26, isEmpty ? 110 : 5);
    const rows = [
      ...contests.map((contest) => this.row(contest)),
      row('title.pasteLink', () => paste(app), { note: t('rivals.paste') }),
    ];
    app.sound.music('title');
    addPage(this, t('rivals.heading'));
    if (isEmpty)
      addParagraph(
        this,
        { ...noteBox, y: BODY.y + 30, height: 60 },
        { ink: '7', align: 'centre' },
      )(t('rivals.empty'));
    return {
      name: sentences(t('rivals.heading'), isEmpty && t('rivals.empty')),
      layout: { ...layout, lines: 6 },
      noteBox,
      rows: () => rows,
    };
  }

  private row(contest: Contest): Row {
    const { options, racers, ahead } = contest;
    const rivals = rivalsIn(contest);
    const count = t('rivals.count', { ahead: ahead ? rivals.indexOf(ahead) + 1 : 0, all: rivals.length });
    // A seed tells apart two courses that have the same title.
    const seed = dailyOfCourse(this.app.store.get(), options, today()) ? undefined : options.seed;
    const hasRun = racers.some(({ who }) => who === 'you');
    return {
      id: courseKey(options),
      label: titleOf(this.app, options),
      value: !ahead && hasRun ? '★' : undefined,
      detail: ahead
        ? t('rivals.ahead', { name: racerName(ahead), score: ahead.score })
        : t(hasRun ? 'rivals.leading' : 'rivals.onlySlowed'),
      note: seed === undefined ? count : sentences(`${t('course.seed')} ${seed}`, count),
      choose: () => this.go({ screen: 'course', options }),
    };
  }
}
