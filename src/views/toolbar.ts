/** The column of tools at the right of a replay, away from the plane and its words. */

import { recolour, sprite, stamp } from '../art/bitmap.ts';
import { type Box, contains, drawPanel, fillRounded, inset } from '../art/panel.ts';
import type { Point } from '../collision/index.ts';
import { SCREEN } from '../game/run.ts';
import type { Host } from './layers.ts';
import { DEPTH } from './look.ts';
import { addSheet } from './pictures.ts';

// biome-ignore format: pictures
const ICONS = {
  play:   '..ww..... ..wwww... ..wwwww.. ..wwwwww. ..wwwww.. ..wwww... ..ww.....',
  pause:  '.www.www. .www.www. .www.www. .www.www. .www.www. .www.www. .www.www.',
  on:     '.ww.w.... .ww.ww... .ww.www.. .ww.wwww. .ww.www.. .ww.ww... .ww.w....',
  back:   '....w.ww. ...ww.ww. ..www.ww. .wwww.ww. ..www.ww. ...ww.ww. ....w.ww.',
  slower: '......... ...www... ..wwwww.w .wwwwwwww .wwwwwww. ..w...w.. .........',
  faster: 'w....w... ww...ww.. www..www. wwww.wwww www..www. ww...ww.. w....w...',
  xray:   '...www... .ww...ww. w...w...w w..www..w w...w...w .ww...ww. ...www...',
  try:    '...www... ...www... wwwwwwwww wwww.wwww wwwwwwwww ...www... ...www...',
  clip:   'wwwwwwwww w.w.w.w.w wwwwwwwww w.......w w.......w wwwwwwwww w.w.w.w.w',
  leave:  '...w..... ..ww..... .wwwwwww. wwwwwwww. .wwwwwww. ..ww..... ...w.....',
} as const;

export type ToolIcon = keyof typeof ICONS;

const TOOLS = 9;
const PITCH = 20;
const BAR: Box = { x: SCREEN - 21, y: 41, width: 21, height: TOOLS * PITCH + 4 };

/** The tool under a finger, which may land a little to the left of the bar. */
export function toolAt(at: Point): number | undefined {
  const reach = { ...inset(BAR, 2), x: BAR.x - 10, width: BAR.width + 10 };
  return contains(reach, at) ? Math.floor((at.y - reach.y) / PITCH) : undefined;
}

/** Returns the function that shows the tools, with one chosen. */
export function addToolbar(host: Host): (icons: readonly ToolIcon[], cursor: number) => void {
  const sheet = addSheet(host, BAR.width, BAR.height, DEPTH.panel + 2);
  sheet.image.setPosition(BAR.x, BAR.y);
  return (icons, cursor) =>
    sheet.redraw((bitmap) => {
      drawPanel(bitmap, { ...BAR, x: 0, y: 0 });
      fillRounded(bitmap, { x: 3, y: 3 + PITCH * cursor, width: BAR.width - 6, height: PITCH - 2 }, 'p');
      for (const [i, icon] of icons.entries()) {
        const picture = recolour(sprite(ICONS[icon].split(' ')), { w: i === cursor ? 'k' : '7' });
        stamp(bitmap, picture, 6, 8 + PITCH * i);
      }
    });
}
