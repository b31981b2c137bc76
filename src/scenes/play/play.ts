/** A run being played: counts in, then drives the run by the player's buttons. */

import type { App, Session } from '../../app/app.ts';
import { createFeedback } from '../../app/feedback.ts';
import { createPlayback, type Playback } from '../../app/playback.ts';
import { openingOf, rivalLineOf } from '../../app/run-words.ts';
import { followStep, sessionOf } from '../../app/session.ts';
import { STAGE_FACTS } from '../../app/stage-facts.ts';
import { Button, type Control } from '../../game/buttons.ts';
import { createDriver } from '../../game/driver.ts';
import { SCREEN } from '../../game/run.ts';
import { addCountIn } from '../../views/count-in.ts';
import { focusOf, type RunView } from '../../views/run-view.ts';
import { LONGEST_FRAME, Screen } from '../screen.ts';
import { runSceneOf } from './run.ts';

/** The words of a count-in, the milliseconds for each, and a line under them. */
export interface CountIn {
  readonly words: readonly string[];
  readonly beat: number;
  readonly line?: string;
}

const READY: CountIn = { words: ['READY'], beat: 600 };
const RESUME: CountIn = { words: ['3', '2', '1'], beat: 400 };

/** Milliseconds for which a lost run stays on screen. */
const AFTERMATH = 350;

export class PlayScreen extends Screen {
  protected override noticeTop = SCREEN;
  protected session!: Session;
  protected view!: RunView;
  private playback!: Playback;
  private count = READY;
  private showCount!: (word: string, line?: string) => void;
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
    this.session = sessionOf(app);
    const { run, tape, race } = this.session;
    const driver = createDriver(run, () => handheld.sample() & ~this.stale, { tape, ghost: race?.ghost });
    const feedback = createFeedback(app);
    this.view = runSceneOf(this.game).view;
    this.playback = createPlayback(driver, this.view, (events) => {
      followStep(app, events);
      feedback(events);
    });
    this.count = run.steps === 0 ? this.opening() : RESUME;
    this.showCount = addCountIn(this, focusOf(run).y);
    this.elapsed = { open: 0, over: 0 };
    this.stale = Button.Fire;
    handheld.forgetPresses();
    handheld.setTapFires(STAGE_FACTS[run.stage].tapFires);
    app.sound.cue(this.counted() ? 'count' : 'restart');
    this.say(openingOf(this.session));
    this.frame(0);
  }

  /** The count-in of a run that has not begun. */
  protected opening(): CountIn {
    return { ...READY, line: rivalLineOf(this.session) };
  }

  /** Called each frame once the run is over. */
  protected after(milliseconds: number): void {
    if (milliseconds >= AFTERMATH) this.go('results');
  }

  press(control: Control): void {
    if (control === 'start' || control === 'back') this.interrupt();
  }

  override interrupt(): void {
    if (this.session.run.over) return;
    this.app.sound.cue('pause');
    this.go('pause');
  }

  protected override frame(milliseconds: number): void {
    const { run } = this.session;
    const { handheld, sound, store, xray } = this.app;
    this.stale &= handheld.held();
    if (run.over) this.elapsed.over += milliseconds;
    if (this.counted()) this.countIn(milliseconds);
    else this.playback(milliseconds, store.get().settings.speed / 100);
    this.showCount(this.counted() ?? '', this.count.line);
    this.view.hush(this.counted() !== undefined);
    this.view.draw(xray);
    sound.follow(run);
    if (run.over) this.after(this.elapsed.over);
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
