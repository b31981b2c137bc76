/** What every screen shares: the device, the sound, the save, and the little that outlives a screen. */

import type { Course, Run, Stage } from '../game/index.ts';
import { createHandheld, type Handheld } from '../handheld/index.ts';
import { createInstaller, type Installer } from '../handheld/install.ts';
import { createSignal, type Signal } from '../handheld/signal.ts';
import { createStore, type Store, type Trouble } from '../handheld/store.ts';
import { type Updates, watchForUpdates } from '../handheld/updates.ts';
import { dayOf } from '../progress/daily.ts';
import { SAVE_FORMAT } from '../progress/format.ts';
import type { Save } from '../progress/save.ts';
import type { Settings } from '../progress/settings.ts';
import { createSound, type Sound } from '../sound/index.ts';
import { setLook } from '../views/look.ts';
import { language, setLanguage, t } from '../words/index.ts';
import { type LanguageCode, languageAmong } from '../words/languages.ts';
import { createGuard, type Guard } from './guard.ts';
import type { Place, ScreenName, Session } from './places.ts';

export interface App {
  readonly handheld: Handheld;
  readonly sound: Sound;
  readonly store: Store<Save>;
  readonly installer: Installer;
  readonly updates: Updates;
  readonly guard: Guard;
  /** Tells the scenes that `place` has changed. */
  readonly opened: Signal<[Place]>;
  place: Place;
  /** The stage that this tab's menus show. */
  stage: Stage;
  /** The player's current or last run, and the last that had results. */
  session?: Session;
  results?: Session;
  /** What the open screen shows to `window.nearMiss`. */
  probed: {
    readonly screen?: ScreenName;
    readonly run?: Run;
    readonly ghost?: () => Run | undefined;
    readonly course?: () => Course;
  };
  /** Goes up when the save changes behind the open screen's back: by another tab, or a restore. */
  revision: number;
  xray: boolean;
  /** The player has pressed something. Until then a notice waits, as nobody may be looking. */
  attended: boolean;
  /** The page has lost the player's attention since their last press, so play must not start by itself. */
  away: boolean;
  /** Messages over the screen, each with the milliseconds that it has left. */
  readonly notices: { readonly text: string; left: number }[];
}

type SaveTrouble = Trouble | 'boardsDropped' | (typeof SAVE_FORMAT.economies)[number][0];

export const now = (): string => new Date().toISOString();

export const today = (): string => dayOf(now());

const systemReducesMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Milliseconds in which a notice is seen, and in which it is read. */
const GLANCE = 1500;
const timeToRead = (text: string): number => GLANCE + 60 * text.length;

/** Shows and announces a message, for as long as it takes to read. One that has been seen gives way to it. */
export function notify({ notices, handheld }: App, text: string): void {
  if (notices.some((notice) => notice.text === text)) return;
  if (notices[0] && timeToRead(notices[0].text) - notices[0].left >= GLANCE) notices.shift();
  notices.push({ text, left: timeToRead(text) });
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
  document.documentElement.lang = language();
}

const languageFor = ({ language }: Settings): LanguageCode =>
  languageAmong([language, ...navigator.languages]);

/** A language that has to load is applied when it arrives. */
function followLanguage(app: App): void {
  const [before, wanted] = [language(), languageFor(app.store.get().settings)];
  setLanguage(wanted).then(
    () => {
      if (language() !== before) followSave(app);
    },
    () => notify(app, t('load.failed')),
  );
}

export function changeSettings(app: App, change: Partial<Settings>): void {
  app.store.update((save) => ({ ...save, settings: { ...save.settings, ...change } }));
  applySettings(app);
  followLanguage(app);
}

export function chooseStage(app: App, stage: Stage): void {
  app.stage = stage;
  if (app.store.get().settings.stage !== stage) changeSettings(app, { stage });
}

/** Call when the save has changed behind the open screen's back. */
export function followSave(app: App): void {
  app.revision++;
  applySettings(app);
  followLanguage(app);
}

/** Waits for the player's language. */
export async function createApp(): Promise<App> {
  // The browser may offer to install the game at any moment.
  const installer = createInstaller();
  const untold: SaveTrouble[] = [];
  let report = (trouble: SaveTrouble): unknown => untold.push(trouble);
  const store = createStore(
    () => localStorage,
    SAVE_FORMAT,
    (trouble) => report(trouble),
  );
  await setLanguage(languageFor(store.get().settings));
  const app: App = {
    handheld: createHandheld(),
    notices: [],
    store,
    sound: createSound(),
    installer,
    updates: watchForUpdates(),
    guard: createGuard(() => performance.now()),
    opened: createSignal(),
    place: { screen: 'title' },
    stage: store.get().settings.stage,
    probed: {},
    revision: 0,
    xray: false,
    attended: false,
    away: false,
  };
  report = (trouble) => notify(app, t(`save.${trouble}`));
  untold.forEach(report);
  applySettings(app);
  addEventListener('languagechange', () => followLanguage(app));
  systemReducesMotion.addEventListener('change', () => applySettings(app));
  addEventListener('storage', () => {
    store.refresh();
    followSave(app);
  });
  return app;
}
