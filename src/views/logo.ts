/** The title's logo and its motto. The logo drops in with a bounce. */

import { baked } from '../art/baked.ts';
import { logo } from '../art/logo.ts';
import { t } from '../words/index.ts';
import { addPrompt } from './hud.ts';
import type { Host } from './layers.ts';
import { DEPTH, look } from './look.ts';
import { addPicture } from './pictures.ts';

const PLACE = { x: 12, y: 14 } as const;

/** Pixels above its place, at each `BEAT` milliseconds of the drop. */
const DROP = [24, 23, 21, 17, 12, 6, 0, 3, 5, 6, 5, 3, 0, 1, 2, 1];
const BEAT = 28;

const logoArt = baked(logo);

/** Returns the function that shows the logo as it is some milliseconds into its drop. */
export function addLogo(host: Host): (milliseconds: number) => void {
  const picture = addPicture(host, logoArt(), PLACE.x, PLACE.y, DEPTH.panel);
  addPrompt(host, PLACE.y + 40)(t('logo.motto'));
  return (milliseconds) => {
    const lift = look.reducedMotion ? 0 : (DROP[Math.floor(milliseconds / BEAT)] ?? 0);
    picture.setY(PLACE.y - lift);
  };
}
