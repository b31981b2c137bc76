/** A real text field over the game's screen, so that a name can be typed with any keyboard, pasted or dictated. */

import { SCREEN } from '../game/run.ts';
import { afterGesture } from './gesture.ts';
import { onEnterOrEscape } from './overlay.ts';
import { part } from './parts.ts';
import type { Box } from './shell/box.ts';

export interface TextFieldOptions {
  /** What a screen reader calls it. */
  label: string;
  value: string;
  maxLength: number;
  /** In game pixels. With a height of 22 or more, its type fits on the smallest screen. */
  box: Box;
  onInput(text: string): void;
  onEnter(): void;
  /** Escape. */
  onCancel(): void;
}

export interface TextField {
  /** Replaces the text, without a call of `onInput`. */
  set(text: string): void;
  focus(): void;
  close(): void;
}

const percent = (pixels: number): string => `${(100 * pixels) / SCREEN}%`;

/** It stays until `close`, also after Enter and Escape. */
export function openTextField(options: TextFieldOptions): TextField {
  const { label, value, maxLength, box, onInput, onEnter, onCancel } = options;
  const input = Object.assign(document.createElement('input'), {
    value,
    maxLength,
    autocomplete: 'off',
    spellcheck: false,
    enterKeyHint: 'done',
  });
  input.setAttribute('aria-label', label);
  input.setAttribute('autocorrect', 'off');
  Object.assign(input.style, {
    left: percent(box.x),
    top: percent(box.y),
    width: percent(box.width),
    height: percent(box.height),
  });
  input.addEventListener('input', () => onInput(input.value));
  input.addEventListener('keydown', (event) => onEnterOrEscape(event, onEnter, onCancel));
  part('overlay').append(input);

  function focus(): void {
    input.focus();
    // A phone shows its keyboard only for a tap, which counts as the finger lifts.
    void afterGesture().then(() => input.focus());
  }

  focus();
  return {
    set(text) {
      // Writing the same text would move the caret, and break off an input method's word.
      if (input.value !== text) input.value = text;
    },
    focus,
    close: () => input.remove(),
  };
}
