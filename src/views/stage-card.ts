/** A stage's card in the menu: its picture, its name and its best score. */

import { baked } from '../art/baked.ts';
import { type Box, drawPanel } from '../art/panel.ts';
import { STAGES, type Stage } from '../game/run.ts';
import type { Host } from './layers.ts';
import { DEPTH } from './look.ts';
import { BODY } from './page.ts';
import { addPicture, type Sheet } from './pictures.ts';
import { PICTURE } from './stage-view.ts';
import { STAGE_VIEWS } from './stages.ts';
import { addText, grouped } from './text.ts';

interface Card {
  readonly stage: Stage;
  readonly name: string;
  readonly best: number;
  readonly chosen: boolean;
}

const pictureOf = baked((stage: Stage) => STAGE_VIEWS[stage].picture());

export function cardBox(stage: Stage): Box {
  return { x: BODY.x + 114 * STAGES.indexOf(stage), y: BODY.y, width: 110, height: 104 };
}

export function addStageCard(host: Host, sheet: Sheet, { stage, name, best, chosen }: Card): void {
  const box = cardBox(stage);
  const middle = box.x + box.width / 2;
  drawPanel(sheet.bitmap, box, chosen ? 'p' : 'c');
  addPicture(host, pictureOf(stage), middle - PICTURE.width / 2, box.y + 16, DEPTH.panel + 1);
  const heading = name.toUpperCase();
  addText(host, middle, box.y + 6, chosen ? `▶ ${heading} ◀` : heading, {
    align: 'centre',
    ink: chosen ? 'q' : '5',
  });
  addText(host, middle, box.y + 92, `Best ${grouped(best)}`, { align: 'centre', ink: chosen ? 'p' : '5' });
}
