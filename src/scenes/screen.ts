/** A scene that is one screen of the game. Only one is open at a time, and it hears all input. */

import Phaser from 'phaser';
import { type App, changeSettings, notify } from '../app/app.ts';
import { nameOf } from '../app/hints.ts';
import { open } from '../app/navigation.ts';
import type { Place, PlainScreen, ScreenName } from '../app/places.ts';
import type { Control } from '../game/buttons.ts';
import { SCREEN } from '../game/run.ts';
import type { Touch } from '../handheld/input/touch.ts';
import { fire } from '../views/look.ts';
import { addNotice } from '../views/notice.ts';
import { t } from '../words/index.ts';

export type { Touch };

/** Longer frames are stalls, which must not use up a count-in or a notice. */
export const LONGEST_FRAME = 100;

export abstract class Screen<Name extends ScreenName = ScreenName> extends Phaser.Scene {
  protected readonly app: App;
  /** The data that the screen was opened with. */
  protected place!: Place<Name>;
  /** Where notices appear: at the foot, in place of the hints, unless the screen has a freer place. */
  protected noticeTop: number = SCREEN;
  private showNotice?: (text: string) => void;
  private device = '';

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
    notify(this.app, t(muted ? 'sound.off' : 'sound.on'));
  }

  create(place: Place<Name>): void {
    this.place = place;
    this.showNotice = undefined;
    this.nameFire();
    this.open();
  }

  override update(_time: number, milliseconds: number): void {
    const { notices, attended, handheld } = this.app;
    if (this.device !== handheld.device()) this.nameFire();
    const isShown = this.offerNotice(notices[0]?.text ?? '');
    if (notices[0] && attended && isShown) notices[0].left -= Math.min(milliseconds, LONGEST_FRAME);
    if (notices[0] && notices[0].left <= 0) notices.shift();
    this.frame(milliseconds);
  }

  /** Returns whether the notice shows. If not, it waits for its turn. */
  protected offerNotice(text: string): boolean {
    if (text) this.showNotice ??= addNotice(this, this.noticeTop);
    this.showNotice?.(text);
    return true;
  }

  /**
   * Opens a place from which Back returns here; or another page of this screen, in its stead.
   * That closes this screen: use none of its objects afterwards.
   */
  protected go(to: Place | PlainScreen): void {
    const here: Place = this.app.place;
    const place = typeof to === 'string' ? { screen: to } : to;
    open(this.app, { back: place.screen === here.screen ? here.back : here, ...place });
  }

  protected goBack(): void {
    open(this.app, this.app.place.back ?? { screen: 'title' });
  }

  /** Calls `close` as the screen closes, for what Phaser does not destroy. */
  protected onClose(close: () => void): void {
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, close);
  }

  /** Announces what a sighted player sees, and any notice that would otherwise be talked over. */
  protected say(text: string): void {
    this.app.handheld.announce([...this.app.notices.map((notice) => notice.text), text].join(' '));
  }

  private nameFire(): void {
    this.device = this.app.handheld.device();
    fire.name = nameOf(this.app, 'fire');
  }
}
