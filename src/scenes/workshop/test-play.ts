/** A draft being played from its editor, off the records. A finish from the start at full speed is its proof. */

import type { App } from '../../app/app.ts';
import { nameOf } from '../../app/hints.ts';
import { optionsOf } from '../../app/open-draft.ts';
import { Button, type Control } from '../../game/buttons.ts';
import { createDriver } from '../../game/driver.ts';
import { createRun } from '../../game/index.ts';
import { STEPS_PER_SECOND } from '../../game/run.ts';
import { createTape, type Recorded } from '../../game/tape.ts';
import { createStepClock } from '../../handheld/clock.ts';
import { isFinish } from '../../progress/attempt.ts';
import type { Speed } from '../../replay/index.ts';
import { createPlayback, type Playback } from '../../views/playback.ts';
import { addRunView, type RunView } from '../../views/run-view.ts';
import { t } from '../../words/index.ts';
import { adviceWords } from '../../words/rules.ts';
import { TAP_FIRES } from '../play/play.ts';
import { LONGEST_FRAME, Screen } from '../screen.ts';
import { remark, sittingOf } from './desk.ts';

/** Milliseconds of stillness before the first step, and for which a crash and a finish stay on screen. */
const HOLD = { start: 200, crash: 350, finish: 700 } as const;

/** Steps for which the way back is shown. */
const HINT_STEPS = 3 * STEPS_PER_SECOND;

export class TestPlayScreen extends Screen<'editor'> {
  private test!: Recorded;
  private speed: Speed = 100;
  private view!: RunView;
  private playback!: Playback;
  /** Milliseconds since the screen opened, and since the run ended. */
  private elapsed = { open: 0, over: 0 };
  /** Fire, for as long as the press that opened this screen is held. */
  private stale = 0;

  constructor(app: App) {
    super('test-play', app);
  }

  protected open(): void {
    const { handheld, sound, store, guard } = this.app;
    const { draft } = this.place;
    const run = sittingOf(this.app, draft).testRun ?? createRun(optionsOf(draft.course()));
    const tape = createTape(run);
    const driver = createDriver(run, () => handheld.sample() & ~this.stale, { tape });
    [this.test, this.speed] = [{ run, tape }, store.get().settings.speed];
    [this.elapsed, this.stale] = [{ open: 0, over: 0 }, Button.Fire];
    this.view = addRunView(this, run, { hud: true });
    this.playback = createPlayback(createStepClock(), driver, this.view, (events) => {
      sound.react(events, run);
      if (run.over) guard.changed('ended');
    });
    this.app.probed = { screen: 'play', run, course: draft.course };
    handheld.forgetPresses();
    handheld.setPlaying(true);
    handheld.setTapFires(TAP_FIRES[run.stage]);
    sound.cue('go');
    this.onClose(() => this.judge());
    this.say(t('play.getReady'));
    this.frame(0);
  }

  press(control: Control): void {
    if (control === 'start' || control === 'back') this.goBack();
  }

  override interrupt(): void {
    this.goBack();
  }

  protected override offerNotice(notice: string): boolean {
    const isEarly = this.test.tape.buttons.length < HINT_STEPS;
    return this.view.tell({
      notice,
      hint: isEarly ? t('editor.edit', { start: nameOf(this.app, 'start') }) : '',
    });
  }

  protected override frame(milliseconds: number): void {
    const { app, elapsed } = this;
    const { run } = this.test;
    this.stale &= app.handheld.held();
    elapsed.open += Math.min(milliseconds, LONGEST_FRAME);
    if (run.over) elapsed.over += milliseconds;
    if (elapsed.open >= HOLD.start) this.playback(milliseconds, this.speed / 100);
    this.view.draw(false);
    app.sound.follow(run);
    if (elapsed.over >= (isFinish(this.test) ? HOLD.finish : HOLD.crash)) this.goBack();
  }

  /** After any finish, Share is the next thing to press: to send the proof, or to make one. */
  private judge(): void {
    const { app, test } = this;
    const { draft } = this.place;
    const sitting = sittingOf(app, draft);
    const verdict = draft.judge(test, this.speed);
    const advice = test.run.over ? adviceWords(test.run) : undefined;
    sitting.lastTest = test;
    sitting.remark = undefined;
    if (verdict !== 'unfinished') sitting.cursor = 'editor.share';
    if (verdict === 'proved') app.sound.cue('gold');
    else if (verdict === 'slowed' || verdict === 'tooLong')
      remark(app, sitting, t(`editor.${verdict}`), true);
    else if (verdict === 'unfinished' && advice) remark(app, sitting, advice);
  }
}
