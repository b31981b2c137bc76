/** The pictures on the buttons of Ridge's tools. Rock is drawn from outlines, as it is in a course. */

import { baked } from '../../../art/baked.ts';
import { type Bitmap, createBitmap, inkAt, paint, plot, sprite, stamp } from '../../../art/bitmap.ts';
import { fillRect } from '../../../art/draw.ts';
import type { Ink } from '../../../art/palette.ts';
import { polygon } from '../../../collision/index.ts';
import { spansAt } from '../../../game/ridge/index.ts';
import { BLANK } from '../../pictures.ts';
import { props } from '../../ridge/fixtures.ts';
import { framesOf } from '../../ridge/plane.ts';
import { ICON } from '../layout.ts';

/** Draws on an icon. */
type Part = (bitmap: Bitmap) => void;

function icon(...parts: Part[]): Bitmap {
  const bitmap = createBitmap(ICON, ICON);
  for (const part of parts) part(bitmap);
  return bitmap;
}

/** Rock with these corners, as x and y by turns. */
function rock(rim: Ink, ...numbers: number[]): Part {
  const corners = numbers.flatMap((x, i) => (i % 2 ? [] : { x, y: numbers[i + 1] ?? 0 }));
  return (bitmap) => {
    for (let x = 0; x < ICON; x++) {
      for (const { top, bottom } of spansAt(polygon(corners), x)) {
        fillRect(bitmap, x, top, 1, bottom - top + 1, x < ICON / 2 ? 'o' : 'n');
        plot(bitmap, x, top > 0 ? top : bottom, rim);
      }
    }
  };
}

const ground = (...numbers: number[]): Part => rock('D', ...numbers, ICON, ICON, 0, ICON);
const put =
  (source: Bitmap | undefined, x: number, y: number): Part =>
  (bitmap) =>
    stamp(bitmap, source ?? BLANK, x, y);
const gold =
  (x: number, y: number, width: number): Part =>
  (bitmap) =>
    fillRect(bitmap, x, y, width, 2, 'p');
const flipped = (source: Bitmap): Bitmap =>
  paint(source.width, source.height, (x, y) => inkAt(source, x, source.height - 1 - y));

// biome-ignore format: pictures
export const icons = baked(() => {
  const up = sprite(['..w..', '.www.', 'wwwww', '..w..', '..w..', '..w..']);
  const [down, dot] = [flipped(up), sprite(['www', 'www', 'www'])];
  const wind = sprite(['...H...', '..HHG..', '.HHHGG.', 'HHHHGGG', '..HHG..', '..HHG..', '..HHG..', '..HHG..', '.......', '..HHG..']);
  const path = sprite(['....L.L.L.......', '..L.......L.....', 'L...........L.L.']);
  const pencil = sprite(['......gg.', '.....wwgg', '....ppwwg', '...pppow.', '..pppoo..', '.pppoo...', '.qqoo....', 'qqqq.....', 'wq.......']);
  const rubber = sprite([
    '........ww.....', '.......wggg....', '......wggggg...', '.....wggggggg..', '....wgggggggggf', '...wwwggggggff.', '..wwwwwggggff..',
    '.wwwwwwwggff...', 'wwwwwwwwwff....', '.6wwwwww66.....', '..6wwww66......', '...66666.7.7.77',
  ]);
  const [level, floor] = [ground(0, 16, 18, 16), ground(0, 17, 7, 11, 12, 15, 18, 13)];
  const [roof, slab] = [rock('q', 0, 0, 18, 0, 18, 2, 13, 6, 7, 1, 0, 5), rock('D', 1, 7, 5, 3, 13, 3, 18, 7, 14, 9, 4, 9)];
  const flag = paint(12, 9, (x, y) => ((Math.floor(x / 3) + Math.floor(y / 3)) % 2 ? '3' : 'w'));
  return {
    pull: icon(ground(0, 16, 9, 8, 18, 16), put(up, 7, 0)),
    pinch: icon(ground(0, 15, 6, 14, 9, 5, 12, 14, 18, 15), put(dot, 8, 2)),
    draw: icon(ground(0, 15, 4, 11, 8, 12, 12, 16, 18, 16), put(pencil, 8, 2)),
    hill: icon(ground(0, 16, 8, 8, 11, 9, 18, 16)),
    mountain: icon(ground(0, 16, 3, 9, 5, 9, 8, 1, 12, 9, 14, 7, 18, 16), put(sprite(['.w.', 'www', 'wHw']), 7, 1)),
    crag: icon(ground(0, 16, 9, 4, 15, 5, 11, 9, 18, 16)),
    spire: icon(ground(0, 16, 6, 14, 8, 1, 10, 2, 12, 14, 18, 16)),
    overhang: icon(level, rock('q', 0, 0, 18, 0, 12, 10, 7, 10)),
    island: icon(rock('D', 1, 8, 5, 4, 12, 3, 18, 8, 12, 13, 6, 12)),
    arch: icon(level, slab, gold(4, 8, 10), gold(4, 16, 10)),
    bore: icon(ground(0, 17, 3, 15, 15, 15, 18, 17), rock('D', 2, 9, 9, 1, 16, 9), gold(3, 8, 13), gold(3, 14, 13)),
    gate: icon(rock('D', 2, 4, 5, 1, 13, 1, 16, 4), rock('D', 2, 12, 16, 12, 13, 16, 5, 16), gold(3, 4, 13), gold(3, 11, 13)),
    can: props().can[0] ?? BLANK,
    camp: icon(put(props().camp[0], 0, 5), put(props().crate, 10, 0)),
    boulder: props().boulder,
    updraught: icon(put(wind, 1, 6), put(wind, 10, 1)),
    downdraught: icon(put(flipped(wind), 1, 1), put(flipped(wind), 10, 6)),
    tunnel: icon(gold(0, 1, 18), gold(0, 15, 18), put(props().tunnelSign, -1, 4)),
    start: icon(put(framesOf(0)[0], -6, 2)),
    finish: icon(put(flag, 4, 1), (bitmap) => fillRect(bitmap, 3, 1, 1, 16, '7')),
    erase: rubber,
    fly: icon(put(framesOf(-1)[0], -6, 0), put(path, 1, 14)),
    floor: icon(floor, put(path, 2, 6)),
    roof: icon(roof, put(path, 1, 8)),
    both: icon(floor, roof, put(path, 1, 7)),
    tighter: icon(put(down, 6, 0), put(up, 6, 12), gold(2, 8, 13)),
    wider: icon(put(up, 6, 0), put(down, 6, 12), gold(2, 8, 13)),
  };
});
