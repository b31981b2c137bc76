/** The score, what earned it and how it stands, under the run's last moments. */

import { type App, notify, type Session, withdraw } from '../../app/app.ts';
import { addLastMoments, type LastMoments } from '../../app/last-moments.ts';
import {
  attemptMarksOf,
  breakdownOf,
  medalLineOf,
  NO_REPLAY,
  parLineOf,
  placeOf,
  sentences,
  standingOf,
  verdictOf,
} from '../../app/run-words.ts';
import { sessionOf } from '../../app/session.ts';
import { shareRun } from '../../app/share-run.ts';
import type { Control } from '../../game/buttons.ts';
import { parWon, type Trial } from '../../game/trials.ts';
import { TROUBLE } from '../../handheld/store.ts';
import { isNewBest } from '../../progress/attempt.ts';
import { planOfTrial, trialOf } from '../../progress/plan.ts';
import { nextTrial, trialStanding } from '../../progress/trials.ts';
import { MAX_STEPS } from '../../replay/index.ts';
import type { Row } from '../../views/menu.ts';
import { addOutcome, type Outcome } from '../../views/outcome.ts';
import { addScorecard, SCORECARD, type Scorecard, wordsOf } from '../../views/scorecard.ts';
import { adviceWords } from '../../words/rules.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';
import type { Touch } from '../screen.ts';

/** Milliseconds with no press that must pass before one counts, as the thumb may still be playing. */
const QUIET = 500;

const CLOSE_UP = 'Close-up';

export class ResultsScreen extends MenuScreen {
  protected override noticeTop = 16;
  private session!: Session;
  private moments!: LastMoments;
  private showOutcome!: (milliseconds: number, shown: boolean) => void;
  private rows: Row[] = [];
  /** The time of the last press that was ignored, until the menu appears. */
  private quietSince?: number;

  constructor(app: App) {
    super('results', app);
  }

  protected build(): Menu {
    const session = sessionOf(this.app);
    const isNew = session !== this.session;
    this.session = session;
    this.app.sound.music(undefined);
    if (isNew) this.greet();
    const trial = trialOf(session.options);
    const [card, outcome] = [this.card(), this.outcome(trial)];
    this.moments = addLastMoments(this, session);
    this.showOutcome = addOutcome(this, outcome);
    this.rows = trial ? this.trialRows(trial) : this.runRows();
    this.draw(0);

    const medals = outcome.medals.map(({ name }) => `New medal: ${name}`);
    // The menu is not there yet to announce its first row.
    const first = isNew && this.rows[0]?.label;
    return {
      name: sentences('Results', wordsOf(card), outcome.verdict, outcome.advice, ...medals, first),
      layout: addScorecard(this, card),
      rows: () => (this.quietSince === undefined ? this.rows : []),
      back: trial ? ['Trials', () => this.go('trials')] : ['Title', () => this.go('title')],
    };
  }

  override press(control: Control, repeat: boolean): void {
    // A direction still held from the run must not move the cursor off the first row.
    if (!repeat && this.takesPress()) super.press(control, repeat);
  }

  override touch(touch: Touch): void {
    if (touch.phase === 'down' ? !this.takesPress() : this.quietSince !== undefined) return;
    if (touch.phase === 'down' && touch.y < SCORECARD.y && this.moments.hasContact) {
      this.act('move', () => {
        this.cursor = this.isCloseUp() ? 0 : this.rows.length - 1;
      });
    } else super.touch(touch);
  }

  override restart(): void {
    if (this.takesPress()) this.retry();
  }

  protected override frame(milliseconds: number): void {
    super.frame(milliseconds);
    this.showMenuIfQuiet();
    this.draw(milliseconds);
  }

  private draw(milliseconds: number): void {
    this.moments.frame(milliseconds, this.isCloseUp());
    this.showOutcome(milliseconds, !this.isCloseUp());
  }

  private isCloseUp(): boolean {
    return this.quietSince === undefined && this.rows[this.cursor]?.label === CLOSE_UP;
  }

  private showMenuIfQuiet(): void {
    if (this.quietSince === undefined || performance.now() - this.quietSince < QUIET) return;
    this.quietSince = undefined;
    this.cursor = 0;
    this.redraw();
  }

  /** A press that comes too soon starts the wait again. */
  private takesPress(): boolean {
    this.showMenuIfQuiet();
    if (this.quietSince === undefined) return true;
    this.quietSince = performance.now();
    return false;
  }

  /** What happens once for each run, and not on coming back from Watch. */
  private greet(): void {
    const { app, session } = this;
    const { run, race } = session;
    const trial = trialOf(session.options);
    const medal = trial && parWon(trial, run.score);
    const blocked = app.store.blocked();
    this.quietSince = performance.now();
    // The medals have their own place here.
    withdraw(app, session.medals.map(medalLineOf));
    if (blocked) notify(app, TROUBLE[blocked]);
    if (run.steps > MAX_STEPS) notify(app, NO_REPLAY);
    if (medal) app.sound.cue(medal);
    else if (race?.who === 'other') app.sound.jingle(run.score > race.score ? 'race-won' : 'race-lost');
    else if (isNewBest(session)) app.sound.jingle('record');
    else if (run.over && !trial) app.sound.jingle('loss');
  }

  private card(): Scorecard {
    const { session } = this;
    const { run } = session;
    return {
      place: placeOf(run),
      marks: attemptMarksOf(session).join(' · '),
      score: run.score,
      best: isNewBest(session),
      standing: standingOf(session, this.app.store.get()),
      grades: run.mode === 'classic' ? undefined : run.grades,
      breakdown: breakdownOf(run),
    };
  }

  private outcome(trial: Trial | undefined): Outcome {
    const { run, medals } = this.session;
    const advice = trial ? parLineOf(trial, run.score) : run.over ? adviceWords(run) : undefined;
    return { medals, par: trial && parWon(trial, run.score), verdict: verdictOf(this.session), advice };
  }

  private commonRows(): Row[] {
    const { app, session } = this;
    const watch = (): void => (session.run.steps > MAX_STEPS ? notify(app, NO_REPLAY) : this.watch(session));
    return [
      { label: 'Retry', choose: () => this.retry() },
      { label: 'Share', choose: () => void shareRun(app) },
      { label: 'Watch', choose: watch },
    ];
  }

  /** The close-up is last, so that one press of Up reaches it. */
  private runRows(): Row[] {
    const closeUp = this.moments.hasContact
      ? [{ label: CLOSE_UP, value: '↑', choose: this.moments.rewind }]
      : [];
    return [...this.commonRows(), { label: 'Title', choose: () => this.go('title') }, ...closeUp];
  }

  /** A first medal leads on to the next trial. After that, the same one is offered first. */
  private trialRows(trial: Trial): Row[] {
    const save = this.app.store.get();
    const { medal, aceOpen } = trialStanding(save, trial);
    const next = nextTrial(save, trial);
    const rows = this.commonRows();
    const isFirstMedal = medal && !trialStanding(this.session.before, trial).medal;
    if (next)
      rows.splice(isFirstMedal ? 0 : 1, 0, {
        label: 'Next trial',
        choose: () => this.play(planOfTrial(next)),
      });
    if (aceOpen) rows.push({ label: 'Ace run', choose: () => this.followText(trial.ace) });
    return [...rows, { label: 'Trials', choose: () => this.go('trials') }];
  }
}
