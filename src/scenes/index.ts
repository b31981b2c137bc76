/** Lists the scenes, opens the first, and passes the player's input and links to whichever is open. */

import Phaser from 'phaser';
import type { App } from '../app/app.ts';
import { linkAt } from '../app/kept-link.ts';
import { followLink } from '../app/launch.ts';
import { sceneKey } from '../app/navigation.ts';
import { storeSession } from '../app/session.ts';
import { clearLink, type Link, onLink } from '../handheld/link.ts';
import { ChallengeScreen } from './menus/challenge.ts';
import { MENU_SCREENS } from './menus.ts';
import { DemoScene } from './play/demo.ts';
import { LessonScreen } from './play/lesson.ts';
import { LoadingScreen } from './play/loading.ts';
import { PauseScreen } from './play/pause.ts';
import { PlayScreen } from './play/play.ts';
import { ResultsScreen } from './play/results.ts';
import { RunScene } from './play/run.ts';
import { TrialScreen } from './play/trial.ts';
import { WatchScreen } from './play/watch.ts';
import type { Screen } from './screen.ts';

const RUN_SCREENS = [
  PlayScreen,
  TrialScreen,
  LessonScreen,
  PauseScreen,
  ResultsScreen,
  LoadingScreen,
  ChallengeScreen,
  WatchScreen,
];

function addScenes(game: Phaser.Game, app: App): void {
  // The demo and the player's run come first, to be drawn under the screens.
  const screens = [...MENU_SCREENS, ...RUN_SCREENS].map((Each) => new Each(app));
  for (const scene of [new DemoScene(), new RunScene(app), ...screens]) game.scene.add('', scene);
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
    storeSession(app);
    open().interrupt();
  });
  handheld.onMute(() => open().switchSound());
  handheld.onRestart(() => open().restart());
}

/** Each link is followed once: it leaves the address, so that a reload does not play it again. */
function passLinks(game: Phaser.Game, app: App): void {
  const follow = (link: Link): void => {
    clearLink();
    followLink(game, app, link);
  };
  follow(linkAt(location.href, () => sessionStorage));
  onLink(follow);
}

/** Call once Phaser has booted. */
export function startScenes(game: Phaser.Game, app: App): void {
  addScenes(game, app);
  passLinks(game, app);
  passInput(game, app);
}
