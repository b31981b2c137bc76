/** The night sky behind the menus, over a low range of hills. */

import { type Bitmap, paint } from './bitmap.ts';
import { shade } from './draw.ts';
import { hills, speckle } from './noise.ts';

export function menuBackdrop(size: number): Bitmap {
  return paint(size, size, (x, y) => {
    if (y > size - 16 - 9 * hills(x / 17, 3)) return 'k';
    if (y > size - 26 - 46 * hills(x / 26, 7)) return 'a';
    if (speckle(x, y) > 0.995) return speckle(y, x) > 0.7 ? 'e' : 'd';
    return shade(['a', 'b', 'c', 'd', 'f'], 0.3 + 4.6 * (y / size) ** 2, x, y);
  });
}
