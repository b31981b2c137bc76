/** Over the picture of the results: the medals just won, with their names. */

import type Phaser from 'phaser';
import { BADGES } from '../art/badges.ts';
import { type Bitmap, magnified, stamp } from '../art/bitmap.ts';
import { textWidth } from '../art/font.ts';
import { medalPicture } from '../art/medals.ts';
import { drawPanel } from '../art/panel.ts';
import { SCREEN } from '../game/run.ts';
import type { Par } from '../game/trials.ts';
import { t } from '../words/index.ts';
import { onChange } from './hud.ts';
import { addLayer, type Layer } from './layers.ts';
import { DEPTH } from './look.ts';
import { addSheet } from './pictures.ts';
import { addText } from './text.ts';

export interface Outcome {
  readonly medals: readonly { readonly id: string; readonly name: string }[];
  /** The medal that a trial's finish wins. */
  readonly par?: Par;
}

interface Plate {
  readonly picture: Bitmap;
  readonly name: string;
  readonly line: string;
}

const PLATE_HEIGHT = 29;
export const BELOW_PLATES = PLATE_HEIGHT + 4;

/** Two plates show at a time, one in each top corner. More take turns of this many milliseconds. */
const TURN = 2000;

function addPlate(layer: Layer, { picture, name, line }: Plate, side: number): void {
  const width = picture.width + Math.max(textWidth(name), textWidth(line)) + 16;
  const x = side === 0 ? 2 : SCREEN - 2 - width;
  const { bitmap, image } = addSheet(layer, width, PLATE_HEIGHT, DEPTH.panel);
  image.setPosition(x, 2);
  drawPanel(bitmap, { x: 0, y: 0, width, height: PLATE_HEIGHT }, 'p');
  stamp(bitmap, picture, 4, (PLATE_HEIGHT - picture.height) >> 1);
  addText(layer, x + picture.width + 9, 7, line, { ink: 'L' });
  addText(layer, x + picture.width + 9, 18, name, { ink: 'q' });
}

/** Returns the function to call each frame. All of it gives way to the close-up. */
export function addOutcome(
  scene: Phaser.Scene,
  outcome: Outcome,
): (milliseconds: number, shown: boolean) => void {
  const { medals, par } = outcome;
  const corners = addLayer(scene);
  const plates: Plate[] = medals.map(({ id, name }, i) => {
    const line =
      medals.length > 2 ? t('results.medalOf', { place: i + 1, all: medals.length }) : t('results.newMedal');
    return { picture: medalPicture(id, true), name, line };
  });
  if (par)
    plates.unshift({
      picture: magnified(BADGES[par], 2),
      name: t(`par.${par}.name`).toUpperCase(),
      line: t('results.finished'),
    });
  const showTurn = onChange((turn: number) => {
    corners.destroy();
    for (const [side, plate] of plates.slice(2 * turn, 2 * turn + 2).entries())
      addPlate(corners, plate, side);
  });
  let elapsed = 0;
  return (milliseconds, shown) => {
    elapsed += milliseconds;
    showTurn(Math.floor(elapsed / TURN) % Math.max(1, Math.ceil(plates.length / 2)));
    corners.setVisible(shown);
  };
}
