/** Each bargain's emblem, as it shows on its pod, on its card and in the HUD. */

import { type Bitmap, outlined, paint, sprite, stamp } from '../bitmap.ts';

// biome-ignore format: pictures
const EMBLEMS = {
  needle: [
    '..qqq..',
    '.q...q.',
    'q.....q',
    'q..w..q',
    'q.....q',
    '.q...q.',
    '..qqq..',
  ],
  overdrive: [
    'L..w...',
    'LL.ww..',
    '.LL.ww.',
    '..LL.ww',
    '.LL.ww.',
    'LL.ww..',
    'L..w...',
  ],
  glass: [
    'wHHHHHG',
    'w.....G',
    'wH...GG',
    '.wHHGG.',
    '...H...',
    '...H...',
    '.wHHGG.',
  ],
  rush: [
    'p..p...',
    '.p..p..',
    '..p....',
    'p..qqp.',
    '.p.qwqp',
    '...pqpp',
    '....pp.',
  ],
  drag: [
    'LLLLLLL',
    '.LwwwL.',
    '..LwL..',
    '...L...',
    '..L.L..',
    '.L.w.L.',
    'LLLLLLL',
  ],
  repair: [
    '.DD.DD.',
    'DwDDDDD',
    'DwDDDDD',
    'DDDDDDC',
    '.DDDDC.',
    '..DDC..',
    '...C...',
  ],
  furnace: [
    '...p...',
    '..pp...',
    '..ppp.p',
    'p.pqppp',
    'ppqwqpp',
    'ppwwwpp',
    '.pqwqp.',
  ],
  edge: [
    '.....ww',
    '....wwH',
    '...wwH.',
    'p.wwH..',
    '.pwH...',
    '.pp....',
    'p..p...',
  ],
} as const;

export function emblem(bargain: keyof typeof EMBLEMS): Bitmap {
  return outlined(sprite(EMBLEMS[bargain]), 'k');
}

/** The pod that brings a bargain: its emblem behind glass, as large as any pod. */
export function podOf(bargain: keyof typeof EMBLEMS): Bitmap {
  const pod = paint(13, 13, (x, y) => {
    const range = Math.hypot(x - 6, y - 6);
    return range > 6.5 ? undefined : range < 5.4 ? 'k' : x + y < 12 ? 'w' : '6';
  });
  stamp(pod, sprite(EMBLEMS[bargain]), 3, 3);
  return pod;
}
