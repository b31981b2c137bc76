/** `window.nearMiss`: read-only getters for tests and bug reports. */

import type { App } from './app.ts';
import { shownGhost } from './session.ts';

export function exposeProbe(game: object, app: App): void {
  const probe = {
    get screen() {
      return app.probed.screen ?? app.place.screen;
    },
    /** The player's current or last run, never the demo's. */
    get run() {
      return app.probed.run ?? app.session?.run;
    },
    /** The run being raced or watched. */
    get ghost() {
      return app.probed.ghost ? app.probed.ghost() : shownGhost(app)?.run;
    },
    /** The draft in the editor. */
    get course() {
      return app.probed.course?.();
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
