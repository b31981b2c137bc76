/** The pause menu, over the run as it stands. */

import { SCREEN } from '../game/run.ts';
import { planToRetry } from '../progress/attempt.ts';
import type { Row } from '../views/menu.ts';
import { addPanels } from '../views/page.ts';
import { addRunView, type RunView } from '../views/run-view.ts';
import { addText } from '../views/text.ts';
import type { App } from './app.ts';
import { type Menu, MenuScreen } from './menu-screen.ts';
import { endSession, saveScore, sessionOf } from './session.ts';

/** Low on the screen, so that X-ray can be studied above it. */
const PANEL = { x: 28, y: 145, width: 184, height: 78 };

export class PauseScreen extends MenuScreen {
  private view!: RunView;

  constructor(app: App) {
    super('pause', app);
  }

  protected build(): Menu {
    const { app } = this;
    saveScore(app);
    this.cursor = 0;
    this.view = addRunView(this, sessionOf(app).run, { hud: true });
    this.view.draw(app.xray);
    addPanels(this, [PANEL]);
    addText(this, SCREEN / 2, PANEL.y + 7, 'PAUSED', { align: 'centre', scale: 2, ink: 'q' });
    const layout = { x: PANEL.x + 4, y: PANEL.y + 26, width: PANEL.width - 8, pitch: 16, columns: 2 };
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
