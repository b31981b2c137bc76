/** A scene that is one screen of the game. Only one is open at a time, and it hears all input. */

import Phaser from 'phaser';
import { type App, changeSettings, notify, type ScreenName } from '../app/app.ts';
import { nameOf } from '../app/hints.ts';
import { followLink, startRun, withVerified } from '../app/launch.ts';
import { openScreen } from '../app/navigation.ts';
import { endSession, now, sessionOf } from '../app/session.ts';
import type { Point } from '../collision/index.ts';
import type { Control } from '../game/buttons.ts';
import type { Recorded } from '../game/tape.ts';
import { findLink } from '../handheld/link.ts';
import { dailyPlayed, planToRetry } from '../progress/attempt.ts';
import type { Plan } from '../progress/plan.ts';
import { fire } from '../views/look.ts';
import { addNotice } from '../views/notice.ts';
import { problemWords } from '../words/links.ts';

/** A finger or the mouse on the screen, in game pixels. */
export interface Touch extends Point {
  readonly phase: 'down' | 'move' | 'up' | 'cancel';
}

/** Longer frames are stalls, which must not use up a count-in or a notice. */
export const LONGEST_FRAME = 100;

export abstract class Screen extends Phaser.Scene {
  protected readonly app: App;
  /** Where notices appear. */
  protected noticeTop = 28;
  private showNotice: (text: string) => void = () => {};

  /** Each of Phaser's `plugins` costs time in every frame, and no screen uses one. */
  constructor(key: string, app: App) {
    super({ key, plugins: [] });
    this.app = app;
  }

  /** Builds the screen. Phaser destroys all of it when the screen closes. */
  protected abstract open(): void;
  abstract press(control: Control, repeat: boolean): void;
  touch(_touch: Touch): void {}
  /** The page has lost the player's attention. */
  interrupt(): void {}
  /** The restart key. */
  restart(): void {}
  protected frame(_milliseconds: number): void {}

  switchSound(): void {
    const muted = !this.app.store.get().settings.muted;
    changeSettings(this.app, { muted });
    this.app.attended = true;
    this.app.notices.length = 0;
    notify(this.app, muted ? 'Sound off' : 'Sound on');
  }

  create(): void {
    this.showNotice = addNotice(this, this.noticeTop);
    fire.name = nameOf(this.app, 'fire');
    this.open();
  }

  override update(_time: number, milliseconds: number): void {
    const { notices, attended } = this.app;
    this.showNotice(notices[0]?.text ?? '');
    if (notices[0] && attended) notices[0].left -= Math.min(milliseconds, LONGEST_FRAME);
    if (notices[0] && notices[0].left <= 0) notices.shift();
    this.frame(milliseconds);
  }

  /** Closes this screen: use none of its objects afterwards. */
  protected go(screen: ScreenName): void {
    openScreen(this.game, this.app, screen);
  }

  protected play(plan: Plan): void {
    startRun(this.game, this.app, plan);
  }

  /** Ends the player's run, and starts its course again. */
  protected retry(): void {
    const session = sessionOf(this.app);
    const plan = planToRetry(session, now());
    endSession(this.app);
    if (dailyPlayed(session) && plan.seed !== session.run.seed)
      notify(this.app, "A new day: this is today's daily.");
    this.play({ ...plan, again: true });
  }

  /** Gives up the player's run. */
  protected quit(): void {
    const { mode } = sessionOf(this.app).run;
    endSession(this.app);
    this.go(mode === 'trial' ? 'trials' : mode === 'lesson' ? 'stages' : 'results');
  }

  /** Plays a replay's course beside its ghost. A refused replay leaves this screen open, with the reason. */
  protected race(replay: string): void {
    const { game, app } = this;
    withVerified(game, app, replay, app.screen, ({ options }) => this.play({ ...options, rival: replay }));
  }

  /** Shows a replay's text, or a run that is at hand. Back returns to this screen. */
  protected watch(replay: string | Recorded): void {
    const { game, app } = this;
    const back = app.screen;
    const open = ({ run, tape }: Recorded): void => {
      app.watching = { run, tape, back };
      this.go('watch');
    };
    if (typeof replay === 'string') withVerified(game, app, replay, back, open);
    else open(replay);
  }

  /** Follows the link or the bare replay in pasted text. */
  protected followText(text: string): void {
    const link = findLink(text);
    if (link.opens === 'title')
      notify(
        this.app,
        link.problem ? problemWords(link.problem) : 'There is no Near Miss link in that text.',
      );
    else followLink(this.game, this.app, link);
  }

  /** Announces what a sighted player sees, and any notice that would otherwise be talked over. */
  protected say(text: string): void {
    this.app.handheld.announce([...this.app.notices.map((notice) => notice.text), text].join(' '));
  }
}
