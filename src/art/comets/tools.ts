/** The pictures of the Comets editor's tools, and its marks on a comet. A kind of comet is its own picture. */

import { type Bitmap, outlined, sprite } from '../bitmap.ts';

const icon = (...rows: string[]): Bitmap => outlined(sprite(rows), 'k');

// biome-ignore format: pictures
export const TOOL_ICONS = {
  faster: icon(
    '..........qqp..',
    '.nnooppp.qqppo.',
    '........qqppppo',
    'nnooppq.qpppppo',
    '........ppppooo',
    '.nnooppp.ppoon.',
    '..........oon..'),
  slower: icon(
    '.....qqp.......',
    '....qqppo...w.w',
    '...qpooppo..w.w',
    '...qpoqopo..777',
    '...ppppopo..777',
    '....pooon..777.',
    '.7777777777776.',
    '6666666666666..'),
  erase: icon(
    '.......gg....',
    '......gwgg...',
    '.....gwgggg..',
    '....gwgggggg.',
    '...wwggggggf.',
    '..wwwwggggf..',
    '.wwwwwwggf...',
    '.7wwwww7f....',
    '..7www76.....',
    '...7776.5555.'),
  perform: icon(
    '....wwww....',
    '..ww....ww..',
    '.w...RR...w.',
    '.w.RRRRRR.w.',
    'w..RqRRRR..7',
    'w.RRRRRRRR.7',
    'w.RRRRRRRR.7',
    'w..RRRRRn..7',
    '.w.RRRRnn.7.',
    '.w...nn...7.',
    '..77....77..',
    '....7777....'),
  repeat: icon(
    '..........w...',
    '..........ww..',
    '..wwwwwwwwwww.',
    '.wLLLLLLLLwL..',
    '.wL.......L...',
    '.wL........wL.',
    '...w.......wL.',
    '..wwwwwwwwwwL.',
    '.wwLLLLLLLLL..',
    '..LL..........',
    '...L..........'),
  mirror: icon(
    '.......w.......',
    '.....w.w.L.....',
    '....ww...LL....',
    '...www.w.L.L...',
    '..wwww.w.L..L..',
    '.wwwww...L...L.',
    'wwwwww.w.L....L',
    '777777.w.LLLLLL',
    '...............',
    '.......w.......'),
  turn: icon(
    '....wwww.....',
    '..wwLLLLww.w.',
    '.wLL....Lwww.',
    '.wL.....wwww.',
    'wL.....LLLLL.',
    'wL...qp......',
    'wL...po......',
    'wL...........',
    '.wL.......w..',
    '.Lww....wwL..',
    '..LLwwwwLL...',
    '....LLLL.....'),
  clear: icon(
    'LLL........LLL',
    'L............L',
    'L..gg....gg..L',
    'L...gg..gg...L',
    'L....gggg....L',
    'L.....gg.....L',
    'L....gggg....L',
    'L...gg..gg...L',
    'L..gg....gg..L',
    'L............L',
    'LLL........LLL'),
} as const;

/** On a comet that would burn early, and on one that the laser would miss. */
// biome-ignore format: pictures
export const FATE_MARKS = {
  early: icon(
    '...p...',
    '..pkp..',
    '..pkp..',
    '.ppkpp.',
    '.ppppp.',
    'pppkppp'),
  strikes: icon(
    'RR...RR',
    'RRR.RRR',
    '.RRRRR.',
    '..RRR..',
    '.RRRRR.',
    'RRR.RRR',
    'RR...RR'),
} as const;
