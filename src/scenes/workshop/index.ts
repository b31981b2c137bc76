/** The Workshop's scenes. This part of the script loads when the player first asks for it. */

import type Phaser from 'phaser';
import type { App } from '../../app/app.ts';
import { DiscardScreen } from './discard.ts';
import { DraftMenuScreen } from './draft-menu.ts';
import { EditorScreen } from './editor.ts';
import { WorkshopScreen } from './list.ts';
import { PerformanceScreen } from './performance.ts';
import { TestPlayScreen } from './test-play.ts';

export { remix } from '../../app/workshop/drafts.ts';

const SCREENS = [
  DiscardScreen,
  DraftMenuScreen,
  EditorScreen,
  PerformanceScreen,
  TestPlayScreen,
  WorkshopScreen,
];

export function addScenes(game: Phaser.Game, app: App): void {
  for (const Each of SCREENS) game.scene.add('', new Each(app));
}
