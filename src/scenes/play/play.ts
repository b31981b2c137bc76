/** A run being played: counts in, then drives the run by the player's buttons. */

import type { App } from '../../app/app.ts';
import { createFeedback } from '../../app/feedback.ts';
import { showResults } from '../../app/launch.ts';
import { open } from '../../app/navigation.ts';
import { rivalLineOf } from '../../app/race-words.ts';
import { attemptMarksOf, courseName, placeOf } from '../../app/run-words.ts';
import { followStep } from '../../app/session.ts';
import { Button, type Control } from '../../game/buttons.ts';
import { createDriver } from '../../game/driver.ts';
import type { Stage } from '../../game/run.ts';
import { createStepClock } from '../../handheld/clock.ts';
import { isNewTo } from '../../progress/next.ts';
import { addCountIn } from '../../views/count-in.ts';
import { withFireNamed } from '../../views/look.ts';
import { createPlayback, type Playback } from '../../views/playback.ts';
import { focusOf, type RunView } from '../../views/run-view.ts';
import { sentences, t } from '../../words/index.ts';
import { LONGEST_FRAME, Screen } from '../screen.ts';
import { runSceneOf } from './run.ts';

/** The words of a count-in, the milliseconds for each, and the sentences under them. */
export interface CountIn {
  readonly words: readonly string[];
  readonly beat: number;
  readonly lines: readonly string[];
}

const RESUME: CountIn = { words: ['3', '2', '1'], beat: 400, lines: [] };

/** Milliseconds of a first count-in: bare, with a daily or a ghost to name, and with the controls to read as well. */
const READY = { bare: 600, named: 1200, controls: 3500 } as const;

/** Milliseconds for which a lost run stays on screen. */
const AFTERMATH = 350;

/** Whether a touch on the screen is Fire. */
export const TAP_FIRES: Record<Stage, boolean> = { comets: true, ridge: false };

export class PlayScreen extends Screen<'play'> {
  protected view!: RunView;
  private playback!: Playback;
  private count = RESUME;
  private showCount!: (word: string) => void;
  /** Milliseconds since the screen opened, and since the run ended. */
  private elapsed = { open: 0, over: 0 };
  /** Fire, for as long as the press that opened this screen is held. It is not meant for the run. */
  private stale = 0;

  constructor(app: App, key = 'play') {
    super(key, app);
  }

  protected open(): void {
    const { app } = this;
    const { handheld } = app;
    const { session } = this.place;
    const { run, tape, race } = session;
    const driver = createDriver(run, () => handheld.sample() & ~this.stale, { tape, ghost: race?.ghost });
    const feedback = createFeedback(app, session);
    this.view = runSceneOf(this.game).view;
    this.playback = createPlayback(createStepClock(), driver, this.view, (events) => {
      followStep(app, session, events);
      feedback(events);
      if (run.over) app.guard.changed('ended');
    });
    this.count = run.steps === 0 ? this.opening() : RESUME;
    const panel = this.view.addPanelLayer();
    this.onClose(panel.destroy);
    this.showCount = addCountIn(panel, focusOf(run).y, this.count.lines);
    this.elapsed = { open: 0, over: 0 };
    this.stale = Button.Fire;
    handheld.forgetPresses();
    handheld.setTapFires(TAP_FIRES[run.stage]);
    app.sound.cue(this.counted() ? 'count' : 'restart');
    const lines = this.count.lines.filter((line) => !placeOf(session).includes(line));
    this.say(sentences(placeOf(session), ...attemptMarksOf(session), ...lines, t('play.getReady')));
    this.frame(0);
  }

  /** The count-in of a run that has not begun. It names a daily and the ghost, and tells a newcomer who races one the controls. */
  protected opening(): CountIn {
    const { session } = this.place;
    const { run, before, plan, daily } = session;
    const [words, rival] = [[t('play.ready')], rivalLineOf(session)];
    const lines = [daily && courseName(run, daily.day), rival].filter((line) => line !== undefined);
    if (!rival || plan.again || !isNewTo(before, run.stage))
      return { words, beat: lines.length > 0 ? READY.named : READY.bare, lines };
    const controls = t(`controls.${run.stage}.${run.mode === 'classic' ? 'classic' : 'arcade'}`);
    return { words, beat: READY.controls, lines: [...lines, withFireNamed(controls)] };
  }

  /** A button and what it does, for when there is nothing else to say. */
  protected hint(): string {
    return '';
  }

  protected override offerNotice(text: string): boolean {
    const { over } = this.place.session.run;
    super.offerNotice(over ? text : '');
    return this.view.tell({ notice: over ? '' : text, hint: this.hint() }) || over;
  }

  /** Called each frame once the run is over. */
  protected after(milliseconds: number): void {
    if (milliseconds >= AFTERMATH) showResults(this.app, this.place.session);
  }

  press(control: Control): void {
    if (control === 'start' || control === 'back') this.interrupt();
  }

  override interrupt(): void {
    const { session } = this.place;
    if (session.run.over) return;
    this.app.sound.cue('pause');
    open(this.app, { screen: 'pause', session });
  }

  protected override frame(milliseconds: number): void {
    const { run } = this.place.session;
    const { handheld, sound, store, xray } = this.app;
    this.stale &= handheld.held();
    if (run.over) this.elapsed.over += milliseconds;
    if (this.counted()) this.countIn(milliseconds);
    else this.playback(milliseconds, store.get().settings.speed / 100);
    this.showCount(this.counted() ?? '');
    this.view.hush(this.counted() !== undefined);
    this.view.draw(xray);
    sound.follow(run);
    if (run.over) this.after(this.elapsed.over);
  }

  /** Back has just ended a pause, and another press of it is not meant to end the run. */
  protected isResuming(): boolean {
    return this.count === RESUME && this.counted() !== undefined;
  }

  /** The word of the count-in that is showing, if it is not over. */
  private counted(): string | undefined {
    return this.count.words[this.beats()];
  }

  private beats(): number {
    return Math.floor(this.elapsed.open / this.count.beat);
  }

  private countIn(milliseconds: number): void {
    const before = this.beats();
    this.elapsed.open += Math.min(milliseconds, LONGEST_FRAME);
    if (this.beats() === before) return;
    this.app.sound.cue(this.counted() ? 'count' : 'go');
    this.app.handheld.forgetPresses();
  }
}
