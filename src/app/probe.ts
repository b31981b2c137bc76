/** `window.nearMiss`: read-only getters for tests and bug reports. */

import type Phaser from 'phaser';
import type { App } from './app.ts';
import { shownGhost } from './session.ts';

export function exposeProbe(game: Phaser.Game, app: App): void {
  const probe = {
    get screen() {
      return app.screen;
    },
    /** The player's current or last run, never the demo's. */
    get run() {
      return app.session?.run;
    },
    /** The run being raced or watched. */
    get ghost() {
      return app.screen === 'watch' ? app.watching?.shown?.() : shownGhost(app)?.run;
    },
    get buttons() {
      return app.handheld.held();
    },
    get phaser() {
      return game;
    },
  };
  Object.defineProperty(window, 'nearMiss', { value: Object.freeze(probe), enumerable: true });
}
