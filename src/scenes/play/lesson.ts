/** A lesson being played: it lights and announces what the rules ask for, and leads into the first trial. */

import type { App } from '../../app/app.ts';
import { nameOf } from '../../app/hints.ts';
import type { Control } from '../../game/buttons.ts';
import { cueOf } from '../../game/index.ts';
import { planOfTrial } from '../../progress/plan.ts';
import { trialsOf } from '../../progress/trials.ts';
import { onChange } from '../../views/hud.ts';
import { withFireNamed } from '../../views/look.ts';
import { addCornerHint } from '../../views/play-prompts.ts';
import { cueWords } from '../../words/rules.ts';
import { PlayScreen } from './play.ts';

/** Milliseconds for which the finish is shown. */
const FINISH = 1200;

export class LessonScreen extends PlayScreen {
  private showHint!: (button: string, action: string) => void;
  private light!: (buttons: number) => void;
  private announce!: (words: string) => void;

  constructor(app: App) {
    super(app, 'lesson');
  }

  protected override open(): void {
    this.showHint = addCornerHint(this);
    this.light = onChange((buttons) => this.app.handheld.light(buttons));
    this.announce = onChange((words) => {
      if (words) this.say(withFireNamed(words));
    });
    super.open();
  }

  override press(control: Control): void {
    if (control === 'back') {
      this.app.sound.cue('back');
      this.quit();
    } else super.press(control);
  }

  protected override frame(milliseconds: number): void {
    const { run } = this.session;
    const cue = run.steps > 0 && !run.over ? cueOf(run) : undefined;
    this.showHint(nameOf(this.app, 'back'), 'Skip');
    this.light(cue?.buttons ?? 0);
    this.announce(cue ? cueWords(run) : '');
    super.frame(milliseconds);
  }

  protected override after(milliseconds: number): void {
    const [first] = trialsOf(this.session.run.stage);
    if (milliseconds < FINISH) return;
    if (first) this.play(planOfTrial(first));
    else this.go('stages');
  }
}
