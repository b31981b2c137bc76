/** The column of tools at the left of a replay. */

import { recolour, sprite, stamp } from '../art/bitmap.ts';
import { type Box, contains, drawPanel, fillRounded, inset } from '../art/panel.ts';
import type { Point } from '../collision/index.ts';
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
  leave:  '...w..... ..ww..... .wwwwwww. wwwwwwww. .wwwwwww. ..ww..... ...w.....',
} as const;

export type ToolIcon = keyof typeof ICONS;

const TOOLS = 7;
const PITCH = 22;
const BAR: Box = { x: 0, y: 48, width: 23, height: TOOLS * PITCH + 4 };

/** The tool under a finger, which may land a little to the right of the bar. */
export function toolAt(at: Point): number | undefined {
  const reach = { ...inset(BAR, 2), x: 0, width: BAR.width + 10 };
  return contains(reach, at) ? Math.floor((at.y - reach.y) / PITCH) : undefined;
}

/** Returns the function that shows the tools, with one chosen. */
export function addToolbar(host: Host): (icons: readonly ToolIcon[], cursor: number) => void {
  const sheet = addSheet(host, BAR.width, BAR.height, DEPTH.panel);
  sheet.image.setPosition(BAR.x, BAR.y);
  return (icons, cursor) =>
    sheet.redraw((bitmap) => {
      drawPanel(bitmap, { ...BAR, y: 0 });
      fillRounded(bitmap, { x: 3, y: 3 + PITCH * cursor, width: BAR.width - 6, height: PITCH - 2 }, 'p');
      for (const [i, icon] of icons.entries()) {
        const picture = recolour(sprite(ICONS[icon].split(' ')), { w: i === cursor ? 'k' : '7' });
        stamp(bitmap, picture, 7, 9 + PITCH * i);
      }
    });
}
