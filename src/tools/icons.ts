/** Remakes the app's icons in public/icons from the game's art. */

import { writeFileSync } from 'node:fs';
import { drawIcon } from '../art/icon.ts';
import { pngOf } from './png.ts';

/** `side` is in game pixels, and `zoom` is image pixels to a game pixel. */
const ICONS = {
  favicon: { side: 48, zoom: 1 },
  'apple-touch-icon': { side: 60, zoom: 3 },
  'icon-192': { side: 64, zoom: 3 },
  'icon-512': { side: 64, zoom: 8 },
};

for (const [name, { side, zoom }] of Object.entries(ICONS)) {
  writeFileSync(new URL(`../../public/icons/${name}.png`, import.meta.url), pngOf(drawIcon(side), zoom));
}
