/** Remakes the app's icons in public/icons from the game's art. */

import { writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { colourInto, inkAt, paint, pixelTable } from '../art/bitmap.ts';
import { drawIcon } from '../art/icon.ts';

/** `side` is in game pixels, and `zoom` is image pixels to a game pixel. */
const ICONS = {
  favicon: { side: 48, zoom: 1 },
  'apple-touch-icon': { side: 60, zoom: 3 },
  'icon-192': { side: 64, zoom: 3 },
  'icon-512': { side: 64, zoom: 8 },
};

function encode(side: number, zoom: number): Buffer {
  const [art, width] = [drawIcon(side), side * zoom];
  const enlarged = paint(width, width, (x, y) => inkAt(art, Math.floor(x / zoom), Math.floor(y / zoom)));
  const pixels = new Uint32Array(width * width);
  colourInto(pixels, enlarged, pixelTable('colour'));
  const png = new PNG({ width, height: width });
  png.data = Buffer.from(pixels.buffer);
  return PNG.sync.write(png, { colorType: 2, deflateStrategy: 0 });
}

for (const [name, { side, zoom }] of Object.entries(ICONS)) {
  writeFileSync(new URL(`../../public/icons/${name}.png`, import.meta.url), encode(side, zoom));
}
