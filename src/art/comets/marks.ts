/** The badges at the border that announce a comet, the specks of a trial's picture, and a pod's brackets. */

import { type Bitmap, outlined, paint, sprite } from '../bitmap.ts';

/** Each kind has its own shape. */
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

const SPECKS: Record<keyof typeof MARKS, readonly string[]> = {
  plain: ['.qp.', 'qppo', 'ppoo', '.on.'],
  ice: ['..w..', '.wHG.', 'wHHGG', '.HGG.', '..G..'],
  splitter: ['wg..', 'gg..', '..wg', '..gg'],
  curver: ['.wwL', 'w...', 'w..L', '.LL.'],
  pod: ['..D..', '..D..', 'DDwDD', '..D..', '..D..'],
};

export function speck(kind: string): Bitmap {
  return sprite(SPECKS[hasMark(kind) ? kind : 'plain']);
}

/** Bright brackets round a black plate, which set a pod off from any sky. */
export function podFrame(): Bitmap {
  const frame = paint(21, 21, (x, y) => {
    const offsets = [Math.abs(x - 10), Math.abs(y - 10)];
    if (Math.max(...offsets) < 9) return 'k';
    return Math.min(...offsets) >= 5 ? 'D' : undefined;
  });
  return outlined(frame, 'k');
}
