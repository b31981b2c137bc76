/** Lists the scenes, opens the first, and passes the player's input to whichever is open. */

import Phaser from 'phaser';
import { STAGES } from '../game/run.ts';
import { type Link, readLink, wasReloaded } from '../handheld/link.ts';
import { type App, notify } from './app.ts';
import { DemoScene } from './demo.ts';
import { MENU_SCREENS } from './menus.ts';
import { PauseScreen } from './pause.ts';
import { PlayScreen } from './play.ts';
import { ResultsScreen } from './results.ts';
import { openScreen, type Screen, sceneKey } from './screen.ts';
import { beginSession, saveScore } from './session.ts';

const MENUS = [...MENU_SCREENS, PauseScreen, ResultsScreen];

function addScenes(game: Phaser.Game, app: App): void {
  // The demo comes first, to be drawn under the title.
  const scenes = [
    new DemoScene(),
    ...MENUS.map((Menu) => new Menu(app)),
    ...STAGES.map((stage) => new PlayScreen(stage, app)),
  ];
  for (const scene of scenes) game.scene.add('', scene);
}

function passInput(game: Phaser.Game, app: App): void {
  const { handheld } = app;
  const open = (): Screen => game.scene.getScene<Screen>(sceneKey(app));
  game.events.on(Phaser.Core.Events.PRE_STEP, () => handheld.poll());
  handheld.onPress((control, repeat) => {
    app.attended = true;
    open().press(control, repeat);
  });
  handheld.onPointer((touch) => {
    app.attended ||= touch.phase === 'down';
    open().touch(touch);
  });
  handheld.onInterrupt(() => {
    saveScore(app);
    open().interrupt();
  });
  handheld.onMute(() => open().switchSound());
}

/** Whether the link's run was under way when the page reloaded. The title then offers to continue it. */
function isInterrupted(link: Link, { store }: App): boolean {
  const [last] = store.get().unfinished;
  if (link.opens !== 'run' || link.mode !== 'arcade' || !last?.section) return false;
  return last.stage === link.stage && last.seed === (link.seed ?? last.seed) && wasReloaded();
}

function followLink(game: Phaser.Game, app: App): void {
  const asked = readLink(location.search);
  const link: Link = isInterrupted(asked, app) ? { opens: 'title' } : asked;
  if (link.opens === 'run')
    beginSession(app, {
      stage: link.stage,
      mode: link.mode === 'classic' ? 'classic' : 'arcade',
      seed: link.seed,
    });
  if (link.opens === 'title' && link.problem) notify(app, link.problem);
  openScreen(game, app, link.opens === 'run' ? 'play' : link.opens);
}

/** Call once Phaser has booted. */
export function startScenes(game: Phaser.Game, app: App): void {
  addScenes(game, app);
  followLink(game, app);
  passInput(game, app);
}
