/** The UFO: a domed saucer with running lights, in a round shield that is its collision circle. */

import { type Bitmap, outlined, paint, plot, recolour, sprite } from '../bitmap.ts';
import { dither } from '../draw.ts';
import type { Ink } from '../palette.ts';

const SAUCER = [
  '..........HHHGG..........',
  '........HHwGGGGGF........',
  '.......HwHFCDDCFFF.......',
  '.......HHFCkDDkCFE.......',
  '.......HGFFCDDCFFE.......',
  '....LLLGGFFFCCFFEEUUd....',
  '..LLwwLLFFFFEEEEEUUUUdd..',
  '.LLwwLLLLLUUUUUUUUUUUUdd.',
  'LLLLLUUUUUUUUUUUUUUUUdddd',
  'dbbbbbbbbbbbbbbbbbbbbbbbc',
  '.dbbbbbbbbbbbbbbbbbbbbbc.',
  '..UUUUUUUUUUUddddddddcc..',
  '.....dddddddddddcccc.....',
  '.........opqqqpo.........',
];

const LIGHTS = { row: 9, pitch: 6 } as const;

/** The lights run one pixel on in each frame. */
export function saucer(): Bitmap[] {
  return Array.from({ length: LIGHTS.pitch }, (_, frame) => {
    const body = sprite(SAUCER);
    for (let x = 2; x < body.width - 2; x++) {
      const place = (x + LIGHTS.pitch - frame) % LIGHTS.pitch;
      if (place > 1) continue;
      plot(body, x, LIGHTS.row, place ? 'q' : 'p');
      plot(body, x, LIGHTS.row + 1, place ? 'p' : 'o');
    }
    return outlined(body, 'k');
  });
}

/** What is left of the saucer when the last shield has gone. */
export function wreck(): Bitmap {
  const burnt = { w: '5', L: '4', U: '3', d: '2', c: '1', b: '1', H: '4', G: '3', F: '2', E: '1' } as const;
  return outlined(recolour(sprite(SAUCER), { ...burnt, C: '2', D: '2', o: 'm', p: 'n', q: 'o' }), 'k');
}

/** A bubble. `ramp` is its glint, its lit rim, its shaded rim and its haze; `gaps` breaks the rim. */
function bubble(radius: number, [glint, lit, shaded, haze]: readonly Ink[], gaps: number): Bitmap {
  return paint(2 * radius + 1, 2 * radius + 1, (x, y) => {
    const [dx, dy] = [x - radius, y - radius];
    const depth = radius + 0.5 - Math.hypot(dx, dy);
    const light = -(dx + dy) / (Math.SQRT2 * radius);
    if (depth < 0) return undefined;
    if (depth < 1.1) {
      if (Math.cos(gaps * Math.atan2(dy, dx) + 2.4) > 0.75) return haze;
      return light > 0.85 ? glint : light > -0.3 ? lit : shaded;
    }
    if (depth > 2.4 && depth < 3.5 && light > 0.78) return lit;
    return dither(x, y, 1 - depth / 6) ? haze : 'a';
  });
}

/** The shield with one, two and three charges, then just hit, then just mended. */
export function shield(radius: number): Bitmap[] {
  return [
    bubble(radius, ['q', 'o', 'n', 'm'], 9),
    bubble(radius, ['w', 'L', 'U', 'b'], 4),
    bubble(radius, ['w', 'L', 'U', 'c'], 0),
    bubble(radius, ['w', 'w', 'R', 'R'], 0),
    bubble(radius, ['w', 'D', 'C', 'B'], 0),
  ];
}

/** The ring of near misses, at rest and at a kill. It has a black edge and a dark floor, to show on any sky. */
export function nearRing(radius: number): Bitmap[] {
  const middle = radius + 1;
  const frame = (rim: Ink, tick: Ink): Bitmap =>
    paint(2 * middle + 1, 2 * middle + 1, (x, y) => {
      const [dx, dy] = [x - middle, y - middle];
      const depth = radius + 0.5 - Math.hypot(dx, dy);
      if (depth < -1) return undefined;
      if (depth >= 0 && depth < 1) return rim;
      if (depth >= 1 && depth < 3 && Math.cos(24 * Math.atan2(dy, dx)) > 0.75) return tick;
      return dither(x, y, Math.max(0.5, 1.25 - depth / 12)) ? 'k' : undefined;
    });
  return [frame('6', '4'), frame('w', 'p')];
}

/** A shield in the HUD, whole and spent. */
export function shieldIcons(): [Bitmap, Bitmap] {
  const whole = sprite(['wLLLLUU', 'LwLLUUd', 'LLLLUUd', 'LLLUUUd', '.LUUUd.', '..UUd..', '...d...']);
  const spent = sprite(['3333333', '3111113', '3111113', '3111113', '.31113.', '..313..', '...3...']);
  return [outlined(whole, 'k'), outlined(spent, 'k')];
}

// biome-ignore format: a picture
const ESCORT = [
  '....HHG....',
  '...HGDFF...',
  '.LLwLUUUUd.',
  'Lbpbbpbbpbd',
  '..UUUdddc..',
  '....ooo....',
];

/** One of the friends who come at the ending, with its engine's two flickers. */
export function escort(): Bitmap[] {
  const body = outlined(sprite(ESCORT), 'k');
  return [body, recolour(body, { p: 'q', o: 'p' })];
}
