/** Prints the player's keys on the shell, beneath the controls that they work. */

import { DIRECTIONS } from '../input/directions.ts';
import { type KeyChoices, keyName, keysFor } from '../input/keys.ts';
import { part } from '../parts.ts';

const ARROWS: Record<string, string> = { ArrowUp: '↑', ArrowLeft: '←', ArrowDown: '↓', ArrowRight: '→' };

function row(codes: readonly string[]): HTMLElement {
  const caps = codes.map((code) =>
    Object.assign(document.createElement('kbd'), { textContent: ARROWS[code] ?? keyName(code) }),
  );
  const line = document.createElement('span');
  line.append(...caps);
  return line;
}

export function showKeys(choices: KeyChoices): void {
  // The first key of each direction, and then the second if each has one.
  const clusters = [0, 1]
    .map((place) => DIRECTIONS.flatMap((direction) => keysFor(choices, direction)[place] ?? []))
    .filter((codes) => codes.length === DIRECTIONS.length);
  part('dpad-keys').replaceChildren(...clusters.map(row));
  part('mute-key').textContent = keyName('KeyM');
  part('full-screen-key').textContent = keyName('KeyF');
  part('fire-keys').replaceChildren(row(keysFor(choices, 'fire')));
  for (const control of ['start', 'back'] as const) {
    part(`${control}-keys`).replaceChildren(row(keysFor(choices, control).slice(0, 1)));
  }
}
