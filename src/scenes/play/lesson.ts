/** A lesson being played: it lights and announces what the rules ask for, and leads into the first trial. */

import type { App } from '../../app/app.ts';
import { nameOf } from '../../app/hints.ts';
import { quit, startRun } from '../../app/launch.ts';
import { open } from '../../app/navigation.ts';
import type { Control } from '../../game/buttons.ts';
import { cueOf } from '../../game/index.ts';
import { trialOptions, trialsOf } from '../../progress/trials.ts';
import { onChange } from '../../views/hud.ts';
import { withFireNamed } from '../../views/look.ts';
import { t } from '../../words/index.ts';
import { cueWords } from '../../words/rules.ts';
import { PlayScreen } from './play.ts';

/** Milliseconds for which the finish is shown. */
const FINISH = 1200;

export class LessonScreen extends PlayScreen {
  private announce!: (words: string) => void;

  constructor(app: App) {
    super(app, 'lesson');
  }

  protected override open(): void {
    this.announce = onChange((words) => {
      if (words) this.say(withFireNamed(words));
    });
    super.open();
  }

  override press(control: Control): void {
    if (control === 'back' && !this.isResuming()) {
      this.app.sound.cue('back');
      quit(this.app, this.place.session);
    } else super.press(control);
  }

  protected override hint(): string {
    return `${nameOf(this.app, 'back')}  ${t('pause.skip')}`;
  }

  protected override frame(milliseconds: number): void {
    const { run } = this.place.session;
    const cue = run.steps > 0 && !run.over ? cueOf(run) : undefined;
    this.app.handheld.light(cue?.buttons ?? 0);
    this.announce(cue ? cueWords(run) : '');
    super.frame(milliseconds);
  }

  /** A lesson that was taken from a course's card leads back to it. */
  protected override after(milliseconds: number): void {
    const { run, home } = this.place.session;
    const [first] = trialsOf(run.stage);
    if (milliseconds < FINISH) return;
    if (first && home.screen !== 'course') startRun(this.app, { options: trialOptions(first) });
    else open(this.app, home);
  }
}
