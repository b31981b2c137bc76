/** The cards that spell out a bargain's two offers, and the row of those that the run holds. */

import { baked } from '../../art/baked.ts';
import { stamp } from '../../art/bitmap.ts';
import { emblem } from '../../art/comets/emblems.ts';
import { drawPanel } from '../../art/panel.ts';
import { type ArcadeCometsRun, BARGAIN_IDS, type Bargain, CENTRE } from '../../game/comets/index.ts';
import { SCREEN } from '../../game/run.ts';
import { t } from '../../words/index.ts';
import { addHudSheet, FOOT, MARGIN, onChange } from '../hud.ts';
import type { Host } from '../layers.ts';
import { DEPTH } from '../look.ts';
import { addSheet } from '../pictures.ts';
import { addText } from '../text.ts';

const emblemOf = baked(emblem);

export const CARD = { width: 118, height: 36, padding: 5, pitch: 10 } as const;
const EMBLEM_PITCH = 10;

/** A bargain's name, its gain and its cost. */
export function linesOf(offer: Bargain): string[] {
  return [t(`bargain.${offer}.name`), `+ ${t(`bargain.${offer}.gain`)}`, `− ${t(`bargain.${offer}.cost`)}`];
}

/** A card just above the line at the screen's foot. Its pod passes over its ground, and under its words. */
function addCard(host: Host, x: number): (offer: Bargain | undefined) => void {
  const top = SCREEN - CARD.height - FOOT;
  const sheet = addSheet(host, CARD.width, CARD.height, DEPTH.notes);
  const labels = (['w', 'D', 'g'] as const).map((ink, i) =>
    addText(host, x + CARD.padding + (i ? 0 : EMBLEM_PITCH), top + 4 + i * CARD.pitch, '', {
      ink,
      depth: DEPTH.hud,
      rimmed: true,
    }),
  );
  sheet.image.setPosition(x, top);
  return onChange((offer) => {
    const lines = offer ? linesOf(offer) : [];
    for (const [i, label] of labels.entries()) label.set(lines[i] ?? '');
    sheet.redraw((bitmap) => {
      if (!offer) return;
      drawPanel(bitmap, { x: 0, y: 0, width: CARD.width, height: CARD.height }, 'C');
      stamp(bitmap, emblemOf(offer), CARD.padding - 1, 3);
    });
  });
}

/** `row` is the top of the held bargains' emblems, at the right. */
export function addBargains(hud: Host, row: number): (run: ArcadeCometsRun) => void {
  const [left, right] = [addCard(hud, 1), addCard(hud, SCREEN - CARD.width - 1)];
  const width = BARGAIN_IDS.length * EMBLEM_PITCH;
  const sheet = addHudSheet(hud, SCREEN - MARGIN - width + 1, row, width, EMBLEM_PITCH);
  const showHeld = onChange((held: readonly Bargain[], _count: number) =>
    sheet.redraw((bitmap) => {
      for (const [i, bargain] of held.entries())
        stamp(bitmap, emblemOf(bargain), width - (i + 1) * EMBLEM_PITCH, 0);
    }),
  );
  return ({ comets, bargains }) => {
    const offerOn = (side: number): Bargain | undefined =>
      comets.find(({ offer, passes, at }) => offer && passes > 0 && Math.sign(at.x - CENTRE.x) === side)
        ?.offer;
    left(offerOn(-1));
    right(offerOn(1));
    showHeld(bargains, bargains.length);
  };
}
