/** The old names of `pictures.ts`, until the last scene has moved to it. */

import './display.ts';
import type { Bitmap } from '../art/bitmap.ts';
import type { Picture } from './display.ts';
import type { Host } from './layers.ts';
import { addPicture } from './pictures.ts';

export { setLook } from './look.ts';

export function bake(_host: Host, _key: string, make: () => Bitmap): Bitmap {
  return make();
}

export function addImage(host: Host, x: number, y: number, bitmap: Bitmap, depth: number): Picture {
  return addPicture(host, bitmap, x, y, depth);
}
