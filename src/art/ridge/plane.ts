/** The plane: in flight, as a wreck, and as an icon. */

import { type Bitmap, ghostOf, inkAt, outlined, paint, recolour, sprite } from '../bitmap.ts';
import type { Ink } from '../palette.ts';

/** The propeller's blades are `A`, `B` and `C` from the hub outward, and the wing is `D`. */
// biome-ignore format: a picture
const PLANE = sprite([
  'gRRR...................',
  'RRRR......HHHLL........',
  'RwwRR....HwLmnUU.....C.',
  'RRRRRwwwwLLLmmUUwwggRB.',
  'nwwwwwwwwwwwwwwwwwRRRA.',
  '6677RRRRRRRRRRRRRRRRRqp',
  '.5566777wwwwwww777nnnA.',
  '.....555DDDDD65555nnnB.',
  '........DDDD6........C.',
  '........RRRRR..........',
  '........RRRnn..........',
]);

const PROPELLER = [
  { A: '7', B: 'w', C: 'w' },
  { A: 'w', B: '6', C: '4' },
  { A: '4', B: '3', C: '6' },
] as const;

export const PROPELLER_FRAMES = PROPELLER.length;

/** Rows that a pose may add above and below the level plane. */
const LEEWAY = 2;

/**
 * The plane, centred, with each column `x` from its centre moved down by `shear(x)` rows.
 * The wing catches the light in a dive and is in shadow in a climb.
 */
export function plane(shear: (x: number) => number, propeller: number): Bitmap {
  const half = PLANE.width >> 1;
  const wing: Ink = shear(half) < 0 ? '6' : shear(half) > 0 ? 'w' : 'q';
  const level = recolour(PLANE, { ...PROPELLER[propeller], D: wing });
  const posed = paint(level.width, level.height + 2 * LEEWAY, (x, y) =>
    inkAt(level, x, y - LEEWAY - shear(x - half)),
  );
  return outlined(posed, 'k');
}

/** The pieces that a crash throws: the tail, the wing and the engine. */
// biome-ignore format: pictures
export function wreckage(): Bitmap[] {
  return [
    ['RRR....', 'RwRR...', 'RRRww6.', '.566632'],
    ['2qqq6', 'qqq6.', 'RRRn.'],
    ['....6', '3wRR6', '2RRnp', '.nn.6'],
  ].map((rows) => outlined(sprite(rows), 'k'));
}

/** A plane in hand, and one that is lost. */
// biome-ignore format: a picture
export function planeIcons(): [Bitmap, Bitmap] {
  const icon = sprite([
    'RR...LL....',
    'RRR.LLLL..7',
    'wwwwwwwwRR7',
    '.6RRRRRRRRp',
    '...qqq6...7',
    '...RRR.....',
  ]);
  return [icon, paint(icon.width, icon.height, (x, y) => inkAt(icon, x, y) && 'c')];
}

/** A ghost of a `flying` plane. It keeps the black outline, which gives its shape on a sky as light as its ink. */
export function ghostPlane(flying: Bitmap, ink: Ink): Bitmap {
  const ghost = ghostOf(flying, ink);
  return paint(flying.width, flying.height, (x, y) =>
    inkAt(flying, x, y) === 'k' ? 'k' : inkAt(ghost, x, y),
  );
}

/** An arrowhead that points to a ghost beyond the screen. */
export function ghostArrow(way: 'left' | 'right' | 'up' | 'down', ink: Ink): Bitmap {
  const arrow = paint(9, 9, (x, y) => {
    const [along, across] = way === 'left' || way === 'right' ? [x, y] : [y, x];
    const fromTip = (way === 'left' || way === 'up' ? along : 8 - along) - Math.abs(across - 4);
    return fromTip === 0 || fromTip === 1 || fromTip === 4 ? ink : undefined;
  });
  return outlined(arrow, 'k');
}
