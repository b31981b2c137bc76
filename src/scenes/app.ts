/** What every screen shares: the device, the sound, the save, and the little that outlives a screen. */

import type { Stage } from '../game/index.ts';
import type { Tape } from '../game/tape.ts';
import { createHandheld, type Handheld } from '../handheld/index.ts';
import { createInstaller } from '../handheld/install.ts';
import { createStore, type Store, type Trouble } from '../handheld/storage.ts';
import { watchForUpdates } from '../handheld/updates.ts';
import type { Attempt } from '../progress/attempt.ts';
import { mergeSaves } from '../progress/records.ts';
import { EMPTY_SAVE, readSave, type Save } from '../progress/save.ts';
import type { Settings } from '../progress/settings.ts';
import { createSound, type Sound } from '../sound/index.ts';
import { setLook } from '../views/textures.ts';
import type { MenuName } from './menu-names.ts';

export type ScreenName = MenuName | 'play' | 'pause' | 'results';

export interface Session extends Attempt {
  readonly tape: Tape;
  /** It was lost or given up. */
  ended: boolean;
}

export interface App {
  readonly handheld: Handheld;
  readonly sound: Sound;
  readonly store: Store<Save>;
  readonly installer: ReturnType<typeof createInstaller>;
  readonly updates: ReturnType<typeof watchForUpdates>;
  screen: ScreenName;
  /** The stage that the menus show. */
  stage: Stage;
  /** The player's current or last run. */
  session?: Session;
  xray: boolean;
  /** The player has pressed something. Until then a notice waits, as nobody may be looking. */
  attended: boolean;
  /** Messages over the screen, each with the milliseconds that it has left. */
  readonly notices: { readonly text: string; left: number }[];
}

export const TROUBLE: Record<Trouble, string> = {
  damaged: 'Your save was damaged. It is set aside, and a new one has begun.',
  newer: 'Your save is from a newer version and is left as it is, so this one cannot save.',
  unwritable: 'The game cannot save: storage is blocked or full.',
};

const systemReducesMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Shows and announces a message, for as long as it takes to read. */
export function notify({ notices, handheld }: Pick<App, 'notices' | 'handheld'>, text: string): void {
  if (notices.some((notice) => notice.text === text)) return;
  notices.push({ text, left: 1500 + 60 * text.length });
  handheld.announce(text);
}

function applySettings({ store, handheld, sound }: App): void {
  const { settings } = store.get();
  const reducedMotion =
    settings.motion === 'system' ? systemReducesMotion.matches : settings.motion === 'reduced';
  setLook({ palette: settings.palette, reducedMotion });
  handheld.configure({ ...settings, reducedMotion });
  sound.configure(settings);
}

export function changeSettings(app: App, change: Partial<Settings>): void {
  app.store.update((save) => ({ ...save, settings: { ...save.settings, ...change } }));
  applySettings(app);
}

export function createApp(): App {
  const voice = { handheld: createHandheld(), notices: [] };
  const format = { empty: EMPTY_SAVE, read: readSave, merge: mergeSaves };
  const app: App = {
    ...voice,
    sound: createSound(),
    store: createStore(
      () => localStorage,
      format,
      (trouble) => notify(voice, TROUBLE[trouble]),
    ),
    installer: createInstaller(),
    updates: watchForUpdates(),
    screen: 'title',
    stage: 'comets',
    xray: false,
    attended: false,
  };
  applySettings(app);
  systemReducesMotion.addEventListener('change', () => applySettings(app));
  addEventListener('storage', () => {
    app.store.refresh();
    applySettings(app);
  });
  return app;
}
