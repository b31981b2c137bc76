/** A course with one life being played. It starts again with one press, at any moment, with no count-in. */

import type { App } from '../../app/app.ts';
import { nameOf } from '../../app/hints.ts';
import { retry, showResults } from '../../app/launch.ts';
import { open } from '../../app/navigation.ts';
import { verdictOf } from '../../app/race-words.ts';
import { debrief, pairOfSession } from '../../app/review.ts';
import type { Control } from '../../game/buttons.ts';
import { STEPS_PER_SECOND } from '../../game/run.ts';
import { isFinish } from '../../progress/attempt.ts';
import { trialOf } from '../../progress/trials.ts';
import { addRetryPrompt } from '../../views/retry-prompt.ts';
import { focusOf } from '../../views/run-view.ts';
import { sentences, t } from '../../words/index.ts';
import { adviceWords, trialIdea, trialName } from '../../words/rules.ts';
import type { Touch } from '../screen.ts';
import { type CountIn, PlayScreen } from './play.ts';

/** Milliseconds for which the course's name is shown at least, and a finish before its results. */
const SHOWN = { name: 1500, finish: 900 } as const;

/** In a trial's first steps Back pauses, so that two presses of it always lead out. */
const JUST_BEGUN = STEPS_PER_SECOND / 2;

/** Steps for which the way to restart is shown. */
const HINT_STEPS = 3 * STEPS_PER_SECOND;

export class TrialScreen extends PlayScreen {
  private showPrompt?: ReturnType<typeof addRetryPrompt>;

  constructor(app: App) {
    super(app, 'trial');
  }

  protected override open(): void {
    this.showPrompt = undefined;
    super.open();
  }

  /** Only the first of several tries in a row is counted in, with the course's name and idea. */
  protected override opening(): CountIn {
    const { options, plan } = this.place.session;
    const [usual, trial] = [super.opening(), trialOf(options)];
    if (plan.again) return { ...usual, words: [] };
    const name = trial ? trialName(trial) : options.course?.name;
    return {
      words: name ? [name.toUpperCase()] : usual.words,
      beat: Math.max(usual.beat, SHOWN.name),
      lines: trial ? [trialIdea(trial), ...usual.lines] : usual.lines,
    };
  }

  override press(control: Control): void {
    const { session } = this.place;
    if (this.isLost()) {
      if (control === 'back') open(this.app, session.home);
      else if (control === 'fire' || control === 'start') this.restart();
      else if (control === 'right' && !this.app.guard.resting()) this.debrief();
    } else if (
      control === 'back' &&
      this.backRestarts() &&
      session.run.steps > JUST_BEGUN &&
      !this.isResuming()
    )
      this.restart();
    else super.press(control);
  }

  override touch({ phase }: Touch): void {
    if (phase === 'down' && this.isLost()) this.restart();
  }

  override restart(): void {
    if (!isFinish(this.place.session)) retry(this.app, this.place.session);
  }

  protected override hint(): string {
    const { steps, over } = this.place.session.run;
    const button = this.backRestarts() ? nameOf(this.app, 'back') : this.app.handheld.restartKey();
    return button && steps > JUST_BEGUN && steps < HINT_STEPS && !over
      ? `${button}  ${t('pause.restart')}`
      : '';
  }

  /** A loss offers another try at once. One against another player has results, from which they can be answered. */
  protected override after(milliseconds: number): void {
    const { session } = this.place;
    if (this.isLost() && session.race?.rival.who !== 'rival') this.prompt();
    else if (this.isLost()) super.after(milliseconds);
    else if (milliseconds >= SHOWN.finish) showResults(this.app, session);
  }

  private prompt(): void {
    const { app } = this;
    const { session } = this.place;
    const [fire, back] = [nameOf(app, 'fire'), nameOf(app, 'back')];
    if (!this.showPrompt) {
      const [advice, verdict] = [adviceWords(session.run) ?? t('trial.oneLife'), verdictOf(session)];
      app.results = session;
      app.handheld.setPlaying(false);
      this.showPrompt = addRetryPrompt(this, focusOf(session.run).y, advice, verdict, [
        ['→', t('debrief.heading')],
      ]);
      this.say(
        sentences(t('trial.lost'), advice, verdict, t('trial.ways', { fire, back }), t('debrief.onRight')),
      );
    }
    this.showPrompt(app.guard.resting() ? nameOf(app, 'start') : fire, back);
  }

  /** By way of the results, so that Back from it finds Retry. */
  private debrief(): void {
    const { session } = this.place;
    showResults(this.app, session);
    debrief(this.app, pairOfSession(session));
  }

  private isLost(): boolean {
    const { session } = this.place;
    return session.run.over && !isFinish(session);
  }

  /** A keyboard has R for it, and keeps Escape for the pause. */
  private backRestarts(): boolean {
    return this.app.handheld.device() !== 'keyboard';
  }
}
