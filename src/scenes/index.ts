/** Starts the scenes: shows the title, loads the rest, and passes the player's input and links to the open screen. */

import Phaser from 'phaser';
import { type App, notify } from '../app/app.ts';
import { linkAt } from '../app/kept-link.ts';
import { followLink, followText } from '../app/links.ts';
import { open } from '../app/navigation.ts';
import type { Place } from '../app/places.ts';
import { settleSession } from '../app/session.ts';
import { clearLink, onLink, onPaste } from '../handheld/link.ts';
import type { Link } from '../replay/index.ts';
import { t } from '../words/index.ts';
import { TitleScreen } from './menus/title.ts';
import type { Screen } from './screen.ts';

/** A trial, a made course, a lesson and a draft are played in scenes of their own. */
function sceneKey(place: Place): string {
  if (place.screen === 'editor' && place.doing) return place.doing;
  const mode = place.screen === 'play' && place.session.run.mode;
  return mode === 'trial' || mode === 'course' ? 'trial' : mode === 'lesson' ? mode : place.screen;
}

type Others = typeof import('./others.ts');

/**
 * Returns the function that does something once the other scenes have arrived: at once, or in its turn. If they do
 * not load, it is not done, the player is told, and the next call tries again.
 */
function createLoader(app: App, arrive: (others: Others) => void): (act: () => void) => void {
  let loaded = false;
  let queue: (() => void)[] | undefined;

  function finish(others: Others): void {
    const { place } = app;
    loaded = true;
    arrive(others);
    // Presses that were made on the title are not meant for a link's screen.
    if (app.place === place) for (const act of queue ?? []) act();
  }

  function fail(): void {
    queue = undefined;
    notify(app, t('load.failed'));
  }

  return (act) => {
    if (loaded) act();
    else if (queue) queue.push(act);
    else {
      queue = [act];
      import('./others.ts').then(finish, fail);
    }
  };
}

function passInput(game: Phaser.Game, app: App, whenLoaded: (act: () => void) => void): void {
  const { handheld, guard } = app;
  const screen = (): Screen => game.scene.getScene<Screen>(sceneKey(app.place));
  const attend = (): void => {
    app.attended = true;
    app.away = false;
  };
  let touchCounts = false;
  game.events.on(Phaser.Core.Events.PRE_STEP, () => handheld.poll());
  handheld.onPress((control, repeat) => {
    attend();
    whenLoaded(() => guard.admits(control, repeat) && screen().press(control, repeat));
  });
  handheld.onPointer((touch) => {
    if (touch.phase === 'down') attend();
    whenLoaded(() => {
      if (touch.phase === 'down') touchCounts = guard.admits(touch);
      if (touchCounts) screen().touch(touch);
    });
  });
  handheld.onInterrupt(() => {
    app.away = true;
    if (app.session?.ended === false) settleSession(app);
    screen().interrupt();
  });
  handheld.onMute(() => screen().switchSound());
  handheld.onRestart(() => {
    attend();
    screen().restart();
  });
}

const leadsOn = (link: Link): boolean => link.opens !== 'title' || link.problem !== undefined;

/** A link is followed once: it leaves the address, so that a reload does not play it again. */
function follow(app: App, link: Link): void {
  clearLink();
  if (leadsOn(link)) followLink(app, link);
}

/** Call once Phaser has booted. `ready` is called when the first screen is open: the title, or a link's. */
export function startScenes(game: Phaser.Game, app: App, ready: () => void): void {
  const first = linkAt(location.href, () => sessionStorage);
  let others: Others | undefined;
  const whenLoaded = createLoader(app, (arrived) => {
    others = arrived;
    others.addScenes(game, app);
    others.showBackdrops(game, app.place);
    follow(app, first);
    if (leadsOn(first)) ready();
  });
  game.scene.add('', new TitleScreen(app));
  app.opened.on((place) => {
    for (const scene of game.scene.getScenes(true)) if ('press' in scene) game.scene.stop(scene);
    others?.showBackdrops(game, place);
    game.scene.start(sceneKey(place), place);
  });
  open(app, app.place);
  whenLoaded(() => {});
  if (!leadsOn(first)) ready();
  onLink((link) => whenLoaded(() => follow(app, link)));
  onPaste((text) => whenLoaded(() => followText(app, text)));
  passInput(game, app, whenLoaded);
}
