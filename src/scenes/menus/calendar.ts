/** The last five weeks of a stage's daily challenge, with each day's best and the streak. */

import type { App } from '../../app/app.ts';
import { counted } from '../../app/record-words.ts';
import { now } from '../../app/session.ts';
import { capitalised, STAGE_FACTS } from '../../app/stage-facts.ts';
import { calendarOf, type Day, streakOf } from '../../progress/calendar.ts';
import { dailySeed, dayOf } from '../../progress/daily.ts';
import { isLate, listOf } from '../../progress/records.ts';
import type { DailyEntry } from '../../progress/save.ts';
import type { Row } from '../../views/menu.ts';
import { addCaption, addPage, BODY } from '../../views/page.ts';
import { pictureOf } from '../../views/stage-card.ts';
import { addText, grouped } from '../../views/text.ts';
import { dayTile } from '../../views/tiles.ts';
import { inGrid, type Menu, MenuScreen, NOTE_BOX } from '../menu-screen.ts';
import { openCard, replayRow } from './card.ts';

const GRID = { x: BODY.x + 4, y: BODY.y + 30, columns: 7, width: 31, height: 26 } as const;

/** The challenge's days are UTC's, wherever the player is. */
function spell(day: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });
}

function marksOfDay(best: DailyEntry): string[] {
  const marks = { standard: [], assisted: ['assisted'], old: [`rules ${best.rules}`] }[listOf(best)];
  return isLate(best) ? ['late', ...marks] : marks;
}

export class CalendarScreen extends MenuScreen {
  private today = '';

  constructor(app: App) {
    super('calendar', app);
  }

  protected build(): Menu {
    const { stage, store, sound } = this.app;
    const days = calendarOf(store.get(), stage, now());
    if (this.today !== dayOf(now())) this.cursor = days.length - 1;
    this.today = dayOf(now());
    const rows = inGrid(
      GRID,
      days.map((day) => this.tile(day)),
    );
    const name = `${STAGE_FACTS[stage].name} daily`;
    const streak = `Streak ${counted(streakOf(store.get(), now()), 'day')}`;
    sound.music('title');
    addPage(this, name);
    addCaption(this, BODY.y + 7, '✓ daily played   ← late', streak);
    days.slice(0, GRID.columns).forEach(({ day }, i) => {
      addText(this, GRID.x + i * GRID.width + 3, GRID.y - 9, spell(day, { weekday: 'short' }), { ink: '5' });
    });
    const back = (): void => {
      this.today = '';
      this.go('stages');
    };
    return { name: `${name}. ${streak}`, noteBox: NOTE_BOX, rows: () => rows, back: ['Stages', back] };
  }

  private tile({ day, best, onTime }: Day): Row {
    const date = spell(day, { day: 'numeric', month: 'long' });
    const isToday = day === this.today;
    const standing = best
      ? [`best ${grouped(best.score)}`, ...marksOfDay(best)].join(', ')
      : onTime
        ? 'played in the other stage'
        : 'not played';
    const terms = isToday ? 'It adds to the streak.' : 'A run now is marked as late.';
    const play: Row = {
      label: 'Play',
      note: isToday && onTime ? 'The next one comes at midnight UTC.' : terms,
      choose: () =>
        this.play({ stage: this.app.stage, mode: 'arcade', seed: dailySeed(this.app.stage, day) }),
    };
    return {
      label: isToday ? 'Today' : date,
      note: `${date}: ${standing}. ${play.note}`,
      face: dayTile(Number(day.slice(8)), best?.score, onTime, best !== undefined && isLate(best)),
      choose: best ? () => this.openDay(date, best, play) : play.choose,
    };
  }

  private openDay(heading: string, best: DailyEntry, play: Row): void {
    openCard(this, {
      heading,
      picture: pictureOf(this.app.stage),
      facts: [
        { name: 'Best', value: grouped(best.score) },
        ...marksOfDay(best).map((mark) => ({ name: capitalised(mark) })),
      ],
      rows: [play, replayRow('Watch', 'Your best run of this day.', best.replay, (text) => this.watch(text))],
      back: ['Calendar', () => this.go('calendar')],
    });
  }
}
