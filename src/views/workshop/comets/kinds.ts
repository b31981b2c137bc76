/** The column of kinds that Up and Down choose from during a performance. */

import { stamp } from '../../../art/bitmap.ts';
import { drawPanel, fillRounded } from '../../../art/panel.ts';
import { COURSE_KINDS, type CourseComet } from '../../../game/index.ts';
import { SCREEN } from '../../../game/run.ts';
import { onChange } from '../../hud.ts';
import type { Host } from '../../layers.ts';
import { DEPTH } from '../../look.ts';
import { addSheet } from '../../pictures.ts';
import { addText } from '../../text.ts';
import { iconOf } from './field.ts';

/** Pixels: the column's width, each kind's height, and the room for an arrow at each end. */
const [WIDTH, PITCH, ARROW] = [25, 19, 13];
const HEIGHT = COURSE_KINDS.length * PITCH + 2 * ARROW;
const TOP = (SCREEN - HEIGHT) >> 1;

export function addKinds(host: Host): (chosen: CourseComet['kind']) => void {
  const sheet = addSheet(host, WIDTH, HEIGHT, DEPTH.hud);
  sheet.image.setY(TOP);
  const style = { align: 'centre', ink: 'L', depth: DEPTH.hud } as const;
  addText(host, WIDTH >> 1, TOP + 4, '↑', style);
  addText(host, WIDTH >> 1, TOP + HEIGHT - 11, '↓', style);
  return onChange((chosen) =>
    sheet.redraw((bitmap) => {
      drawPanel(bitmap, { x: 0, y: 0, width: WIDTH, height: HEIGHT });
      for (const [i, kind] of COURSE_KINDS.entries()) {
        const [icon, y] = [iconOf(kind), ARROW + i * PITCH];
        if (kind === chosen) fillRounded(bitmap, { x: 2, y, width: WIDTH - 4, height: PITCH }, 'e');
        stamp(bitmap, icon, (WIDTH - icon.width) >> 1, y + ((PITCH - icon.height) >> 1));
      }
    }),
  );
}
