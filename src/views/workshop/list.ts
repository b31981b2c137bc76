/** Courses in the Workshop's menus: as tiles in its list, and at the head of a draft's menu. */

import { baked } from '../../art/baked.ts';
import { type Bitmap, inkAt, paint, stamp } from '../../art/bitmap.ts';
import { fillRect } from '../../art/draw.ts';
import { LINE_HEIGHT } from '../../art/font.ts';
import type { Ink } from '../../art/palette.ts';
import { fillRounded, inset } from '../../art/panel.ts';
import { EDITOR_ICONS } from '../../art/workshop.ts';
import type { Point } from '../../collision/index.ts';
import type { Course, Stage } from '../../game/index.ts';
import { t } from '../../words/index.ts';
import { onChange } from '../hud.ts';
import type { Host } from '../layers.ts';
import { DEPTH } from '../look.ts';
import type { Face } from '../menu.ts';
import { BODY } from '../page.ts';
import { addSheet } from '../pictures.ts';
import { pictureOf } from '../stage-card.ts';
import { THUMBNAIL } from '../stage-view.ts';
import { coursePicture } from '../stages.ts';
import { addText, fitted } from '../text.ts';

export const ROW_HEIGHT = THUMBNAIL.height + 3;
export const HEADER_HEIGHT = THUMBNAIL.height + 12;

export interface CourseLine {
  /** Nothing, for a damaged draft. */
  readonly picture: () => Bitmap | undefined;
  readonly label: string;
  readonly detail: string;
  readonly ink: Ink;
}

/** The top left of the part of a stage's picture that has its player in it. */
const CROPS: Record<Stage, Point> = { comets: { x: 16, y: 22 }, ridge: { x: 14, y: 4 } };

/** A stage's player, with a plus. */
export const newPicture = baked((stage: Stage) => {
  const crop = CROPS[stage];
  const bitmap = paint(THUMBNAIL.width, THUMBNAIL.height, (x, y) =>
    inkAt(pictureOf(stage), crop.x + x, crop.y + y),
  );
  stamp(bitmap, EDITOR_ICONS.plus, 1, 1);
  return bitmap;
});

export function courseFace({ picture, label, detail, ink }: CourseLine): Face {
  return ({ bitmap, box, chosen, write }) => {
    const frame = { x: box.x + 2, y: box.y + 1, ...THUMBNAIL };
    const [left, top, shown] = [frame.x + frame.width + 7, box.y + 6, picture()];
    const room = box.x + box.width - left - 3;
    if (chosen) fillRounded(bitmap, { ...box, height: box.height - 1 }, 'd');
    fillRounded(bitmap, inset(frame, -1), chosen ? 'q' : 'k');
    if (shown) stamp(bitmap, shown, frame.x, frame.y);
    write(left, top, fitted(label, room), { ink: chosen ? 'w' : '7' });
    write(left, top + LINE_HEIGHT, fitted(detail, room), { ink: chosen ? 'H' : ink });
  };
}

/** Returns the function that shows a draft's picture, and how much of its room in a link it takes. */
export function addDraftHeader(host: Host): (course: Course, fullness: number) => void {
  const frame = { x: BODY.x + 9, y: BODY.y + 7, ...THUMBNAIL };
  const bar = { x: frame.x + frame.width + 8, y: frame.y + 17, width: 148, height: 7 };
  const sheet = addSheet(host, BODY.x + BODY.width, BODY.y + HEADER_HEIGHT, DEPTH.panel + 1);
  const label = addText(host, bar.x, frame.y + 4, '', { ink: 'U' });
  return onChange((course, fullness) => {
    label.set(t('draft.gauge', { percent: Math.ceil(100 * fullness) }));
    sheet.redraw((bitmap) => {
      const filled = Math.ceil(Math.min(1, fullness) * (bar.width - 2));
      fillRounded(bitmap, inset(frame, -1), 'd');
      stamp(bitmap, coursePicture(course), frame.x, frame.y);
      fillRounded(bitmap, bar, 'c');
      fillRect(bitmap, bar.x + 1, bar.y + 1, filled, bar.height - 2, fullness > 0.9 ? 'R' : 'G');
    });
  });
}
