/** Joins the keyboard, fingers, gamepads and Android's Back, and tells the game what they did. */

import type { Control } from '../../game/buttons.ts';
import { pressInDialog } from '../dialog.ts';
import { createSignal } from '../signal.ts';
import { listenToBackButton } from './back-button.ts';
import { listenToGamepads } from './gamepads.ts';
import { createHeldControls, type Device, type HeldControls } from './held-controls.ts';
import { type Chord, listenToKeyboard } from './keyboard.ts';
import { controlOf, type KeyChoices } from './keys.ts';
import { createRepeater } from './repeat.ts';
import { listenToTouch, type Touch } from './touch.ts';

/** Input as the game sees it. Each `on…` returns the function that removes its listener. */
export interface Input extends Pick<HeldControls, 'held' | 'sample' | 'forgetPresses'> {
  /** Presses for menus. A direction repeats while it is held. */
  onPress(listener: (control: Control, repeat: boolean) => void): () => void;
  onPointer(listener: (event: Touch) => void): () => void;
  /** Whether a touch on the screen holds Fire. Menus hear no press from it. */
  setTapFires(on: boolean): void;
  /** Whether Android's Back leaves the game, as on the title. Otherwise it presses the control `back`. */
  setBackLeaves(leaves: boolean): void;
  /** Gives the next key to `listener` instead of the game. Escape, a touch or a gamepad gives undefined. */
  captureKey(listener: (code: string | undefined) => void): () => void;
  /** Ctrl or Command with Z, with Shift and Z, or Ctrl with Y. They are the browser's until `setChords(true)`. */
  onChord(listener: (chord: Chord) => void): () => void;
  setChords(on: boolean): void;
  /** The device used last. */
  device(): Device;
  /** Reads gamepads and repeats directions. Call it once a frame. */
  poll(): void;
}

/** What input needs from the rest of the handheld. */
export interface InputWiring {
  firstDevice: Device;
  keys(): KeyChoices;
  /** What these keys do, by their codes, while they work no control. */
  shortcuts: ReadonlyMap<string, () => void>;
  showControl(control: Control, down: boolean): void;
  showDevice(device: Device): void;
  /** A finger or the mouse pressed one of the shell's controls. */
  touched(): void;
  unplugged(): void;
}

export interface WiredInput {
  input: Input;
  releaseAll(): void;
  padInUse(): Gamepad | undefined;
}

export function createInput(wiring: InputWiring): WiredInput {
  const down = createHeldControls(wiring.showControl);
  const repeater = createRepeater(down.isDown);
  const presses = createSignal<[Control, boolean]>();
  const pointer = createSignal<[Touch]>();
  const chords = createSignal<[Chord]>();
  let chordsOn = false;
  let device = wiring.firstDevice;
  let tapFires = false;
  let captor: ((code: string | undefined) => void) | undefined;

  function use(used: Device): void {
    if (used !== device) wiring.showDevice(used);
    device = used;
  }

  /** Returns whether anyone was waiting for a key. */
  function capture(code?: string): boolean {
    const listener = captor;
    captor = undefined;
    listener?.(code === 'Escape' ? undefined : code);
    return listener !== undefined;
  }

  function press(controls: readonly Control[]): void {
    if (controls.length === 0 || capture()) return;
    for (const control of controls) {
      if (pressInDialog(control)) continue;
      repeater.press(control, performance.now());
      presses.emit(control, false);
    }
  }

  const releaseKeys = listenToKeyboard({
    controlOf: (code) => controlOf(wiring.keys(), code),
    chord(chord) {
      if (!chordsOn) return false;
      use('keyboard');
      chords.emit(chord);
      return true;
    },
    hold(source, controls) {
      if (controls.length > 0) use('keyboard');
      press(down.hold(source, controls));
    },
    intercept(code) {
      if (captor) use('keyboard');
      if (capture(code)) return true;
      const shortcut = controlOf(wiring.keys(), code) ? undefined : wiring.shortcuts.get(code);
      shortcut?.();
      return shortcut !== undefined;
    },
  });

  const releaseFingers = listenToTouch({
    hold(source, controls) {
      const pressed = down.hold(source, controls);
      if (pressed.length > 0) wiring.touched();
      press(pressed);
    },
    intercept(event) {
      use(event.pointerType === 'mouse' ? 'keyboard' : 'touch');
      return capture();
    },
    touchScreen: (source, touching) => down.hold(source, touching && tapFires ? ['fire'] : []),
    point: pointer.emit,
  });

  const gamepads = listenToGamepads({
    hold(source, controls) {
      if (controls.length > 0) use('gamepad');
      press(down.hold(source, controls));
    },
    unplugged() {
      if (device === 'gamepad') use(wiring.firstDevice);
      wiring.unplugged();
    },
  });

  return {
    input: {
      held: down.held,
      sample: down.sample,
      forgetPresses: down.forgetPresses,
      onPress: presses.on,
      onPointer: pointer.on,
      onChord: chords.on,
      setChords(on) {
        chordsOn = on;
      },
      device: () => device,
      setTapFires(on) {
        tapFires = on;
      },
      setBackLeaves: listenToBackButton(() => press(['back'])),
      captureKey(listener) {
        captor = listener;
        return () => {
          if (captor === listener) captor = undefined;
        };
      },
      poll() {
        gamepads.poll();
        const direction = repeater.due(performance.now());
        if (direction && !captor) presses.emit(direction, true);
      },
    },
    releaseAll() {
      releaseKeys();
      releaseFingers();
      gamepads.releaseAll();
      down.forgetPresses();
    },
    padInUse: () => (device === 'gamepad' ? gamepads.lastUsed() : undefined),
  };
}
