/** The keyboard. Each key is a source of its own, and chords are left to the browser, but for undo and redo. */

import type { Control } from '../../game/buttons.ts';
import { inOverlay } from '../overlay.ts';

export type Chord = 'undo' | 'redo';

/** The keys that a text field leaves to the game, whatever the player's own keys are. */
const WHILE_TYPING: Record<string, Control> = { ArrowUp: 'up', ArrowDown: 'down' };

export interface KeyboardWiring {
  controlOf(code: string): Control | undefined;
  hold(source: string, controls: readonly Control[]): void;
  /** Hears each key first, and returns true if it takes that key for itself. */
  intercept(code: string): boolean;
  /** Returns true if it takes the chord from the browser. */
  chord(chord: Chord): boolean;
}

/** Chords go by the letter on the key, as in other programs, and by its place only where that is not Latin. */
function chordOf({ key, code, ctrlKey, altKey, shiftKey }: KeyboardEvent): Chord | undefined {
  if (altKey) return undefined;
  const letter = /^[ -~]$/.test(key) ? `Key${key.toUpperCase()}` : code;
  if (letter === 'KeyZ') return shiftKey ? 'redo' : 'undo';
  return letter === 'KeyY' && ctrlKey && !shiftKey ? 'redo' : undefined;
}

/** Starts listening, and returns the function that lets go of every key. */
export function listenToKeyboard({ controlOf, hold, intercept, chord }: KeyboardWiring): () => void {
  const down = new Set<string>();

  function release(code: string): void {
    if (down.delete(code)) hold(code, []);
  }

  function releaseAll(): void {
    for (const code of down) release(code);
  }

  window.addEventListener('keydown', (event) => {
    const typing = inOverlay(event.target);
    if (event.ctrlKey || event.altKey || event.metaKey) {
      const pressed = typing ? undefined : chordOf(event);
      if (pressed && chord(pressed)) event.preventDefault();
      return;
    }
    if (event.isComposing) return;
    const control = typing ? WHILE_TYPING[event.code] : controlOf(event.code);
    // The key that opened a text field must not go on to type in it.
    if (control || down.has(event.code)) event.preventDefault();
    if (event.repeat) return;
    if (!typing && intercept(event.code)) {
      event.preventDefault();
    } else if (control) {
      down.add(event.code);
      hold(event.code, [control]);
    }
  });

  window.addEventListener('keyup', (event) => {
    // macOS never reports a key that came up while Command was down.
    if (event.key === 'Meta') releaseAll();
    else release(event.code);
  });

  return releaseAll;
}
