/** A Comets draft at one moment: the game's own field, with the editor's cursor and marks on it. */

import type Phaser from 'phaser';
import { baked } from '../../../art/baked.ts';
import { type Bitmap, ghostOf, outlined, paint } from '../../../art/bitmap.ts';
import { COMET_ART } from '../../../art/comets/comets.ts';
import { FATE_MARKS } from '../../../art/comets/tools.ts';
import type { Ink } from '../../../art/palette.ts';
import type { Point } from '../../../collision/index.ts';
import { type ArcadeCometsRun, FINE, pointAt, WAVES } from '../../../game/comets/index.ts';
import type { CourseComet } from '../../../game/index.ts';
import { DEPTH } from '../../look.ts';
import { addSprites, BLANK } from '../../pictures.ts';
import { addRunView } from '../../run-view.ts';

type Kind = CourseComet['kind'];

/** A comet of the draft, where the screen has it. */
export interface Shown {
  readonly comet: CourseComet;
  readonly at: Point;
  /** The run draws one that is `flying`. One that is `past` its time is a ghost where it was due, once no longer `fresh`. */
  readonly state: 'flying' | 'fresh' | 'past';
  readonly mark?: keyof typeof FATE_MARKS;
  /** It is in the chosen stretch. */
  readonly selected?: boolean;
}

export interface Moment {
  readonly run: ArcadeCometsRun;
  readonly shown: readonly Shown[];
  /** Where the cursor is, if the tool has one, and the kind that Fire would leave there. */
  readonly cursor?: Point;
  readonly offered?: Kind;
}

export const iconOf = baked((kind: Kind) => COMET_ART[kind].frames()[0] ?? BLANK);
const ghostOfKind = baked((kind: Kind) => ghostOf(iconOf(kind), COMET_ART[kind].inks[1] ?? 'w'));

/** Four corners round a comet. */
const brackets = baked((ink: Ink): Bitmap => {
  const corners = paint(21, 21, (x, y) => {
    const offsets = [Math.abs(x - 10), Math.abs(y - 10)];
    return Math.max(...offsets) === 10 && Math.min(...offsets) >= 6 ? ink : undefined;
  });
  return outlined(corners, 'k');
});

/** Where on the screen something with this bearing is due. */
export const dueAt = (bearing: number): Point => pointAt(bearing, WAVES.meetAt * FINE);

/** Returns the function that draws a moment. */
export function addField(scene: Phaser.Scene, first: Moment): (moment: Moment) => void {
  const run = { ...first.run };
  const view = addRunView(scene, run, { hud: false });
  const [under, over] = [addSprites(scene, DEPTH.actors + 1), addSprites(scene, DEPTH.popups)];
  return ({ run: now, shown, cursor, offered }) => {
    Object.assign(run, now);
    view.draw(false);
    under((put) => {
      for (const { comet, at, state } of shown) {
        if (state !== 'flying') put((state === 'fresh' ? iconOf : ghostOfKind)(comet.kind), at.x, at.y);
      }
      if (cursor && offered) put(ghostOfKind(offered), cursor.x, cursor.y);
    });
    over((put) => {
      for (const { at, selected } of shown) if (selected) put(brackets('G'), at.x, at.y);
      if (cursor) put(brackets('w'), cursor.x, cursor.y);
      for (const { at, mark } of shown) if (mark) put(FATE_MARKS[mark], at.x + 9, at.y - 9);
    });
  };
}
