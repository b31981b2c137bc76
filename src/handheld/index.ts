/** The device, without Phaser: its shell, its input, its motor, and the things that interrupt play. */

import { watchFrames } from './failure.ts';
import { watchGestures } from './gesture.ts';
import { createInput, type Input } from './input/index.ts';
import { controlOf, type KeyChoices, keyName, watchLayout } from './input/keys.ts';
import { watchInterruptions } from './interruptions.ts';
import { createShell, type Shell, toggleFullScreen } from './shell/index.ts';
import { createSignal } from './signal.ts';
import { createMotor } from './vibration.ts';
import { createWakeLock } from './wake-lock.ts';

export type { Device } from './input/held-controls.ts';
export type { Chord } from './input/keyboard.ts';
export type { KeyChoices } from './input/keys.ts';
export type { Touch } from './input/touch.ts';

/** The pulse that a thumb feels as a button goes down. */
const TICK_MILLISECONDS = 8;
const RESTART_KEY = 'KeyR';

export interface HandheldSettings {
  keys: KeyChoices;
  leftHanded: boolean;
  vibration: boolean;
  reducedMotion: boolean;
}

export interface Handheld extends Input, Pick<Shell, 'light' | 'showButtons'> {
  /** Holds the 240×240 canvas, and gives each of its pixels the same whole number of device pixels. */
  screen: HTMLElement;
  /** Also writes the shell's words afresh, so call it after a change of language too. */
  configure(settings: HandheldSettings): void;
  /** Blur, a hidden tab, leaving the page, rotation or an unplugged pad. Every button is up by then. */
  onInterrupt(listener: () => void): () => void;
  onMute(listener: () => void): () => void;
  /** The key R, unless the player has given it to a control. */
  onRestart(listener: () => void): () => void;
  /** That key's name, or undefined once it works a control. */
  restartKey(): string | undefined;
  /** Keeps the display awake while on. */
  setPlaying(on: boolean): void;
  /** Shakes the phone or the gamepad in use, if the settings allow it. */
  vibrate(milliseconds: number): void;
  /** Has a screen reader say `text`. */
  announce(text: string): void;
}

/** Brings the shell of index.html to life. A page has one handheld, for as long as it is open. */
export function createHandheld(): Handheld {
  let settings: HandheldSettings = { keys: {}, leftHanded: false, vibration: true, reducedMotion: false };
  const shell = createShell(settings);
  const motor = createMotor();
  const countFrame = watchFrames();
  const interruptions = createSignal();
  const mute = createSignal();
  const restart = createSignal();
  const { input, releaseAll, padInUse } = createInput({
    firstDevice: shell.firstDevice,
    keys: () => settings.keys,
    shortcuts: new Map([
      ['KeyM', mute.emit],
      [RESTART_KEY, restart.emit],
      ['KeyF', toggleFullScreen],
    ]),
    showControl: shell.showControl,
    showDevice: shell.showDevice,
    touched: () => vibrate(TICK_MILLISECONDS),
    unplugged: interrupt,
  });

  function vibrate(milliseconds: number): void {
    if (settings.vibration) motor(milliseconds, padInUse());
  }

  function interrupt(): void {
    releaseAll();
    interruptions.emit();
  }

  watchInterruptions(interrupt);
  watchGestures();
  watchLayout(() => shell.configure(settings));
  return {
    ...input,
    screen: shell.screen,
    poll() {
      countFrame();
      input.poll();
    },
    configure(chosen) {
      // The d-pad is about to move from under the thumb, which would then read as another direction.
      if (chosen.leftHanded !== settings.leftHanded) releaseAll();
      settings = { ...chosen };
      shell.configure(settings);
    },
    onInterrupt: interruptions.on,
    onMute: mute.on,
    onRestart: restart.on,
    restartKey: () => (controlOf(settings.keys, RESTART_KEY) ? undefined : keyName(RESTART_KEY)),
    setPlaying: createWakeLock(),
    vibrate,
    announce: shell.announce,
    light: shell.light,
    showButtons: shell.showButtons,
  };
}
