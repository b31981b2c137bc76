/** The mark and the ink of each way that a comet or a pass can go. The better it went, the taller its mark. */

import { baked } from '../art/baked.ts';
import { type Bitmap, recolour, sprite } from '../art/bitmap.ts';
import type { Ink } from '../art/palette.ts';
import { GRADES } from '../game/grades.ts';
import type { Stage } from '../game/index.ts';
import type { Rating } from '../game/tape.ts';

export const RATING_INKS: Record<Rating, Ink> = {
  razor: 'H',
  close: 'p',
  near: '6',
  far: 'g',
  scrape: 'g',
  hit: 'R',
};

/** What is counted in each stage, from the worst to the best. */
export const COUNTED: Record<Stage, readonly Exclude<Rating, 'hit'>[]> = {
  comets: ['far', ...GRADES],
  ridge: ['scrape', ...GRADES],
};

/** A grade rises from the line, which is the fifth row from the foot. A slip hangs below it. */
// biome-ignore format: pictures
const MARKS: Record<Rating, string> = {
  razor:  '.w. www .w. .w. .w. .w. .w. .w. ... ... ... ... ...',
  close:  '... ... ... .w. .w. .w. .w. .w. ... ... ... ... ...',
  near:   '... ... ... ... ... ... .w. .w. ... ... ... ... ...',
  far:    '... ... ... ... ... ... ... ... ... .w. w.w .w. ...',
  scrape: '... ... ... ... ... ... ... ... ... www www .w. ...',
  hit:    '..... ..... ..... ..... ..... ..... ..... ..... w...w .w.w. ..w.. .w.w. w...w',
};

/** The row of a mark that lies on the line. */
export const MARK_LINE = 8;

export const markOf = baked(
  (rating: Rating): Bitmap => recolour(sprite(MARKS[rating].split(' ')), { w: RATING_INKS[rating] }),
);
