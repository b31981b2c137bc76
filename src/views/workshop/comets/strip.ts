/** A Comets course in small: time runs to the right, and the laser's half turn runs down. */

import { plot } from '../../../art/bitmap.ts';
import { COMET_ART } from '../../../art/comets/comets.ts';
import { fillRect } from '../../../art/draw.ts';
import { HALF_TURN } from '../../../game/comets/index.ts';
import type { CourseComet } from '../../../game/index.ts';
import { STEPS_PER_SECOND } from '../../../game/run.ts';
import type { Host } from '../../layers.ts';
import { DEPTH } from '../../look.ts';
import { addSheet } from '../../pictures.ts';
import { STRIP } from '../layout.ts';

/** The first time, and the last. */
type Span = readonly [number, number];

export interface Overview {
  readonly span: Span;
  readonly time: number;
  readonly comets: readonly CourseComet[];
  readonly fates?: ReadonlyMap<CourseComet, string>;
  /** The chosen stretch, and the time that a course which is too short has yet to fill. */
  readonly stretch?: Span;
  readonly lacking?: Span;
}

/** Pixels at each end, so that a finger can reach the first and the last time. */
const MARGIN = 6;
const LENGTH = STRIP.width - 2 * MARGIN - 1;

/** The rows that the comets are spread over. Their marks stand above. */
const LANE = { top: 5, height: 9 } as const;

export const timeAtColumn = ([first, last]: Span, x: number): number =>
  first + ((x - STRIP.x - MARGIN) * (last - first)) / LENGTH;

export function addStrip(host: Host): (overview: Overview) => void {
  const sheet = addSheet(host, STRIP.width, STRIP.height, DEPTH.panel - 1);
  sheet.image.setPosition(STRIP.x, STRIP.y);
  return ({ span: [first, last], time, comets, fates, stretch, lacking }) =>
    sheet.redraw((bitmap) => {
      const { width, height } = STRIP;
      const columnOf = (at: number): number => MARGIN + Math.round(((at - first) * LENGTH) / (last - first));
      const widthOf = ([from, to]: Span): number => columnOf(to) - columnOf(from) + 1;
      fillRect(bitmap, 0, 0, width, height, 'a');
      fillRect(bitmap, 0, 0, width, 1, 'd');
      if (lacking) fillRect(bitmap, columnOf(lacking[0]), 1, widthOf(lacking), height, 'n');
      if (stretch) fillRect(bitmap, columnOf(stretch[0]) - 2, 1, widthOf(stretch) + 4, height, 'F');
      for (let at = first; at <= last; at += STEPS_PER_SECOND) plot(bitmap, columnOf(at), height - 1, 'd');
      fillRect(bitmap, columnOf(time) - 1, 0, 3, height, 'k');
      fillRect(bitmap, columnOf(time), 0, 1, height, 'w');
      fillRect(bitmap, columnOf(time) - 2, 0, 5, 2, 'w');
      for (const comet of comets) {
        const [x, fate] = [columnOf(comet.time), fates?.get(comet)];
        const y = LANE.top + Math.floor(((comet.bearing % HALF_TURN) * LANE.height) / HALF_TURN);
        fillRect(bitmap, x - 1, y, 3, 2, COMET_ART[comet.kind].inks[1] ?? 'w');
        if (fate === 'early') fillRect(bitmap, x, 1, 1, 3, 'o');
        if (fate === 'strikes') fillRect(bitmap, x - 1, 1, 3, 3, 'R');
      }
    });
}
