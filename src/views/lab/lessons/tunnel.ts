/** Testing where each step ends against sweeping it. The player places the first step's end, and so the speed. */

import {
  type Contact,
  firstContact,
  type Point,
  point,
  polygon,
  polygonsOverlap,
} from '../../../collision/index.ts';
import { HULLS } from '../../../game/ridge/hull.ts';
import type { Lesson, Reading } from '../lesson.ts';

// biome-ignore format: a table of x and y
const CORNERS = [
  [-1, 64], [-1, 57], [18, 54], [38, 58], [58, 56], [66, 51], [68, 35], [70, 26], [72, 36], [74, 52], [83, 57],
  [100, 54], [115, 57], [115, 64],
] as const;

export const ROCK = polygon(CORNERS.map(([x, y]) => point(x, y)));
export const HULL = HULLS[0];
const TAKE_OFF = 13;
/** A flight ends at the first step past here. */
const BEYOND = 90;

export interface TunnelReading extends Reading {
  readonly speed: number;
  /** Where the plane starts, and where each step ends until the test of that place stops it. */
  readonly stops: readonly [Point, ...Point[]];
  /** Whether that test did stop it. */
  readonly stopped: boolean;
  readonly contact: Contact | undefined;
}

function captionFor(swept: boolean, stopped: boolean): string {
  if (!swept) return 'Clear of the peak. A sweep reports only what the plane really touches.';
  if (!stopped) return 'Tunnelled! No step ends in the rock. Only the sweep sees the whole way.';
  return 'A step happens to end in the rock. Move right to turn the speed up.';
}

export const TUNNEL: Lesson<TunnelReading> = {
  title: 'End position or sweep',
  zoom: 2,
  start: point(TAKE_OFF + 26, 39),
  room: { x: TAKE_OFF + 10, y: 18, width: 79, height: 28 },

  read({ to: { x, y } }) {
    const speed = x - TAKE_OFF;
    let from = point(TAKE_OFF, y);
    const stops: [Point, ...Point[]] = [from];
    let stopped = false;
    let contact: Contact | undefined;
    let swept = 'no contact';
    while (!stopped && from.x < BEYOND) {
      const to = point(from.x + speed, y);
      stopped = polygonsOverlap(HULL, to, ROCK);
      if (!contact) {
        contact = firstContact(HULL, from, to, ROCK);
        if (contact)
          swept = `${contact.time.numerator}/${contact.time.denominator} into step ${stops.length}`;
      }
      stops.push(to);
      from = to;
    }
    const hit = contact !== undefined;
    return {
      speed,
      stops,
      stopped,
      contact,
      hit,
      ...(hit && !stopped && { verdict: 'TUNNEL' }),
      rows: [
        ['Speed', `${speed} pixels a step`],
        ['End only', stopped ? `in rock after step ${stops.length - 1}` : 'every end is clear', stopped],
        ['Sweep', swept, hit],
      ],
      caption: captionFor(hit, stopped),
    };
  },
};
