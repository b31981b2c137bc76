/** How the player wants the screen to look, and the order in which things are drawn on it. */

import type { Ink, PaletteName } from '../art/palette.ts';

export interface Look {
  palette: PaletteName;
  reducedMotion: boolean;
}

/** There is one screen, so there is one look. It can change during a pause; `setLook` changes it. */
export const look: Look = { palette: 'colour', reducedMotion: false };

export function setLook(next: Look): void {
  Object.assign(look, next);
}

/** What Fire is called on the device in the player's hands. */
export const fire = { name: 'FIRE' };

/** In a prompt or a legend, ● stands for Fire. */
export function withFireNamed(text: string): string {
  return text.replaceAll('●', fire.name);
}

/** The one ink of a ghost, which nothing that hits or pays is drawn in alone. */
export const GHOST_INK: Ink = 'G';

/** Pixels that a shake may bare beyond the screen. */
export const SHAKE = 2;

/** From back to front. A view may use the numbers in between.  */
export const DEPTH = {
  backdrop: 0,
  paper: 7,
  ghost: 9.5,
  /** Words and panels that must hide nothing that can hit the player. */
  notes: 9.75,
  actors: 10,
  veil: 19,
  live: 20,
  popups: 30,
  hud: 40,
  panel: 50,
  text: 60,
} as const;
