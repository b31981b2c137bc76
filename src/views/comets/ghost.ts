/** The ghost in Comets: the laser of the run being raced, dotted, behind the player's. */

import { line } from '../../art/draw.ts';
import { CENTRE, type CometsRun } from '../../game/comets/index.ts';
import { SCREEN } from '../../game/run.ts';
import type { Layer } from '../layers.ts';
import { DEPTH, GHOST_INK } from '../look.ts';
import { addSheet } from '../pictures.ts';

export function addGhost(layer: Layer): { draw(ghost: CometsRun): void } {
  const sheet = addSheet(layer, SCREEN, SCREEN, DEPTH.ghost);
  return {
    draw: ({ aim, over }) =>
      sheet.redraw((bitmap) => {
        if (over) return;
        const [dx, dy] = [aim.x - CENTRE.x, aim.y - CENTRE.y];
        const scale = SCREEN / 2 / Math.max(Math.abs(dx), Math.abs(dy));
        for (const end of [scale, -scale]) {
          line(
            bitmap,
            CENTRE,
            { x: CENTRE.x + Math.round(dx * end), y: CENTRE.y + Math.round(dy * end) },
            GHOST_INK,
            2,
          );
        }
      }),
  };
}
