/** The pause menu, over the run as it stands. */

import type Phaser from 'phaser';
import { SCREEN } from '../game/run.ts';
import type { Role } from '../game/shapes.ts';
import { planToRetry } from '../progress/attempt.ts';
import type { Row } from '../views/menu.ts';
import { addPanels } from '../views/page.ts';
import { addRunView, focusOf, type RunView } from '../views/run-view.ts';
import { addText } from '../views/text.ts';
import { ROLE_INKS } from '../views/xray.ts';
import type { App } from './app.ts';
import { type Menu, MenuScreen } from './menu-screen.ts';
import type { Touch } from './screen.ts';
import { endSession, saveScore, sessionOf } from './session.ts';

/** The panel keeps clear of the player, so that X-ray can be studied. */
const PANEL = { x: 8, width: 224, height: 62, high: 26, low: 161 } as const;

/** Milliseconds for which taps on the screen are ignored: in Comets they were Fire, and must not choose Quit. */
const DEAF = 400;

const KEY = { player: 'You', weapon: 'Weapon', hazard: 'Danger', bonus: 'Bonus', zone: 'Harmless' } as const;

/** Answers with the function that shows either the heading or, for X-ray, what its colours mean. */
function addHeading(scene: Phaser.Scene, top: number): (xray: boolean) => void {
  const heading = addText(scene, SCREEN / 2, top + 7, 'PAUSED', { align: 'centre', scale: 2, ink: 'q' });
  const key = (Object.keys(KEY) as Role[]).map((role, i) =>
    addText(scene, 32 + 42 * i, top + 11, KEY[role], { align: 'centre', ink: ROLE_INKS[role] }),
  );
  return (xray) => {
    heading.object.setVisible(!xray);
    for (const { object } of key) object.setVisible(xray);
  };
}

export class PauseScreen extends MenuScreen {
  private view!: RunView;
  private showHeading!: (xray: boolean) => void;
  private deafUntil = 0;

  constructor(app: App) {
    super('pause', app);
  }

  protected build(): Menu {
    const { app } = this;
    saveScore(app);
    this.cursor = 0;
    this.deafUntil = performance.now() + DEAF;
    const { run } = sessionOf(app);
    const panel = { ...PANEL, y: focusOf(run).y > SCREEN / 2 ? PANEL.high : PANEL.low };
    this.view = addRunView(this, run, { hud: true });
    this.view.hush(true);
    this.view.draw(app.xray);
    addPanels(this, [panel]);
    this.showHeading = addHeading(this, panel.y);
    this.showHeading(app.xray);
    const layout = { x: panel.x + 4, y: panel.y + 26, width: panel.width - 8, pitch: 16, columns: 3 };
    return { name: 'Paused', layout, rows: () => this.rows(), back: ['Resume', () => this.go('play')] };
  }

  override touch(touch: Touch): void {
    if (performance.now() >= this.deafUntil) super.touch(touch);
  }

  private rows(): Row[] {
    const { app } = this;
    const switchXray = (): void => {
      app.xray = !app.xray;
      this.view.draw(app.xray);
      this.showHeading(app.xray);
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
