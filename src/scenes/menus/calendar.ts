/** The last five weeks of a stage's daily challenge, with each day's best and the streak. */

import { type App, today } from '../../app/app.ts';
import { startRun } from '../../app/launch.ts';
import { bestsInWords, stageName } from '../../app/run-words.ts';
import { boardOf } from '../../progress/boards.ts';
import { calendarOf, type Day, dailyOptions, streakOf } from '../../progress/calendar.ts';
import { inGrid, type Row } from '../../views/menu.ts';
import { addCaption, addPage, BODY, NOTE_BOX } from '../../views/page.ts';
import { addText } from '../../views/text.ts';
import { dayTile } from '../../views/tiles.ts';
import { formatDay, t } from '../../words/index.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';

const GRID = { x: BODY.x + 4, y: BODY.y + 30, columns: 7, width: 31, height: 26 } as const;

export class CalendarScreen extends MenuScreen<'calendar'> {
  constructor(app: App) {
    super('calendar', app);
  }

  protected build(): Menu {
    const { stage, store, sound } = this.app;
    const days = calendarOf(store.get(), stage, today());
    const rows = inGrid(
      GRID,
      days.map((day) => this.tile(day)),
    );
    const name = t('calendar.heading', { stage: stageName(stage) });
    const streak = t('daily.streak', { count: streakOf(store.get(), today()) });
    sound.music('title');
    addPage(this, name);
    addCaption(this, BODY.y + 7, t('calendar.key'), streak);
    days.slice(0, GRID.columns).forEach(({ day }, i) => {
      addText(this, GRID.x + i * GRID.width + 3, GRID.y - 9, formatDay(day, 'weekday'), { ink: '5' });
    });
    return { name: `${name}. ${streak}`, noteBox: NOTE_BOX, rows: () => rows, first: 'today' };
  }

  /** A day that has a run or a rival opens its card. */
  private tile({ day, bests, onTime }: Day): Row {
    const { app } = this;
    const [options, date, isToday] = [dailyOptions(app.stage, day), formatDay(day, 'month'), day === today()];
    const [best] = bests;
    const standing = best ? bestsInWords(bests) : t(onTime ? 'calendar.otherStage' : 'calendar.notPlayed');
    const terms = t(!isToday ? 'calendar.late' : onTime ? 'calendar.nextAtMidnight' : 'calendar.adds');
    const hasCard = best || boardOf(app.store.get(), options);
    const late = best?.kind === 'late' || best?.kind === 'lateAssisted';
    const assisted = best?.kind === 'assisted' || best?.kind === 'lateAssisted';
    return {
      id: isToday ? 'today' : day,
      label: isToday ? t('calendar.today') : date,
      note: t(bests.length > 1 ? 'calendar.bests' : 'calendar.note', { date, standing, terms }),
      face: dayTile(Number(day.slice(8)), { score: best?.entry.score, onTime, late, assisted }),
      choose: () => (hasCard ? this.go({ screen: 'course', options }) : startRun(app, { options })),
    };
  }
}
