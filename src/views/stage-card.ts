/** The cards of the menus: a stage's picture with its best score, and the facts of one record, day or trial. */

import { baked } from '../art/baked.ts';
import { type Bitmap, inkAt, paint, stamp } from '../art/bitmap.ts';
import { type Box, drawPanel, fillRounded, inset } from '../art/panel.ts';
import { STAGES, type Stage } from '../game/run.ts';
import type { Host } from './layers.ts';
import { BODY } from './page.ts';
import type { Sheet } from './pictures.ts';
import { PICTURE } from './stage-view.ts';
import { STAGE_VIEWS } from './stages.ts';
import { addText, grouped } from './text.ts';

interface StageCard {
  readonly stage: Stage;
  readonly name: string;
  readonly best: number;
  readonly chosen: boolean;
}

export interface Fact {
  readonly name: string;
  readonly value?: string;
  readonly icon?: Bitmap;
}

/** The top of the page that `addFacts` fills. */
export const FACTS: Box = { x: BODY.x + 6, y: BODY.y + 6, width: BODY.width - 12, height: 76 };
const FACT_PITCH = 13;
const PICTURE_ROOM = 98;

export const pictureOf = baked((stage: Stage) => STAGE_VIEWS[stage].picture());

export function doubled(picture: Bitmap): Bitmap {
  return paint(2 * picture.width, 2 * picture.height, (x, y) => inkAt(picture, x >> 1, y >> 1));
}

export function cardBox(stage: Stage): Box {
  return { x: BODY.x + 114 * STAGES.indexOf(stage), y: BODY.y - 2, width: 110, height: 92 };
}

export function addStageCard(host: Host, { bitmap }: Sheet, { stage, name, best, chosen }: StageCard): void {
  const box = cardBox(stage);
  const left = box.x + ((box.width - PICTURE.width) >> 1);
  drawPanel(bitmap, box, chosen ? 'p' : 'c');
  if (chosen) fillRounded(bitmap, inset(box, 2), 'd');
  stamp(bitmap, pictureOf(stage), left, box.y + 16);
  const heading = { ink: chosen ? 'w' : '5', align: best > 0 ? 'left' : 'centre' } as const;
  addText(host, best > 0 ? box.x + 6 : box.x + box.width / 2, box.y + 5, name.toUpperCase(), heading);
  if (best > 0)
    addText(host, box.x + box.width - 7, box.y + 5, `★${grouped(best)}`, {
      align: 'right',
      ink: chosen ? 'q' : '5',
    });
}

/** A picture, with up to six facts beside it. */
export function addFacts(host: Host, { bitmap }: Sheet, picture: Bitmap, facts: readonly Fact[]): void {
  const { width, height } = picture;
  const frame = {
    x: FACTS.x + ((PICTURE_ROOM - width) >> 1),
    y: FACTS.y + ((FACTS.height - height) >> 1),
    width,
    height,
  };
  fillRounded(bitmap, inset(frame, -1), 'd');
  stamp(bitmap, picture, frame.x, frame.y);
  const left = FACTS.x + PICTURE_ROOM + 5;
  const top = FACTS.y + ((FACTS.height - facts.length * FACT_PITCH + 6) >> 1);
  facts.forEach(({ name, value, icon }, i) => {
    const y = top + i * FACT_PITCH;
    if (icon) stamp(bitmap, icon, left, y - 2);
    addText(host, left + (icon ? icon.width + 3 : 0), y, name, { ink: 'U' });
    if (value) addText(host, FACTS.x + FACTS.width - 3, y, value, { align: 'right', ink: 'q' });
  });
}
