/** How the player wants the screen to look, and the order in which things are drawn on it. */

import type { PaletteName } from '../art/palette.ts';

export interface Look {
  palette: PaletteName;
  reducedMotion: boolean;
}

/** There is one screen, so there is one look. It can change during a pause; `setLook` changes it. */
export const look: Look = { palette: 'colour', reducedMotion: false };

/** What Fire is called on the device in the player's hands. */
export const fire = { name: 'FIRE' };

/** In a prompt or a legend, ● stands for Fire. */
export function withFireNamed(text: string): string {
  return text.replaceAll('●', fire.name);
}

/** Pixels that a shake may bare beyond the screen. */
export const SHAKE = 2;

/** From back to front. A view may use the numbers in between. X-ray's paper hides all that is behind it. */
export const DEPTH = {
  backdrop: 0,
  paper: 7,
  actors: 10,
  live: 20,
  popups: 30,
  hud: 40,
  panel: 50,
  text: 60,
} as const;
