/** The one card of every course: its picture, the player's best, any pars, the top of its board, and what to do. */

import { type App, notify, now } from '../../app/app.ts';
import { factsOf, finishersOf, headingOf } from '../../app/card-words.ts';
import { startRun } from '../../app/launch.ts';
import { placeBefore } from '../../app/navigation.ts';
import { racerAsides, racerName, scoreWith, standingLine } from '../../app/race-words.ts';
import { debrief, pairOfRow, watch, whyNoDebrief } from '../../app/review.ts';
import { shareBoard, shareRun, titleOf, withName } from '../../app/sharing.ts';
import { contains } from '../../art/panel.ts';
import { hasOneLife } from '../../game/index.ts';
import { withoutRival } from '../../progress/boards.ts';
import { isNewTo } from '../../progress/next.ts';
import { isRanked } from '../../progress/ranking.ts';
import { ownGhost, type Racer, racersOn, rowOf, usualGhost, withChoice } from '../../progress/rivals.ts';
import { addCourseCard, CARD, topOfBoard } from '../../views/course-card.ts';
import { withFireNamed } from '../../views/look.ts';
import { asTab, inGrid, type Row, row } from '../../views/menu.ts';
import { addPage, NOTE_BOX } from '../../views/page.ts';
import { sentences, t } from '../../words/index.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';
import type { Touch } from '../screen.ts';
import { withWorkshop } from '../workshop/load.ts';

export class CourseScreen extends MenuScreen<'course'> {
  constructor(app: App) {
    super('course', app);
  }

  protected build(): Menu {
    const { app } = this;
    const [{ options, focus: asked }, save] = [this.place, app.store.get()];
    const racers = racersOn(save, options);
    const wanted = asked ?? usualGhost(save, options);
    const focus = wanted && (rowOf(racers, wanted) ?? wanted);
    const facts = factsOf(save, options);
    const finishers = options.course && finishersOf(focus ? [...racers, focus] : racers);
    const lines = topOfBoard(racers, focus).map((racer) => ({
      ...standingLine(options, racers, racer),
      marked: racer === focus,
    }));
    app.sound.music('title');
    addCourseCard(this, addPage(this, headingOf(save, options)), { options, facts, finishers, lines });
    const rows = [...inGrid(CARD.rows, this.rows(racers, focus)), ...this.lessonTab()];
    const spoken = [
      ...facts.map(({ name, value }) => `${name} ${value}`),
      finishers,
      ...lines.map((line) => `${line.name} ${line.score} ${line.marks}`.trim()),
    ];
    return { name: sentences(titleOf(app, options), ...spoken), noteBox: NOTE_BOX, rows: () => rows };
  }

  /** A tap on the top of the board opens all of it. */
  override touch(touch: Touch): void {
    const { options } = this.place;
    if (touch.phase === 'down' && contains(CARD.board, touch) && isRanked(options))
      this.act('confirm', () => this.go({ screen: 'board', options }));
    else super.touch(touch);
  }

  /** Every card has these in the same places. One that has nothing to act on is dim, and says why. */
  private rows(racers: readonly Racer[], focus: Racer | undefined): Row[] {
    const { app } = this;
    const [{ options }, save] = [this.place, app.store.get()];
    const own = focus?.who === 'you' && focus.replay ? focus : ownGhost(save, options);
    const hasBoard = racers.some(({ who, replay }) => who !== 'bot' && replay);
    const [replay, noRun] = [focus?.replay, t(focus ? 'course.noReplay' : 'course.noRun')];
    const pair = focus?.replay ? pairOfRow(save, options, focus) : undefined;
    const noDebrief = whyNoDebrief(options, focus);
    const openCode = (): void => this.go({ screen: 'qr', options, own, board: !own });
    const showCode = own ? (): void => withName(app, openCode) : openCode;
    const canForget = focus?.who === 'rival' && racers.includes(focus);
    const forgets = options.course && racers.length === 1 ? 'last' : 'note';
    const remix = (): void => withWorkshop(this.game, app, (workshop) => workshop.remix(app, options));
    return [
      this.raceRow(focus),
      row('course.watch', pair && (() => watch(app, pair)), {
        note: replay ? t('course.watch.note') : noRun,
      }),
      row('board.heading', isRanked(options) && (() => this.go({ screen: 'board', options })), {
        note: t(isRanked(options) ? 'course.board.note' : 'course.unranked'),
      }),
      row('share.run', own && (() => shareRun(app, options, own)), {
        note: own ? t('course.share.note', { score: own.score }) : t('course.noOwnRun'),
      }),
      row('share.boardRow', hasBoard && (() => shareBoard(app, options)), {
        note: t(hasBoard ? 'course.shareBoard.note' : 'course.noRun'),
      }),
      row('qr.heading', (own || hasBoard) && showCode, {
        note: t(own || hasBoard ? 'course.qr.note' : 'course.noRun'),
      }),
      row('debrief.heading', !noDebrief && pair && (() => debrief(app, pair)), {
        note: noDebrief ?? t('debrief.note'),
      }),
      row('workshop.remix', hasOneLife(options) && remix, {
        note: t(hasOneLife(options) ? 'workshop.remix.note' : 'course.noRemix'),
      }),
      row('course.forget', canForget && (() => this.forget(focus)), {
        note: canForget ? t(`course.forget.${forgets}`, { name: racerName(focus) }) : t('course.forget.none'),
      }),
    ];
  }

  /** Offered on the picture, to a player who is new to the stage. */
  private lessonTab(): Row[] {
    const { app } = this;
    const { stage, mode } = this.place.options;
    if (mode === 'lesson' || !isNewTo(app.store.get(), stage)) return [];
    const note = withFireNamed(t(`controls.${stage}.${mode === 'classic' ? mode : 'arcade'}`));
    const lesson = row('mode.lesson', () => startRun(app, { options: { stage, mode: 'lesson' } }), { note });
    return [asTab(lesson, CARD.tab)];
  }

  /** A run that was restarted part-way did not play the whole course, so it cannot be raced. */
  private raceRow(focus: Racer | undefined): Row {
    const { app } = this;
    const { options, focus: asked } = this.place;
    if (!focus?.replay || focus.entry?.continued)
      return row('course.play', () => startRun(app, { options }), {
        id: 'course.race',
        note: t('course.play.note'),
      });
    const race = (): void => {
      const { settings } = app.store.get();
      if (asked) app.store.update((save) => withChoice(save, options, focus, now()));
      // The card that is come back to goes by the board, where the race may have changed who is next.
      const back = placeBefore(this.place, ['course', 'board', 'results']);
      const home = isRanked(options) ? { ...this.place, focus: undefined, back } : undefined;
      startRun(app, { options, rival: asked || !settings.ghosts ? focus : undefined }, home);
    };
    const values = { name: racerName(focus), score: scoreWith(focus.score, racerAsides(options, focus)) };
    const whose = focus.who === 'you' ? 'you' : focus.checked ? 'checked' : 'other';
    return row('course.race', race, { note: t(`course.race.${whose}`, values) });
  }

  private forget(racer: Racer): void {
    const { app } = this;
    const { options } = this.place;
    app.store.update((save) => withoutRival(save, options, racer.slot, now()));
    notify(app, t('course.forgotten', { name: racerName(racer) }));
    this.go({ screen: 'course', options });
  }
}
