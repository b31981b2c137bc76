/** The game's art as a PNG file. */

import { PNG } from 'pngjs';
import { type Bitmap, colourInto, magnified, pixelTable } from '../art/bitmap.ts';

/** `zoom` is image pixels to a game pixel. */
export function pngOf(art: Bitmap, zoom: number): Buffer {
  const enlarged = magnified(art, zoom);
  const pixels = new Uint32Array(enlarged.inks.length);
  colourInto(pixels, enlarged, pixelTable('colour'));
  const png = new PNG({ width: enlarged.width, height: enlarged.height });
  png.data = Buffer.from(pixels.buffer);
  return PNG.sync.write(png, { colorType: 2, deflateStrategy: 0 });
}
