/** Making a course by playing: counts in, then hands the player's buttons to the stage until START or BACK. */

import type { App } from '../../app/app.ts';
import { nameOf } from '../../app/hints.ts';
import { open } from '../../app/navigation.ts';
import { edit, sittingOf } from '../../app/workshop/desk.ts';
import type { Performance } from '../../app/workshop/stage-editor.ts';
import { Button, type Control } from '../../game/buttons.ts';
import type { Course } from '../../game/index.ts';
import { SCREEN } from '../../game/run.ts';
import { createStepClock, type StepClock } from '../../handheld/clock.ts';
import { addCountIn } from '../../views/count-in.ts';
import { withFireNamed } from '../../views/look.ts';
import { addCaptionPlate } from '../../views/workshop/toolbar.ts';
import { sentences, t } from '../../words/index.ts';
import { LONGEST_FRAME, Screen } from '../screen.ts';

const COUNT = { words: ['3', '2', '1'], beat: 600 } as const;

export class PerformanceScreen extends Screen<'editor'> {
  private performance?: Performance<Course>;
  private clock!: StepClock;
  private draw!: () => void;
  private showCount!: (word: string) => void;
  private showHint!: ReturnType<typeof addCaptionPlate>;
  /** Milliseconds since the screen opened. */
  private elapsed = 0;
  /** Fire, for as long as the press that opened this screen is held. */
  private stale = 0;

  constructor(app: App) {
    super('performance', app);
  }

  protected open(): void {
    const { app } = this;
    const { draft } = this.place;
    const sitting = sittingOf(app, draft);
    const performance = sitting.performance ?? sitting.field.begin();
    const cue = withFireNamed(performance.cue);
    [this.performance, this.clock, this.elapsed, this.stale] = [
      performance,
      createStepClock(),
      0,
      Button.Fire,
    ];
    this.draw = performance.addView(this);
    this.showCount = addCountIn(this, 0, [cue]);
    this.showHint = addCaptionPlate(this);
    app.probed = { course: draft.course };
    app.handheld.setPlaying(true);
    app.handheld.setTapFires(performance.tapFires);
    app.sound.music(undefined);
    app.sound.cue('count');
    // A link may open at any moment, and must not cost what was played.
    this.onClose(() => this.counted() || this.finish());
    this.say(sentences(cue, this.hint(), t('play.getReady')));
    this.frame(0);
  }

  press(control: Control): void {
    if (control === 'back') this.interrupt();
    else if (control === 'start') this.end();
  }

  /** Before it has begun, there is nothing to keep. A new draft then never was. */
  override interrupt(): void {
    const { draft, back } = this.place;
    if (!this.counted()) this.end();
    else open(this.app, (draft.stored() ? back : back?.back) ?? { screen: 'workshop' });
  }

  protected override frame(milliseconds: number): void {
    const { handheld, store, sound, guard } = this.app;
    const word = this.counted();
    this.stale &= handheld.held();
    this.elapsed += Math.min(milliseconds, LONGEST_FRAME);
    if (word !== this.counted()) sound.cue(this.counted() ? 'count' : 'go');
    if (word) handheld.forgetPresses();
    const due = word ? 0 : this.clock.advance(milliseconds, store.get().settings.speed / 100);
    for (let i = 0; i < due; i++) {
      if (this.performance?.step(handheld.sample() & ~this.stale)) continue;
      this.end();
      guard.changed('ended');
      return;
    }
    this.draw();
    this.showCount(this.counted() ?? '');
    this.showHint(this.hint(), 'p', SCREEN, 2);
  }

  private hint(): string {
    return t('editor.done', { start: nameOf(this.app, 'start') });
  }

  private counted(): string | undefined {
    return COUNT.words[Math.floor(this.elapsed / COUNT.beat)];
  }

  private end(): void {
    this.finish();
    this.app.sound.cue('par');
    this.goBack();
  }

  /** After a new draft's first performance, the next thing to do is to play it. */
  private finish(): void {
    const { app, performance } = this;
    const { draft } = this.place;
    if (!performance) return;
    this.performance = undefined;
    const [sitting, isFirst] = [sittingOf(app, draft), !draft.stored()];
    edit(app, draft, performance.finish());
    draft.keep();
    if (!isFirst) return;
    sitting.field.goTo();
    sitting.cursor = 'editor.play';
  }
}
