/** Play from any moment of a run. It has no session, so nothing of it can reach the save, a board or a medal. */

import type { ScreenName } from '../../app/places.ts';
import { Button } from '../../game/buttons.ts';
import { createDriver, type Driver } from '../../game/driver.ts';
import type { Run } from '../../game/index.ts';
import { createTape, type Recorded } from '../../game/tape.ts';
import { createStepClock } from '../../handheld/clock.ts';
import type { Speed } from '../../replay/index.ts';
import { createPlayback, type Playback } from '../../views/playback.ts';
import { addRunView, type RunView, type RunViewOptions } from '../../views/run-view.ts';
import { t } from '../../words/index.ts';
import { LONGEST_FRAME, Screen } from '../screen.ts';
import { TAP_FIRES } from './play.ts';

export interface Takeover extends Omit<RunViewOptions, 'hud'> {
  /** It is played on, so pass a copy. */
  readonly run: Run;
  /** Milliseconds of stillness before the first step. */
  readonly wait: number;
  readonly ghost?: Driver;
}

export abstract class UnscoredScreen<Name extends ScreenName> extends Screen<Name> {
  /** The tape begins where the player took over. */
  protected played!: Recorded;
  protected speed: Speed = 100;
  protected view!: RunView;
  /** Milliseconds of stillness that are left. */
  protected wait = 0;
  private playback!: Playback;
  private sinceOver = 0;
  /** Fire, for as long as the press that opened this screen is held. */
  private stale = 0;

  /** A button and what it does, for when there is nothing else to say. */
  protected abstract hint(): string;
  /** Called each frame once the run is over. */
  protected abstract after(milliseconds: number): void;

  /** Call from `open`. */
  protected takeOver({ run, wait, ghost, ...shown }: Takeover): void {
    const { handheld, sound, store, guard } = this.app;
    const tape = createTape(run);
    const driver = createDriver(run, () => handheld.sample() & ~this.stale, { tape, ghost });
    [this.played, this.speed] = [{ run, tape }, store.get().settings.speed];
    [this.wait, this.sinceOver, this.stale] = [wait, 0, Button.Fire];
    this.view = addRunView(this, run, { hud: true, ...shown });
    this.playback = createPlayback(createStepClock(), driver, this.view, (events) => {
      sound.react(events, run);
      if (run.over) guard.changed('ended');
    });
    this.app.probed = { ...this.app.probed, screen: 'play', run, ghost: () => ghost?.run };
    handheld.forgetPresses();
    handheld.setPlaying(true);
    handheld.setTapFires(TAP_FIRES[run.stage]);
    sound.setPaused(false);
    sound.cue('go');
    this.say(t('play.getReady'));
    this.frame(0);
  }

  override interrupt(): void {
    this.goBack();
  }

  protected override offerNotice(notice: string): boolean {
    return this.view.tell({ notice, hint: this.hint() });
  }

  protected override frame(milliseconds: number): void {
    const { handheld, sound } = this.app;
    const { run } = this.played;
    this.stale &= handheld.held();
    if (run.over) this.sinceOver += milliseconds;
    if (this.wait <= 0) this.playback(milliseconds, this.speed / 100);
    else {
      this.wait -= Math.min(milliseconds, LONGEST_FRAME);
      handheld.forgetPresses();
    }
    this.view.draw(false);
    sound.follow(run);
    if (run.over) this.after(this.sinceOver);
  }
}
