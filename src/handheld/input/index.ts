/** Wires the keyboard, fingers and gamepads to one switchboard, and tells the game what they did. */

import { CONTROLS, type Control } from '../../game/buttons.ts';
import { createSignal } from '../signal.ts';
import { listenToGamepads } from './gamepads.ts';
import { listenToKeyboard } from './keyboard.ts';
import { type KeyChoices, keysFor } from './keys.ts';
import { createRepeater } from './repeat.ts';
import { createSwitchboard, type Device, type Switchboard } from './switchboard.ts';
import { listenToTouch, type ScreenPointer } from './touch.ts';

/** Input as the game sees it. Each `on…` gives the function that removes its listener. */
export interface Input extends Pick<Switchboard, 'held' | 'sample' | 'forgetPresses'> {
  /** Presses for menus. A direction repeats while it is held. */
  onPress(listener: (control: Control, repeat: boolean) => void): () => void;
  onPointer(listener: (event: ScreenPointer) => void): () => void;
  /** Whether a touch on the screen holds Fire. Menus hear no press from it. */
  setTapFires(on: boolean): void;
  /** Gives the next key to `listener` instead of the game. Escape, a touch or a gamepad gives undefined. */
  captureKey(listener: (code: string | undefined) => void): () => void;
  /** The device used last. */
  device(): Device;
  /** Reads gamepads and repeats directions. Call it once a frame. */
  poll(): void;
}

/** What input needs from the rest of the handheld. */
export interface InputWiring {
  firstDevice: Device;
  keys(): KeyChoices;
  /** Keys that work no control, by their codes. */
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
  const board = createSwitchboard(wiring.showControl);
  const repeater = createRepeater(board.isDown);
  const presses = createSignal<[Control, boolean]>();
  const pointer = createSignal<[ScreenPointer]>();
  let device = wiring.firstDevice;
  let tapFires = false;
  let captor: ((code: string | undefined) => void) | undefined;

  function use(used: Device): void {
    if (used !== device) wiring.showDevice(used);
    device = used;
  }

  /** Answers whether anyone was waiting for a key. */
  function capture(code?: string): boolean {
    const listener = captor;
    captor = undefined;
    listener?.(code === 'Escape' ? undefined : code);
    return listener !== undefined;
  }

  function press(controls: readonly Control[]): void {
    if (controls.length === 0 || capture()) return;
    for (const control of controls) {
      repeater.press(control, performance.now());
      presses.emit(control, false);
    }
  }

  const releaseKeys = listenToKeyboard({
    controlOf: (code) => CONTROLS.find((control) => keysFor(wiring.keys(), control).includes(code)),
    hold(source, controls) {
      if (controls.length > 0) use('keyboard');
      press(board.hold(source, controls));
    },
    intercept(code) {
      if (captor) use('keyboard');
      if (capture(code)) return true;
      wiring.shortcuts.get(code)?.();
      return wiring.shortcuts.has(code);
    },
  });

  const releaseFingers = listenToTouch({
    hold(source, controls) {
      const pressed = board.hold(source, controls);
      if (pressed.length > 0) wiring.touched();
      press(pressed);
    },
    intercept(event) {
      use(event.pointerType === 'mouse' ? 'keyboard' : 'touch');
      return capture();
    },
    touchScreen: (source, down) => board.hold(source, down && tapFires ? ['fire'] : []),
    point: pointer.emit,
  });

  const gamepads = listenToGamepads({
    hold(source, controls) {
      if (controls.length > 0) use('gamepad');
      press(board.hold(source, controls));
    },
    unplugged() {
      if (device === 'gamepad') use(wiring.firstDevice);
      wiring.unplugged();
    },
  });

  return {
    input: {
      held: board.held,
      sample: board.sample,
      forgetPresses: board.forgetPresses,
      onPress: presses.on,
      onPointer: pointer.on,
      device: () => device,
      setTapFires(on) {
        tapFires = on;
      },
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
      board.forgetPresses();
    },
    padInUse: () => (device === 'gamepad' ? gamepads.lastUsed() : undefined),
  };
}
