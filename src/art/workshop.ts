/** The pictures on the editor's own buttons. A stage's tools bring theirs. */

import { type Bitmap, inkAt, outlined, paint, sprite } from './bitmap.ts';

const icon = (...rows: string[]): Bitmap => outlined(sprite(rows), 'k');

// biome-ignore format: a picture
const undo = icon(
  '...w........',
  '..ww........',
  '.wwwwwww7...',
  'wwwwwwwww7..',
  '.777777777w.',
  '..77.....7w7',
  '...7......w7',
  '..........w7',
  '.........ww7',
  '....wwwwww7.',
  '....777777..');

// biome-ignore format: pictures
export const EDITOR_ICONS = {
  undo,
  redo: paint(undo.width, undo.height, (x, y) => inkAt(undo, undo.width - 1 - x, y)),
  menu: icon(
    'wwwwwwwwwwww',
    '777777777777',
    '............',
    '............',
    'wwwwwwwwwwww',
    '777777777777',
    '............',
    '............',
    'wwwwwwwwwwww',
    '777777777777'),
  play: icon(
    'ww.........',
    'wDww.......',
    'wDDDww.....',
    'wDDDDDww...',
    'wDDDDDDDww.',
    'wDDDDDDDDDC',
    'wDDDDDDDCC.',
    'wDDDDDCC...',
    'wDDDCC.....',
    'wDCC.......',
    'CC.........'),
  share: icon(
    '.....ww.....',
    '....wqqp....',
    '...wqqqqp...',
    '..wqqqqqqp..',
    '.....qp.....',
    'w7...qp...w7',
    'w7...qp...w7',
    'w7...qp...w7',
    'w7........w7',
    'wwwwwwwwwww7',
    '777777777777'),
  plus: icon(
    '....ww....',
    '....wq....',
    '....wq....',
    '....wq....',
    'wwwwwqqqqq',
    'wqqqqqpppp',
    '....qp....',
    '....qp....',
    '....qp....',
    '....qp....'),
  lock: icon(
    '.ppp.',
    '.p.p.',
    'qqqqp',
    'qpkpo',
    'poooo'),
} as const;
