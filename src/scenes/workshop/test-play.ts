/** A draft being played from its editor, off the records. A finish from the start at full speed is its proof. */

import { type App, withdraw } from '../../app/app.ts';
import { nameOf } from '../../app/hints.ts';
import { remark, sittingOf } from '../../app/workshop/desk.ts';
import { optionsOf } from '../../app/workshop/open-draft.ts';
import type { Control } from '../../game/buttons.ts';
import { createRun } from '../../game/index.ts';
import { STEPS_PER_SECOND } from '../../game/run.ts';
import { isFinish } from '../../progress/attempt.ts';
import { t } from '../../words/index.ts';
import { adviceWords } from '../../words/rules.ts';
import { UnscoredScreen } from '../play/unscored.ts';

/** Milliseconds of stillness before the first step, and for which a crash and a finish stay on screen. */
const HOLD = { start: 150, crash: 350, finish: 700 } as const;

/** Steps for which the way back is shown. */
const HINT_STEPS = 3 * STEPS_PER_SECOND;

export class TestPlayScreen extends UnscoredScreen<'editor'> {
  constructor(app: App) {
    super('test-play', app);
  }

  protected open(): void {
    const { draft } = this.place;
    const run = sittingOf(this.app, draft).testRun ?? createRun(optionsOf(draft.course()));
    this.app.probed = { course: draft.course };
    this.onClose(() => this.judge());
    this.takeOver({ run, wait: HOLD.start });
  }

  press(control: Control): void {
    if (control === 'start' || control === 'back') this.goBack();
  }

  protected hint(): string {
    const isEarly = this.played.tape.buttons.length < HINT_STEPS;
    return isEarly ? t('editor.edit', { start: nameOf(this.app, 'start') }) : '';
  }

  protected after(milliseconds: number): void {
    if (milliseconds >= (isFinish(this.played) ? HOLD.finish : HOLD.crash)) this.goBack();
  }

  /** After any finish, Share is the next thing to press: to send the proof, or to make one. */
  private judge(): void {
    const { app, played: test } = this;
    const { draft } = this.place;
    const sitting = sittingOf(app, draft);
    const verdict = draft.judge(test, this.speed);
    const advice = test.run.over ? adviceWords(test.run) : undefined;
    withdraw(app, [t('editor.prove')]);
    sitting.lastTest = test;
    if (verdict !== 'unfinished') sitting.cursor = 'editor.share';
    if (verdict === 'proved') app.sound.cue('gold');
    else if (verdict === 'slowed' || verdict === 'tooLong')
      remark(app, sitting, t(`editor.${verdict}`), true);
    else if (verdict === 'unfinished' && advice) remark(app, sitting, advice);
  }
}
