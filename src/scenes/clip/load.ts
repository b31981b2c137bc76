/** The way to a clip from the rest of the game, which does not wait for its code. */

import type Phaser from 'phaser';
import { type App, notify } from '../../app/app.ts';
import type { Reel } from '../../app/places.ts';
import { t } from '../../words/index.ts';

/** Makes a clip round the step `moment`, or else the run's best, unless the player leaves before the code arrives. */
export function makeClip(game: Phaser.Game, app: App, reel: Reel, moment?: number): void {
  const { place } = app;
  import('./index.ts').then(
    ({ startClip }) => app.place === place && startClip(game, app, reel, moment),
    () => notify(app, t('load.failed')),
  );
}
