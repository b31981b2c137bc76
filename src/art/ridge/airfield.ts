/** The airfield at the ending: its buildings, its crowd and the mark on the runway. */

import { type Bitmap, createBitmap, paint, plot, recolour, sprite, stamp } from '../bitmap.ts';
import { fillRect, shade } from '../draw.ts';

function hangar(): Bitmap {
  return paint(57, 26, (x, y) => {
    const out = ((x - 28) / 28.5) ** 2 + ((y - 26) / 26) ** 2;
    if (out > 1) return undefined;
    if (out > 0.8) return x < 34 ? 'e' : 'd';
    if (y > 11 && Math.abs(x - 28) < 17) return shade(['c', 'f', 'o', 'p'], (y - 12) / 5, x, y);
    return x % 4 ? 'd' : 'c';
  });
}

// biome-ignore format: a picture
const TOWER = sprite([
  '.......R.......',
  '.......c.......',
  '.......c.......',
  '...ggggggfff...',
  'qqqqqgggggggfff',
  '.cqqcqqpcppcpc.',
  '.cqpcqppcppcoc.',
  '..cpcpppcpoco..',
  '..gggggggffff..',
  '...ddddddccc...',
  ...Array.from({ length: 24 }, (_, row) => (row % 8 < 4 ? '....qqqqggf....' : '....ggfffcc....')),
]);

/** A hangar and a tower, with bunting between them. */
export function buildings(): Bitmap {
  const bitmap = createBitmap(120, TOWER.height);
  stamp(bitmap, hangar(), 0, TOWER.height - 26);
  stamp(bitmap, TOWER, 105, 0);
  for (let x = 44; x < 109; x++) {
    const y = 12 + Math.round(6 * Math.sin((Math.PI * (x - 44)) / 65));
    plot(bitmap, x, y, 'c');
    if (x % 5 === 0) fillRect(bitmap, x, y + 1, 2, 3, x % 10 ? 'w' : 'R');
  }
  return bitmap;
}

/** An onlooker in each of three coats: standing, and then cheering. */
export function onlookers(): Bitmap[] {
  const standing = sprite(['..m..', '..q..', '.AAA.', '.AAA.', '.qAq.', '.b.b.', '.b.b.']);
  const cheering = sprite(['q.m.q', 'A.q.A', '.AAA.', '..A..', '..A..', '.b.b.', '.b.b.']);
  return (['R', 'w', 'G'] as const).flatMap((A) => [standing, cheering].map((pose) => recolour(pose, { A })));
}

/** The chequered patch on which a landing pays most. */
export function mark(): Bitmap {
  return paint(21, 9, (x, y) => ((Math.floor(x / 3) + Math.floor(y / 3)) % 2 ? 'k' : 'p'));
}
