/** The pause menu, over the run as it stands. */

import { SCREEN } from '../game/run.ts';
import { planToRetry } from '../progress/attempt.ts';
import type { Row } from '../views/menu.ts';
import { addPanels } from '../views/page.ts';
import { addRunView, focusOf, type RunView } from '../views/run-view.ts';
import { addText } from '../views/text.ts';
import type { App } from './app.ts';
import { type Menu, MenuScreen } from './menu-screen.ts';
import { endSession, saveScore, sessionOf } from './session.ts';

/** The panel keeps clear of the player, so that X-ray can be studied. */
const PANEL = { x: 8, width: 224, height: 62, high: 26, low: 161 } as const;

export class PauseScreen extends MenuScreen {
  private view!: RunView;

  constructor(app: App) {
    super('pause', app);
  }

  protected build(): Menu {
    const { app } = this;
    saveScore(app);
    this.cursor = 0;
    const { run } = sessionOf(app);
    const panel = { ...PANEL, y: focusOf(run) > SCREEN / 2 ? PANEL.high : PANEL.low };
    this.view = addRunView(this, run, { hud: true });
    this.view.hush(true);
    this.view.draw(app.xray);
    addPanels(this, [panel]);
    addText(this, SCREEN / 2, panel.y + 7, 'PAUSED', { align: 'centre', scale: 2, ink: 'q' });
    const layout = { x: panel.x + 4, y: panel.y + 26, width: panel.width - 8, pitch: 16, columns: 3 };
    return { name: 'Paused', layout, rows: () => this.rows(), back: ['Resume', () => this.go('play')] };
  }

  private rows(): Row[] {
    const { app } = this;
    const switchXray = (): void => {
      app.xray = !app.xray;
      this.view.draw(app.xray);
    };
    const quit = (): void => {
      endSession(app);
      this.go('results');
    };
    return [
      { label: 'Resume', choose: () => this.go('play') },
      { label: 'Restart', choose: () => this.play(planToRetry(sessionOf(app))) },
      { label: 'X-ray', value: app.xray ? 'On' : 'Off', choose: switchXray },
      { label: 'Settings', choose: () => this.go('settings') },
      { label: 'Quit', choose: quit },
    ];
  }
}
