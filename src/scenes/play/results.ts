/** The score, how it came about and how it stands, under the run's last moments. */

import { type App, notify, today, withdraw } from '../../app/app.ts';
import { retry, startRun } from '../../app/launch.ts';
import type { Session } from '../../app/places.ts';
import { outcomeOf, verdictOf } from '../../app/race-words.ts';
import { debrief, pairOfSession, watch, whyNoDebrief } from '../../app/review.ts';
import {
  attemptMarksOf,
  countsOf,
  earningsOf,
  medalLineOf,
  parLineOf,
  placeOf,
  standingLineOf,
} from '../../app/run-words.ts';
import { shareSession } from '../../app/sharing.ts';
import { type Par, parWon } from '../../game/trials.ts';
import { createStepClock } from '../../handheld/clock.ts';
import { isFinish, isNewBest } from '../../progress/attempt.ts';
import { streakOf } from '../../progress/calendar.ts';
import { isRanked } from '../../progress/ranking.ts';
import { nextTrial, trialOf, trialOptions, trialStanding } from '../../progress/trials.ts';
import { addLastMoments, type LastMoments } from '../../views/last-moments.ts';
import { type Row, row } from '../../views/menu.ts';
import { addOutcome, BELOW_PLATES, type Outcome } from '../../views/outcome.ts';
import { addScorecard, SCORECARD, type Scorecard, wordsOf } from '../../views/scorecard.ts';
import { formatNumber, type Key, sentences, t } from '../../words/index.ts';
import { adviceWords } from '../../words/rules.ts';
import { makeClip } from '../clip/load.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';
import type { Touch } from '../screen.ts';

function parOf(session: Session): Par | undefined {
  const trial = trialOf(session.options);
  return trial && isFinish(session) ? parWon(trial, session.run.score) : undefined;
}

/** What the next par takes, or what lost the run. */
function adviceOf(session: Session): string | undefined {
  const { run, options } = session;
  const trial = trialOf(options);
  if (isFinish(session)) return trial && parLineOf(trial, run.score);
  return run.over ? adviceWords(run) : undefined;
}

/** Classic has no grades, and counts what it has. */
function countsFor(session: Session): Scorecard['counts'] {
  if (session.run.mode !== 'classic') return countsOf(session);
  return earningsOf(session.run).map(([name, count]) => ({ count, text: `${name} ${formatNumber(count)}` }));
}

export class ResultsScreen extends MenuScreen<'results'> {
  protected override noticeTop = BELOW_PLATES;
  protected override readonly staysCurrent = false;
  private readonly greeted = new WeakSet<Session>();
  private moments!: LastMoments;
  private showOutcome!: (milliseconds: number, shown: boolean) => void;

  constructor(app: App) {
    super('results', app);
  }

  protected build(): Menu {
    const { session } = this.place;
    this.app.sound.music(undefined);
    if (!this.greeted.has(session)) this.greet(session);
    const [card, outcome, trial] = [this.card(session), this.outcome(session), trialOf(session.options)];
    this.moments = addLastMoments(this, createStepClock(), session);
    this.showOutcome = addOutcome(this, outcome);
    const rows = this.rows(session);
    const medals = outcome.medals.map(({ name }) => t('results.newMedalNamed', { name }));
    // A first par leads on to the next trial. After that, the same one is offered first.
    const isFirstPar = trial && outcome.par && !trialStanding(session.before, trial).par;
    return {
      name: sentences(t('results.heading'), wordsOf(card), ...medals),
      layout: addScorecard(this, card),
      rows: () => rows,
      first: isFirstPar ? 'results.next' : undefined,
    };
  }

  protected override open(): void {
    super.open();
    this.draw(0);
  }

  override touch(touch: Touch): void {
    if (touch.phase === 'down' && touch.y < SCORECARD.y && this.moments.hasContact)
      this.act('move', () => this.setCursor(this.isCloseUp() ? 'results.retry' : 'results.closeUp'));
    else super.touch(touch);
  }

  override restart(): void {
    retry(this.app, this.place.session);
  }

  protected override frame(milliseconds: number): void {
    super.frame(milliseconds);
    this.draw(milliseconds);
  }

  private draw(milliseconds: number): void {
    this.moments.frame(milliseconds, this.isCloseUp());
    this.showOutcome(milliseconds, !this.isCloseUp());
  }

  private isCloseUp(): boolean {
    return this.chosenId() === 'results.closeUp';
  }

  /** What happens once for each run, and not on coming back to its results. */
  private greet(session: Session): void {
    const { app } = this;
    const { run, race } = session;
    const [par, blocked] = [parOf(session), app.store.blocked()];
    this.greeted.add(session);
    // The medals have their own place here.
    withdraw(app, session.medals.map(medalLineOf));
    if (blocked) notify(app, t(`save.${blocked}`));
    if (session.tooLong) notify(app, t('run.tooLong'));
    if (par) app.sound.cue(par);
    else if (race?.rival.who === 'rival')
      app.sound.jingle(
        ['won', 'wonByFinish'].includes(outcomeOf(session, race.rival)) ? 'race-won' : 'race-lost',
      );
    else if (isNewBest(session)) app.sound.jingle('record');
    else if (run.over && !isFinish(session)) app.sound.jingle('loss');
  }

  private card(session: Session): Scorecard {
    const { run, daily } = session;
    const save = this.app.store.get();
    const count = daily && !daily.late ? streakOf(save, today()) : 0;
    const marks = [...attemptMarksOf(session), ...(count > 0 ? [t('daily.streak', { count })] : [])];
    return {
      place: placeOf(session),
      marks: marks.join(' · '),
      score: run.score,
      best: isNewBest(session),
      standing: standingLineOf(session, save),
      counts: countsFor(session),
      verdict: verdictOf(session),
      advice: adviceOf(session),
    };
  }

  private outcome(session: Session): Outcome {
    return {
      medals: session.medals.map(({ id }) => ({ id, name: t(`medal.${id}.name`) })),
      par: parOf(session),
    };
  }

  /** The close-up is last, so that one press of Up reaches it. */
  private rows(session: Session): Row[] {
    const { app } = this;
    const { options } = session;
    const trial = isFinish(session) && trialOf(options);
    const next = trial && nextTrial(app.store.get(), trial);
    const pair = pairOfSession(session);
    const reel = { ...session, racer: pair.subject };
    const noReplay = pair.subject.replay ? undefined : t('run.tooLong');
    /** The results have no line for notes, so a dim row gives its reason as a notice. */
    const unless = (reason: string | undefined, key: Key, choose: () => void): Row =>
      reason ? row(key, () => notify(app, reason), { dim: true, note: reason }) : row(key, choose);
    return [
      row('results.retry', () => this.restart()),
      row('share.run', () => shareSession(app, session)),
      next
        ? row('results.next', () => startRun(app, { options: trialOptions(next) }))
        : row('title.heading', () => this.go('title')),
      unless(noReplay ?? whyNoDebrief(options, pair.subject), 'debrief.heading', () => debrief(app, pair)),
      unless(noReplay, 'course.watch', () =>
        pair.rival ? watch(app, pair) : this.go({ screen: 'watch', reel }),
      ),
      unless(noReplay, 'clip.heading', () => makeClip(this.game, app, reel)),
      row('board.heading', isRanked(options) && (() => this.go({ screen: 'board', options }))),
      ...(this.moments.hasContact ? [row('results.closeUp', this.moments.rewind, { value: '↑' })] : []),
    ];
  }
}
