/** The small marks of the menus: a badge for each par of a trial, and a padlock. Each has a shape of its own. */

import type { Bitmap } from './bitmap.ts';
import { outlined, sprite } from './bitmap.ts';

const badge = (...rows: string[]): Bitmap => outlined(sprite(rows), 'k');

// biome-ignore format: pictures
export const BADGES = {
  bronze: badge(
    '.........',
    '...ppo...',
    '..poooo..',
    '.poooooo.',
    '.pooooon.',
    '.oooooon.',
    '..oooon..',
    '...nnn...',
    '.........'),
  silver: badge(
    '....w....',
    '...ww7...',
    '..ww777..',
    '.ww77777.',
    'ww7777775',
    '.7777755.',
    '..77755..',
    '...755...',
    '....5....'),
  gold: badge(
    'q...q...p',
    'q..qpp..p',
    'qq.qpp.pp',
    'qpppppppo',
    'qpppppppo',
    'qppnpnppo',
    'qpppppppo',
    '.ooooooo.',
    '.........'),
  ace: badge(
    '....w....',
    '....w....',
    '...wwH...',
    'wwwwHHHHG',
    '.wwHHHHG.',
    '..wHHHG..',
    '..HHGHG..',
    '.HHG.GHG.',
    '.HG...GG.'),
  lock: badge(
    '..55555..',
    '.55...55.',
    '.5.....5.',
    '666666665',
    '655555554',
    '6555k5554',
    '6555k5554',
    '655555554',
    '544444444'),
} as const;
