/** Holds the view of the player's run under the play and pause screens, so that a pause changes nothing in it. */

import Phaser from 'phaser';
import type { App } from '../../app/app.ts';
import type { Session } from '../../app/places.ts';
import { ghostLabel } from '../../app/race-words.ts';
import { shownGhost } from '../../app/session.ts';
import { isPractice } from '../../progress/plan.ts';
import { addRunView, type RunView } from '../../views/run-view.ts';
import { language, t } from '../../words/index.ts';

const KEY = 'run';

export class RunScene extends Phaser.Scene {
  view!: RunView;
  private readonly app: App;
  /** The session that `view` draws, and the language of its words. */
  private drawn?: { readonly session: Session; readonly language: string };

  constructor(app: App) {
    super({ key: KEY, plugins: [] });
    this.app = app;
  }

  create(session: Session): void {
    this.drawn = { session, language: language() };
    const tag = isPractice(session.plan) ? t('mark.practice').toUpperCase() : undefined;
    this.view = addRunView(this, session.run, { hud: true, tag });
  }

  /** With no session it sleeps. Only a new one gets a new view. */
  show(session: Session | undefined): void {
    if (!session) {
      if (this.sys.isActive()) this.sys.sleep();
      return;
    }
    if (this.drawn?.session !== session || this.drawn.language !== language())
      this.game.scene.start(KEY, session);
    else if (this.sys.isSleeping()) this.sys.wake();
    this.view.setGhost(shownGhost(this.app)?.run, ghostLabel(session));
  }
}

export function runSceneOf(game: Phaser.Game): RunScene {
  return game.scene.getScene<RunScene>(KEY);
}
