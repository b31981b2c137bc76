/** The things along the way: cans, crates, camps, flags and boulders, and the fire of a crash. */

import { type Bitmap, createBitmap, inkAt, outlined, paint, recolour, sprite } from '../bitmap.ts';
import { disc, dither, shade } from '../draw.ts';
import { hills } from '../noise.ts';

// biome-ignore format: a picture
const CAN = sprite([
  '.qpp.77',
  'qp..pp6',
  'qpppppo',
  'qppnppo',
  'qpnnnpo',
  'qpnRnpo',
  'qpnnnpo',
  'ppppppo',
  '.ooooo.',
]);

/** A fuel can, plain and with a glint. */
export function can(): Bitmap[] {
  return [CAN, recolour(CAN, { q: 'w', 7: 'w' })].map((frame) => outlined(frame, 'k'));
}

/** A crate, and the place of a spent one. */
// biome-ignore format: a picture
export function crate(): [Bitmap, Bitmap] {
  const box = sprite([
    'qqqqp',
    'qnpno',
    'qpnpo',
    'qnpno',
    'poooo',
  ]);
  return [outlined(box, 'k'), outlined(paint(5, 5, () => 'c'), 'a')];
}

// biome-ignore format: a picture
const CAMP = sprite([
  '..........................6AAAA',
  '..........................6AAA.',
  '..........................6AA..',
  '..........................6....',
  '.....q....................6....',
  '....qq7..........q........6....',
  '...qq776........qq6.......6....',
  '..qq7m766......qq766......6....',
  '.qq7mmm766..B.qq7m766.....6....',
  'qq77mmm7666.Cqq7mmm766....6....',
  'wwwRRRwwwRRRwwwRRRwwwRRRwwwRRRw',
  'wwwRRRwwwRRRwwwRRRwwwRRRwwwRRRw',
]);

/** A camp that waits, in two frames of its fire, and one that has its crate. */
export function camp(): Bitmap[] {
  const served = recolour(CAMP, { A: 'D', B: 'q', C: 'p', R: 'C', m: 'p' });
  return [recolour(CAMP, { A: 'R', B: 'p', C: 'o' }), recolour(CAMP, { A: 'R', B: 'o', C: 'p' }), served];
}

/** Points down at a camp that waits, and at the runway's mark. */
export function pointer(): Bitmap {
  return outlined(sprite(['wwwwwww', '.wwww7.', '..ww7..', '...7...']), 'k');
}

/** A checkpoint's flag, before the plane has passed it and after. */
// biome-ignore format: a picture
export function checkpoint(): Bitmap[] {
  const flag = sprite([
    '7AABBAA.',
    '6AABBAAB',
    '6BBAABBA',
    '6BBAABBA',
    '6......B',
    ...Array<string>(8).fill('6.......'),
  ]);
  return [recolour(flag, { A: 'w', B: '3' }), recolour(flag, { A: 'D', B: 'B' })];
}

/** A boulder that fills the pixels for which `holds` is true, within `reach` of its centre. */
export function boulder(reach: number, holds: (x: number, y: number) => boolean): Bitmap {
  return paint(2 * reach + 1, 2 * reach + 1, (column, row) => {
    const [x, y] = [column - reach, row - reach];
    if (!holds(x, y)) return undefined;
    if (!holds(x - 1, y) || !holds(x, y - 1)) return 'w';
    if (!holds(x + 1, y) || !holds(x, y + 1)) return 'R';
    return shade(['c', 'd', 'e', 'U'], 0.7 - (x + y) / 6 + 2 * hills(x / 2, y / 2), column, row);
  });
}

/** Warns of a boulder that is about to fall. */
export function warning(): Bitmap {
  return outlined(sprite(['RwR', 'RwR', 'RwR', 'RwR', 'RRR', 'RwR']), 'k');
}

const FIREBALL_RADII = [6, 10, 13, 15, 16, 17, 18];

/** An explosion: a ball of fire that swells, cools and thins into smoke. */
export function fireball(): Bitmap[] {
  const size = 41;
  return FIREBALL_RADII.map((radius, age) => {
    const ball = createBitmap(size, size);
    for (let puff = 0; puff < 7; puff++) {
      const at = {
        x: 20 + Math.round(Math.cos(puff * 2.4) * radius * 0.5),
        y: 20 + Math.round(Math.sin(puff * 2.4) * radius * 0.5),
      };
      disc(ball, at, Math.round(radius * 0.55), 'w');
    }
    return paint(size, size, (x, y) => {
      const heat = 7.5 - age * 0.8 - (3.2 * Math.hypot(x - 19, y - 18)) / radius + hills(x / 4, y / 4 + age);
      if (!inkAt(ball, x, y) || dither(x, y, (age - 3) / 4)) return undefined;
      return shade(['2', 'm', 'n', 'R', 'o', 'p', 'q', 'w'], heat, x, y);
    });
  });
}
