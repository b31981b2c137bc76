/** A medal on its ribbon, with an emblem for each feat. */

import { type Bitmap, createBitmap, outlined, recolour, sprite, stamp } from './bitmap.ts';
import { disc } from './draw.ts';

const RIBBON = [
  'RRwwRR.......RRwwRR',
  '.RRwwRR.....RRwwRR.',
  '..RRwwRR...RRwwRR..',
  '...RRwwRR.RRwwRR...',
  '....RRwwRnRwwRR....',
  '.....RRwwRnwRR.....',
  '......RRwwRnR......',
];

// biome-ignore format: pictures
const EMBLEMS: Record<string, string> = {
  'close-shave':   '..nnn.. .n...n. n..n..n n.nnn.n n..n..n .n...n. ..nnn..',
  'full-power':    '....nn. ...nn.. ..nn... .nnnnn. ...nn.. ..nn... .nn....',
  'both-barrels':  '....nnn .....nn ....n.n ...n... n.n.... nn..... nnn....',
  'safe-harbour':  '.nn.nn. nnnnnnn nnnnnnn nnnnnnn .nnnnn. ..nnn.. ...n...',
  'untouched':     'nnnnnnn n..nnnn n..nnnn n..nnnn .n.nnn. ..nnn.. ...n...',
  'clear-skies':   '...n... ...n... nnnnnnn .nnnnn. ..nnn.. .nn.nn. .n...n.',
  'paint-scraper': '....... nnnnnnn ....... ...n... ..nnn.. .nnnnn. nnnnnnn',
  'ground-effect': 'n..n... nn.nn.. .nn.nn. ..nn.nn .nn.nn. nn.nn.. n..n...',
  'air-mail':      'nnnnnnn nn...nn n.n.n.n n..n..n n.n.n.n nn...nn nnnnnnn',
  'on-fumes':      '...n... ...n... ..nnn.. .nnnnn. .n.nnn. .nnnnn. ..nnn..',
  'clean-wings':   '...n... ...n... .nnnnn. nnnnnnn ...n... ...n... ..nnn..',
  'touchdown':     '.nnnnnn .n.n.nn .nn.n.n .nnnnnn .n..... .n..... .n.....',
};

/** A medal that is not yet won is a dark outline of itself. */
export function medalPicture(id: string, won: boolean): Bitmap {
  const emblem = EMBLEMS[id];
  if (!emblem) throw new RangeError(`The medal "${id}" has no emblem`);
  const bitmap = createBitmap(19, 23);
  stamp(bitmap, sprite(RIBBON), 0, 0);
  disc(bitmap, { x: 9, y: 14 }, 8, 'o');
  disc(bitmap, { x: 8, y: 13 }, 7, 'q');
  disc(bitmap, { x: 9, y: 14 }, 6, 'p');
  stamp(bitmap, sprite(emblem.split(' ')), 6, 11);
  return outlined(won ? bitmap : recolour(bitmap, { R: 'b', w: 'c', o: 'c', q: 'c', p: 'b', n: 'd' }), 'k');
}
