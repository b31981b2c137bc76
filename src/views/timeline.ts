/** A replay's timeline, with a cross for each hit and a tick for each razor, between the time and the speed. */

import { stamp } from '../art/bitmap.ts';
import { fillRect } from '../art/draw.ts';
import type { Point } from '../collision/index.ts';
import { SCREEN } from '../game/run.ts';
import type { Mark } from '../game/tape.ts';
import type { Framing } from './framing.ts';
import { FOOT, onChange } from './hud.ts';
import type { Host } from './layers.ts';
import { DEPTH } from './look.ts';
import { addSheet } from './pictures.ts';
import { markOf, RATING_INKS } from './ratings.ts';
import { addText } from './text.ts';

/** The band stops short of the foot, which stays the run's own: for a razor's plate, a warning, or else the hints. */
const HEIGHT = 16;
const TOP = SCREEN - FOOT - HEIGHT;

/** With the speed after it, it ends where the column of tools comes down into the band. */
const TRACK = { x: 42, y: 8, width: 144 } as const;

export interface Timeline {
  show(steps: number, time: string, speed: string): void;
  contains(at: Point): boolean;
  /** The step under a finger. */
  stepAt(at: Point): number;
}

export const ABOVE_TIMELINE: Framing = { row: 160, most: SCREEN - TOP };

export function addTimeline(host: Host, length: number, marks: readonly Mark[]): Timeline {
  const columnOf = (steps: number): number =>
    TRACK.x + Math.round((TRACK.width * steps) / Math.max(1, length));
  const band = addSheet(host, SCREEN, HEIGHT, DEPTH.panel);
  const played = addSheet(host, SCREEN, HEIGHT, DEPTH.panel + 1);
  const foot = addSheet(host, SCREEN, FOOT, DEPTH.notes - 0.01);
  const time = addText(host, TRACK.x - 5, TOP + 5, '', { align: 'right', ink: '7' });
  const speed = addText(host, TRACK.x + TRACK.width + 6, TOP + 5, '', { ink: 'p' });
  for (const { image } of [band, played]) image.setY(TOP);
  foot.image.setY(SCREEN - FOOT);
  for (const { bitmap } of [band, foot]) fillRect(bitmap, 0, 0, SCREEN, HEIGHT, 'k');
  fillRect(band.bitmap, 0, 0, SCREEN, 1, 'd');
  fillRect(band.bitmap, TRACK.x, TRACK.y, TRACK.width + 1, 3, '3');
  for (const { step, kind } of marks) {
    if (kind === 'razor') fillRect(band.bitmap, columnOf(step), TRACK.y + 3, 1, 4, RATING_INKS.razor);
    else stamp(band.bitmap, markOf('hit'), columnOf(step) - 2, TRACK.y - 1 - markOf('hit').height);
  }
  const showHead = onChange((x: number) =>
    played.redraw((bitmap) => {
      fillRect(bitmap, TRACK.x, TRACK.y, x - TRACK.x, 3, 'p');
      fillRect(bitmap, x - 1, TRACK.y - 2, 3, 7, 'w');
    }),
  );
  return {
    show(steps, timeText, speedText) {
      showHead(columnOf(steps));
      time.set(timeText);
      speed.set(speedText);
    },
    contains: ({ y }) => y >= TOP,
    stepAt: ({ x }) => Math.round(((x - TRACK.x) * length) / TRACK.width),
  };
}
