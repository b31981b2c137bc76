/** The way into the Workshop from the rest of the game, which does not wait for its code. */

import type Phaser from 'phaser';
import { type App, notify } from '../../app/app.ts';
import { t } from '../../words/index.ts';

type Workshop = typeof import('./index.ts');

let loaded: Workshop | undefined;

/** Acts at once, or when the code has arrived, unless the player has gone elsewhere by then. */
export function withWorkshop(game: Phaser.Game, app: App, act: (workshop: Workshop) => void): void {
  const { place } = app;
  function arrive(workshop: Workshop): void {
    if (!loaded) workshop.addScenes(game, app);
    loaded = workshop;
    if (app.place === place) act(workshop);
  }
  if (loaded) act(loaded);
  else import('./index.ts').then(arrive, () => notify(app, t('load.failed')));
}
