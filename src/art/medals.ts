/** A medal on its ribbon, with an emblem for each feat. */

import { type Bitmap, createBitmap, outlined, recolour, sprite, stamp } from './bitmap.ts';
import { disc } from './draw.ts';
import { fillRounded } from './panel.ts';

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

// biome-ignore format: pictures
const MASTER_EMBLEMS: Record<string, string> = {
  'white-heat':     '...n... ..nn... ..nnn.n .nnnnnn nnn.nnn nn...nn .nn.nn.',
  'razor-wire':     '....... n.n.n.n .n...n. nnnnnnn .n...n. n.n.n.n .......',
  'barber':         'n.....n .n...n. ..n.n.. ...n... nnn.nnn n.n.n.n nnn.nnn',
  'glass-cannon':   'nnnnnnn n.....n nnnnnnn .nnnnn. ...n... ...n... .nnnnn.',
  'flawless':       '.nnnnn. n.n.n.n nnnnnnn n.n.n.n .nn.nn. ..nnn.. ...n...',
  'deep-space':     '..nnn.. .nn.... nn...n. nn..nnn nn...n. .nn.... ..nnn..',
  'afterburner':    '...n... ..nnn.. ..n.n.. ..nnn.. .nnnnn. .n.n.n. n..n..n',
  'knife-edge':     '.....nn ....nnn ...nnn. n.nnn.. .nnn... .nn.... n..n...',
  'mint-condition': 'n..n..n n..n..n nn.n.nn nnnnnnn nnnnnnn ....... nnnnnnn',
  'greaser':        '...n... .n.n.n. ..nnn.. ...n... ....... nn.n.nn nn.n.nn',
  'gold-rush':      '.nnnnn. nn.n.nn n..n..n ...n... ...n... ...n... ...n...',
  'long-haul':      '..nnn.. .n.n.n. nnnnnnn n..n..n nnnnnnn .n.n.n. ..nnn..',
};

/** A medal of mastery is ice on a violet ribbon, and is square, which shows in any palette. */
const ICE = { R: 'e', o: 'F', q: 'H', p: 'G', n: 'a' } as const;

/** A medal that is not yet won is a dark outline of itself. */
export function medalPicture(id: string, won: boolean): Bitmap {
  const emblem = EMBLEMS[id] ?? MASTER_EMBLEMS[id];
  if (!emblem) throw new RangeError(`The medal "${id}" has no emblem`);
  const isMaster = id in MASTER_EMBLEMS;
  const bitmap = createBitmap(19, 23);
  stamp(bitmap, sprite(RIBBON), 0, 0);
  if (isMaster) {
    fillRounded(bitmap, { x: 1, y: 6, width: 17, height: 17 }, 'o');
    fillRounded(bitmap, { x: 1, y: 6, width: 15, height: 15 }, 'q');
    fillRounded(bitmap, { x: 3, y: 8, width: 13, height: 13 }, 'p');
  } else {
    disc(bitmap, { x: 9, y: 14 }, 8, 'o');
    disc(bitmap, { x: 8, y: 13 }, 7, 'q');
    disc(bitmap, { x: 9, y: 14 }, 6, 'p');
  }
  stamp(bitmap, sprite(emblem.split(' ')), 6, 11);
  if (!won) return outlined(recolour(bitmap, { R: 'b', w: 'c', o: 'c', q: 'c', p: 'b', n: 'd' }), 'k');
  return outlined(isMaster ? recolour(bitmap, ICE) : bitmap, 'k');
}
