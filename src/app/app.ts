/** What every screen shares: the device, the sound, the save, and the little that outlives a screen. */

import type { Driver, Listener } from '../game/driver.ts';
import type { Run, RunOptions, Stage } from '../game/index.ts';
import type { Recorded } from '../game/tape.ts';
import { createHandheld, type Handheld } from '../handheld/index.ts';
import { createInstaller } from '../handheld/install.ts';
import { createStore, type Store, TROUBLE } from '../handheld/store.ts';
import { watchForUpdates } from '../handheld/updates.ts';
import type { Attempt } from '../progress/attempt.ts';
import { SAVE_FORMAT } from '../progress/format.ts';
import type { Rival } from '../progress/plan.ts';
import type { Save } from '../progress/save.ts';
import type { Settings } from '../progress/settings.ts';
import type { MenuName } from '../scenes/menu-names.ts';
import { createSound, type Sound } from '../sound/index.ts';
import { setLook } from '../views/look.ts';

export type ScreenName = MenuName | 'play' | 'pause' | 'results' | 'loading' | 'challenge' | 'watch';

export interface Race {
  readonly who: Rival['who'];
  /** The ghost's score at its end. */
  readonly score: number;
  readonly ghost: Driver;
}

export interface Session extends Attempt {
  readonly race?: Race;
  /** It was lost, finished or given up, or is left waiting in the save. */
  ended: boolean;
  /** The run's steps when it was last stored. */
  stored: number;
  storeTimer?: ReturnType<typeof setTimeout>;
}

/** A replay that has been played through, and ended on the score that it claims. */
export interface Verified extends Recorded {
  readonly text: string;
  readonly options: RunOptions;
}

/** A recording to play through unseen, a slice in each frame. */
export interface Job {
  /** What the player is told meanwhile. */
  readonly label: string;
  /** The screen that cancelling opens. */
  readonly back: ScreenName;
  readonly driver: Driver;
  readonly listener?: Listener;
  done(): void;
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
  /** What the loading screen waits for. */
  job?: Job;
  /** The run on the challenge card, and the screen that Back opens. */
  challenge?: Verified & { readonly back: ScreenName };
  /** The run on the watch screen, the screen that Back opens, and the copy of the run that is showing. */
  watching?: Recorded & { readonly back: ScreenName; shown?: () => Run };
  xray: boolean;
  /** The player has pressed something. Until then a notice waits, as nobody may be looking. */
  attended: boolean;
  /** Messages over the screen, each with the milliseconds that it has left. */
  readonly notices: { readonly text: string; left: number }[];
}

/** For what a screen is always handed before it opens. */
export function given<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error('A screen was opened with nothing to show');
  return value;
}

const systemReducesMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Shows and announces a message, for as long as it takes to read. */
export function notify({ notices, handheld }: Pick<App, 'notices' | 'handheld'>, text: string): void {
  if (notices.some((notice) => notice.text === text)) return;
  notices.push({ text, left: 1500 + 60 * text.length });
  handheld.announce(text);
}

/** Takes these messages off the screen, and out of the queue. */
export function withdraw({ notices }: App, texts: readonly string[]): void {
  notices.splice(0, notices.length, ...notices.filter(({ text }) => !texts.includes(text)));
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
  const app: App = {
    ...voice,
    sound: createSound(),
    store: createStore(
      () => localStorage,
      SAVE_FORMAT,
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
