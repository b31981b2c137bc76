/** Try it from here: the player takes over a recorded run at some step, and one press starts that again. */

import type { App } from '../../app/app.ts';
import { nameOf } from '../../app/hints.ts';
import { open } from '../../app/navigation.ts';
import { rivalName } from '../../app/review.ts';
import type { Control } from '../../game/buttons.ts';
import { seek } from '../../game/driver.ts';
import { isFinish } from '../../progress/attempt.ts';
import { addCountIn } from '../../views/count-in.ts';
import { addRetryPrompt } from '../../views/retry-prompt.ts';
import { focusOf } from '../../views/run-view.ts';
import { sentences, t } from '../../words/index.ts';
import { adviceWords } from '../../words/rules.ts';
import type { Touch } from '../screen.ts';
import { UnscoredScreen } from './unscored.ts';

/** Milliseconds of stillness before the first try, in which to see how things stand, and before each further one. */
const WAIT = { first: 1200, again: 200 } as const;

export class TryScreen extends UnscoredScreen<'try'> {
  private showCount?: (word: string) => void;
  private showPrompt?: ReturnType<typeof addRetryPrompt>;

  constructor(app: App) {
    super('try', app);
  }

  protected open(): void {
    const { reel, rival, from = 0, lag = 0, again } = this.place;
    const { run } = seek(reel.tape, from);
    const ghost = rival && seek(rival.tape, from + lag);
    [this.showCount, this.showPrompt] = [undefined, undefined];
    this.takeOver({
      run,
      ghost,
      wait: again ? WAIT.again : WAIT.first,
      tag: t('mark.practice').toUpperCase(),
      review: true,
    });
    if (rival) this.view.setGhost(ghost?.run, rivalName(reel, rival));
    if (!again) this.showCount = addCountIn(this.view.addPanelLayer(), focusOf(run).y, [t('try.offRecords')]);
  }

  press(control: Control): void {
    if (control === 'back') this.goBack();
    else if (control === 'start' || (control === 'fire' && this.played.run.over)) this.restart();
  }

  override touch({ phase }: Touch): void {
    if (phase === 'down' && this.played.run.over) this.restart();
  }

  override restart(): void {
    open(this.app, { ...this.place, again: true });
  }

  protected hint(): string {
    const [start, back] = [nameOf(this.app, 'start'), nameOf(this.app, 'back')];
    return this.played.run.over ? '' : t('try.hint', { start, back });
  }

  protected override frame(milliseconds: number): void {
    const isCounting = this.showCount !== undefined && this.wait > 0;
    this.showCount?.(isCounting ? t('play.ready') : '');
    this.view.hush(isCounting);
    super.frame(milliseconds);
  }

  protected after(): void {
    const { app, played } = this;
    const [fire, back] = [nameOf(app, 'fire'), nameOf(app, 'back')];
    if (!this.showPrompt) {
      const { run } = played;
      const line = (!isFinish(played) && adviceWords(run)) || t('try.finished', { score: run.score });
      app.handheld.setPlaying(false);
      this.showPrompt = addRetryPrompt(this, focusOf(run).y, line);
      this.say(sentences(line, t('trial.ways', { fire, back })));
    }
    this.showPrompt(app.guard.resting() ? nameOf(app, 'start') : fire, back);
  }
}
