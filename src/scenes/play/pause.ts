/** The pause menu, over the run as it stands. It asks before it ends a run that has something to lose. */

import type { App } from '../../app/app.ts';
import { sessionOf, storeSession } from '../../app/session.ts';
import { STEPS_PER_SECOND } from '../../game/run.ts';
import type { Row } from '../../views/menu.ts';
import { addPausePanel, type PausePanel } from '../../views/pause-panel.ts';
import { focusOf } from '../../views/run-view.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';
import type { Touch } from '../screen.ts';
import { runSceneOf } from './run.ts';

/** Milliseconds for which taps on the screen are ignored: in Comets they were Fire, and must not choose a row. */
const DEAF = 400;

/** With no score, a run has nothing to lose for this many steps. */
const NOTHING_YET = 3 * STEPS_PER_SECOND;

interface Question {
  readonly verb: 'restart' | 'quit';
  readonly act: () => void;
}

export class PauseScreen extends MenuScreen {
  private panel!: PausePanel;
  private question?: Question;
  private deafUntil = 0;

  constructor(app: App) {
    super('pause', app);
  }

  protected build(): Menu {
    const { app } = this;
    storeSession(app);
    this.cursor = 0;
    this.question = undefined;
    this.deafUntil = performance.now() + DEAF;
    this.panel = addPausePanel(this, focusOf(sessionOf(app).run).y);
    const back = (): Menu['back'] =>
      this.question ? ['No', () => this.dismiss()] : ['Resume', () => this.go('play')];
    return {
      name: 'Paused',
      layout: this.panel.layout,
      rows: () => this.rows(),
      get back() {
        return back();
      },
    };
  }

  override touch(touch: Touch): void {
    if (performance.now() >= this.deafUntil) super.touch(touch);
  }

  override restart(): void {
    if (sessionOf(this.app).run.mode === 'trial') this.retry();
  }

  protected override redraw(): string {
    const { view } = runSceneOf(this.game);
    const asked = this.question && `${this.question.verb} this run?`;
    view.hush(true);
    view.draw(this.app.xray);
    this.panel.show(asked?.toUpperCase() ?? 'PAUSED', this.app.xray && !asked);
    return asked ? `${super.redraw()}. Really ${asked}` : super.redraw();
  }

  private rows(): Row[] {
    const { app, question } = this;
    if (question) {
      const [no, yes] = this.panel.answers;
      return [
        { label: 'No, go back', box: no, choose: () => this.dismiss() },
        { label: `Yes, ${question.verb}`, box: yes, choose: question.act },
      ];
    }
    const switchXray = (): void => {
      app.xray = !app.xray;
    };
    const isLesson = sessionOf(app).run.mode === 'lesson';
    return [
      { label: 'Resume', choose: () => this.go('play') },
      { label: 'Restart', choose: () => this.ask('restart', () => this.retry()) },
      { label: 'X-ray', value: app.xray ? 'On' : 'Off', choose: switchXray },
      { label: 'Settings', choose: () => this.go('settings') },
      { label: isLesson ? 'Skip' : 'Quit', choose: () => this.ask('quit', () => this.quit()) },
    ];
  }

  private ask(verb: Question['verb'], act: () => void): void {
    const { mode, score, steps } = sessionOf(this.app).run;
    const isLong = mode === 'arcade' || mode === 'classic';
    if (isLong && (score > 0 || steps >= NOTHING_YET)) {
      this.question = { verb, act };
      this.cursor = 0;
      // The second tap of a double tap must not land on Yes.
      this.deafUntil = performance.now() + DEAF;
    } else act();
  }

  private dismiss(): void {
    this.question = undefined;
    this.cursor = 0;
  }
}
