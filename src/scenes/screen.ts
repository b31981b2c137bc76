/** A scene that is one screen of the game. Only one is open at a time, and it hears all input. */

import Phaser from 'phaser';
import type { Point } from '../collision/index.ts';
import type { Control } from '../game/buttons.ts';
import type { Plan } from '../progress/attempt.ts';
import { fire } from '../views/look.ts';
import { addNotice } from '../views/notice.ts';
import { type App, changeSettings, notify, type ScreenName } from './app.ts';
import { nameOf } from './hints.ts';
import { beginSession } from './session.ts';

/** A finger or the mouse on the screen, in game pixels. */
export interface Touch extends Point {
  readonly phase: 'down' | 'move' | 'up' | 'cancel';
}

/** Longer frames are stalls, which must not use up a count-in or a notice. */
export const LONGEST_FRAME = 100;

/** Each stage is played in a scene of its own. */
export function sceneKey({ screen, stage }: App): string {
  return screen === 'play' ? stage : screen;
}

/** Changes screen at once, so that the very next press goes to the new one. */
export function openScreen(game: Phaser.Game, app: App, screen: ScreenName): void {
  for (const scene of game.scene.getScenes(true)) game.scene.stop(scene);
  app.screen = screen;
  app.updates.setSafe(screen === 'title');
  app.handheld.setPlaying(screen === 'play');
  app.handheld.setTapFires(false);
  app.sound.setPaused(screen !== 'play' && app.session?.ended === false);
  game.scene.start(sceneKey(app));
}

export abstract class Screen extends Phaser.Scene {
  protected readonly app: App;
  /** Where notices appear. */
  protected noticeTop = 28;
  private showNotice: (text: string) => void = () => {};

  /** Each of Phaser's `plugins` costs time in every frame, so a screen names those that it uses. */
  constructor(key: string, app: App, plugins: string[] = []) {
    super({ key, plugins });
    this.app = app;
  }

  /** Builds the screen. Phaser destroys all of it when the screen closes. */
  protected abstract open(): void;
  abstract press(control: Control, repeat: boolean): void;
  touch(_touch: Touch): void {}
  /** The page has lost the player's attention. */
  interrupt(): void {}
  protected frame(_milliseconds: number): void {}

  switchSound(): void {
    const muted = !this.app.store.get().settings.muted;
    changeSettings(this.app, { muted });
    this.app.attended = true;
    this.app.notices.length = 0;
    notify(this.app, muted ? 'Sound off' : 'Sound on');
  }

  create(): void {
    // With this on, Canvas draws each image half a pixel too large. Every position is whole already.
    this.cameras.main.roundPixels = false;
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
    beginSession(this.app, plan);
    this.go('play');
  }

  /** Announces what a sighted player sees, and any notice that would otherwise be talked over. */
  protected say(text: string): void {
    this.app.handheld.announce([...this.app.notices.map((notice) => notice.text), text].join(' '));
  }
}
