/** Changes screen. One screen is open at a time, and the player's run is drawn under two of them. */

import type Phaser from 'phaser';
import { RUN_SCENE, runSceneOf } from '../scenes/play/run.ts';
import type { App, ScreenName } from './app.ts';
import { leaveSession } from './session.ts';

/** A trial and a lesson are played in scenes of their own. */
export function sceneKey({ screen, session }: App): string {
  const mode = session?.run.mode;
  return screen === 'play' && (mode === 'trial' || mode === 'lesson') ? mode : screen;
}

/** The screens that a link's card cannot go back to, as they do not stand still or it replaces what they show. */
const PASSING: readonly ScreenName[] = ['play', 'loading', 'challenge', 'watch'];

/** The screen to go back to from a link that arrives now. */
export function homeOf({ screen, session }: App): ScreenName {
  if (!PASSING.includes(screen)) return screen;
  return session?.ended === false ? 'pause' : 'title';
}

/** Changes screen at once, so that the very next press goes to the new one. */
export function openScreen(game: Phaser.Game, app: App, screen: ScreenName): void {
  const { handheld } = app;
  for (const scene of game.scene.getScenes(true))
    if (scene.sys.settings.key !== RUN_SCENE) game.scene.stop(scene);
  if (screen === 'title') leaveSession(app);
  app.screen = screen;
  app.updates.setSafe(screen === 'title');
  handheld.setBackLeaves(screen === 'title');
  handheld.setPlaying(screen === 'play');
  handheld.setTapFires(false);
  handheld.light(0);
  app.sound.setPaused(screen !== 'play' && app.session?.ended === false);
  runSceneOf(game).setShown(screen === 'play' || screen === 'pause');
  game.scene.start(sceneKey(app));
}
