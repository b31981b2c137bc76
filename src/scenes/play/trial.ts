/** A trial being played. It starts again with one press, at any moment, with no results and no count-in. */

import type { App } from '../../app/app.ts';
import { nameOf } from '../../app/hints.ts';
import type { Control } from '../../game/buttons.ts';
import { STEPS_PER_SECOND } from '../../game/run.ts';
import { trialOf } from '../../progress/plan.ts';
import { addCornerHint, addRetryPrompt } from '../../views/play-prompts.ts';
import { focusOf } from '../../views/run-view.ts';
import { t } from '../../words/index.ts';
import { adviceWords, trialIdea, trialName } from '../../words/rules.ts';
import type { Touch } from '../screen.ts';
import { type CountIn, PlayScreen } from './play.ts';

/** Milliseconds for which a loss is shown before a press takes effect, and a finish before its results. */
const SHOWN = { loss: 200, finish: 900 } as const;

/** In a trial's first steps Back pauses, so that two presses of it always lead out. */
const JUST_BEGUN = STEPS_PER_SECOND / 2;

/** Steps for which the way to restart is shown. */
const HINT_STEPS = 3 * STEPS_PER_SECOND;

export class TrialScreen extends PlayScreen {
  private retryAsked = false;
  private prompted = false;
  private showHint!: (button: string, action: string) => void;

  constructor(app: App) {
    super(app, 'trial');
  }

  protected override open(): void {
    this.retryAsked = false;
    this.prompted = false;
    this.showHint = addCornerHint(this);
    super.open();
  }

  /** Only the first of several tries in a row is counted in, with the trial's name and idea. */
  protected override opening(): CountIn {
    const trial = trialOf(this.session.options);
    const again = this.session.plan.again || !trial;
    return again
      ? { words: [], beat: 1 }
      : { words: [trialName(trial).toUpperCase()], beat: 1500, line: trialIdea(trial) };
  }

  override press(control: Control): void {
    if (this.isLost()) {
      if (control === 'back') this.go('trials');
      else this.retryAsked ||= control === 'fire' || control === 'start';
    } else if (control === 'back' && this.backRestarts() && this.session.run.steps > JUST_BEGUN)
      this.restart();
    else super.press(control);
  }

  override touch({ phase }: Touch): void {
    this.retryAsked ||= phase === 'down' && this.isLost();
  }

  override restart(): void {
    if (this.isLost() || !this.session.run.over) this.retry();
  }

  protected override frame(milliseconds: number): void {
    const { steps, over } = this.session.run;
    const button = this.backRestarts() ? nameOf(this.app, 'back') : 'R';
    this.showHint(button, steps > JUST_BEGUN && steps < HINT_STEPS && !over ? 'Restart' : '');
    super.frame(milliseconds);
  }

  protected override after(milliseconds: number): void {
    if (!this.isLost()) {
      if (milliseconds >= SHOWN.finish) this.go('results');
    } else if (this.retryAsked && milliseconds >= SHOWN.loss) this.retry();
    else if (!this.prompted) this.prompt();
  }

  private prompt(): void {
    const { run } = this.session;
    const advice = adviceWords(run) ?? t('trial.oneLife');
    const [fire, back] = [nameOf(this.app, 'fire'), nameOf(this.app, 'back')];
    this.prompted = true;
    this.app.handheld.setPlaying(false);
    addRetryPrompt(this, focusOf(run).y, advice, [fire, 'Retry'], [back, 'Trials']);
    this.say(`Lost. ${advice}. Retry with ${fire}, or go back to the trials with ${back}.`);
  }

  private isLost(): boolean {
    const { run } = this.session;
    return run.over && run.mode === 'trial' && !run.cleared;
  }

  /** A keyboard has R for it, and keeps Escape for the pause. */
  private backRestarts(): boolean {
    return this.app.handheld.device() !== 'keyboard';
  }
}
