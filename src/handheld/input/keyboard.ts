/** The keyboard. Each key is a source of its own, and chords are left to the browser. */

import type { Control } from '../../game/buttons.ts';

export interface KeyboardWiring {
  controlOf(code: string): Control | undefined;
  hold(source: string, controls: readonly Control[]): void;
  /** Hears each key first, and returns true if it takes that key for itself. */
  intercept(code: string): boolean;
}

/** Starts listening, and returns the function that lets go of every key. */
export function listenToKeyboard({ controlOf, hold, intercept }: KeyboardWiring): () => void {
  const down = new Set<string>();

  function release(code: string): void {
    if (down.delete(code)) hold(code, []);
  }

  function releaseAll(): void {
    for (const code of down) release(code);
  }

  window.addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const control = controlOf(event.code);
    if (control) event.preventDefault();
    if (event.repeat) return;
    if (intercept(event.code)) {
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
