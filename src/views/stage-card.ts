/** A stage's picture with its best score, as the choice of stage shows it. */

import { baked } from '../art/baked.ts';
import { stamp } from '../art/bitmap.ts';
import { type Box, drawPanel, fillRounded, inset } from '../art/panel.ts';
import { STAGES, type Stage } from '../game/run.ts';
import { formatNumber } from '../words/index.ts';
import type { Host } from './layers.ts';
import { BODY } from './page.ts';
import type { Sheet } from './pictures.ts';
import { PICTURE } from './stage-view.ts';
import { STAGE_VIEWS } from './stages.ts';
import { addText } from './text.ts';

interface StageCard {
  readonly stage: Stage;
  readonly name: string;
  readonly best: number;
  readonly chosen: boolean;
}

export const pictureOf = baked((stage: Stage) => STAGE_VIEWS[stage].picture());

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
    addText(host, box.x + box.width - 7, box.y + 5, `★${formatNumber(best)}`, {
      align: 'right',
      ink: chosen ? 'q' : '5',
    });
}
