/** The badges at the border that announce a comet. Each kind has its own shape. */

import { type Bitmap, outlined, sprite } from '../bitmap.ts';

// biome-ignore format: pictures
const MARKS = {
  plain: [
    '..ppp..',
    '.pqkpp.',
    'pqqkppo',
    'pppkppo',
    'ppppppo',
    '.ppkoo.',
    '..ooo..',
  ],
  ice: [
    '...w...',
    '..wHH..',
    '.wH.HG.',
    'wH...GG',
    '.HH.GG.',
    '..GGG..',
    '...G...',
  ],
  splitter: [
    '.gg....',
    'gwgg...',
    'gggg...',
    '.gg.gg.',
    '...gwgg',
    '...gggg',
    '....gg.',
  ],
  curver: [
    '..LLLL.',
    '.LL...L',
    'LL..w..',
    'LL.wwL.',
    'LL...LL',
    '.LL..LL',
    '..LLLL.',
  ],
  pod: [
    '..DDD..',
    '..DwD..',
    'DDDwDDD',
    'DwwwwwD',
    'DDDwDDD',
    '..DwD..',
    '..DDD..',
  ],
} as const;

export function hasMark(kind: string): kind is keyof typeof MARKS {
  return kind in MARKS;
}

export function mark(kind: keyof typeof MARKS): Bitmap {
  return outlined(sprite(MARKS[kind]), 'k');
}
