/** The things along the way: cans, crates, camps, flags, signs and boulders, and the fire of a crash. */

import { type Bitmap, createBitmap, inkAt, outlined, paint, recolour, sprite, stamp } from '../bitmap.ts';
import { disc, dither, shade } from '../draw.ts';
import { lettering } from '../font.ts';
import { hills } from '../noise.ts';
import { fillRounded } from '../panel.ts';

// biome-ignore format: a picture
const CAN = sprite([
  '.DDDD..7w',
  'DC...C76.',
  'DDDDDDCC.',
  'DCwwwwCCB',
  'DCwCCCCCB',
  'DCwwwCCCB',
  'DCwCCCCCB',
  'DCwCCCCCB',
  'DCCCCCCCB',
  '.BBBBBBB.',
]);

/** A green fuel can with a handle, a spout and an F, plain and with a glint. */
export function can(): Bitmap[] {
  return [CAN, recolour(CAN, { D: 'w', C: 'D', w: 'B', B: 'C' })].map((frame) => outlined(frame, 'k'));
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

/** A section's flag, before the plane has passed it and after. */
// biome-ignore format: a picture
export function flag(): Bitmap[] {
  const cloth = sprite([
    '7AABBAA.',
    '6AABBAAB',
    '6BBAABBA',
    '6BBAABBA',
    '6......B',
    ...Array<string>(8).fill('6.......'),
  ]);
  return [recolour(cloth, { A: 'w', B: '3' }), recolour(cloth, { A: 'D', B: 'B' })];
}

/**
 * A boulder that fills the pixels for which `holds` is true, within `reach` of its centre. It is red, cracked and
 * outlined, which no region's rock is.
 */
export function boulder(reach: number, holds: (x: number, y: number) => boolean): Bitmap {
  const stone = paint(2 * reach + 1, 2 * reach + 1, (column, row) => {
    const [x, y] = [column - reach, row - reach];
    if (!holds(x, y)) return undefined;
    if (!holds(x - 1, y) || !holds(x, y - 1)) return 'w';
    if (x === (y & 2 ? 1 : 0) - (y >> 1) || (y === 1 && x > 1 && x < 5)) return 'm';
    return shade(['n', 'R', 'R', 'g'], 1.4 - (x + y) / 5, column, row);
  });
  return outlined(stone, 'k');
}

/** Stands in the mouth of a golden tunnel, which pays `times` over. */
export function tunnelSign(times: number): Bitmap {
  const words = lettering(`×${times}▶`, 'p');
  const sign = createBitmap(words.width + 3, 11);
  fillRounded(sign, { x: 0, y: 0, width: sign.width, height: sign.height }, 'm');
  stamp(sign, words, 2, 2);
  return sign;
}

/** A mark of a lesson's trail, in its two inks. */
export function trailMark(): Bitmap[] {
  const chevron = sprite([
    'www....',
    '.www...',
    '..www..',
    '...www.',
    '....www',
    '...www.',
    '..www..',
    '.www...',
    'www....',
  ]);
  return [chevron, recolour(chevron, { w: 'D' })].map((frame) => outlined(frame, 'k'));
}

/** One of the dots that join a trail's marks. */
export function trailDot(): Bitmap {
  return outlined(sprite(['ww', 'ww']), 'k');
}

/** The chequered ribbon across the sky at the end of a trial or a lesson. */
export function finishLine(height: number): Bitmap {
  return paint(9, height, (x, y) => ((Math.floor(x / 3) + Math.floor(y / 3)) % 2 ? 'k' : 'w'));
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
