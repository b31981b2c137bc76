/** Holds the view of the player's run under the play and pause screens, so that a pause changes nothing in it. */

import Phaser from 'phaser';
import type { App, Session } from '../../app/app.ts';
import { sessionOf, shownGhost } from '../../app/session.ts';
import { isPractice } from '../../progress/plan.ts';
import { addRunView, type RunView } from '../../views/run-view.ts';

export const RUN_SCENE = 'run';

export class RunScene extends Phaser.Scene {
  view!: RunView;
  private readonly app: App;
  /** The session that `view` draws. */
  private drawn?: Session;

  constructor(app: App) {
    super({ key: RUN_SCENE, plugins: [] });
    this.app = app;
  }

  create(): void {
    this.drawn = sessionOf(this.app);
    const tag = isPractice(this.drawn.plan) ? 'PRACTICE' : undefined;
    this.view = addRunView(this, this.drawn.run, { hud: true, tag });
  }

  /** While hidden it sleeps. Only a new session gets a new view. */
  setShown(shown: boolean): void {
    if (!shown) {
      if (this.sys.isActive()) this.sys.sleep();
      return;
    }
    if (this.drawn !== this.app.session) this.game.scene.start(RUN_SCENE);
    else if (this.sys.isSleeping()) this.sys.wake();
    this.view.setGhost(shownGhost(this.app)?.run);
  }
}

export function runSceneOf(game: Phaser.Game): RunScene {
  return game.scene.getScene<RunScene>(RUN_SCENE);
}
