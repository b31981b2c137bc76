/** Testing where each step ends against sweeping it. The player places the first step's end, and so the speed. */

import { inkAt, paint } from '../../../art/bitmap.ts';
import { line, outline, sight } from '../../../art/draw.ts';
import {
  type Contact,
  firstContact,
  type Point,
  point,
  polygon,
  polygonsOverlap,
} from '../../../collision/index.ts';
import { HULLS, REACH } from '../../../game/ridge/index.ts';
import { t } from '../../../words/index.ts';
import { dot, type Figure, lens, plus, put, stroke } from '../figure.ts';
import { FIGURE } from '../layout.ts';
import type { Page, Reading } from '../page.ts';
import { landscape, planeFrames } from '../scenery.ts';

const ZOOM = 2;
const shown = lens(ZOOM);

// biome-ignore format: a table of x and y
const CORNERS = [
  [-1, 64], [-1, 57], [18, 54], [38, 58], [58, 56], [66, 51], [68, 35], [70, 26], [72, 36], [74, 52], [83, 57],
  [100, 54], [115, 57], [115, 64],
] as const;

const ROCK = polygon(CORNERS.map(([x, y]) => point(x, y)));
const HULL = HULLS[0];
const TAKE_OFF = 13;
const SLOWEST = 10;
/** The fastest jumps the rock at any height. */
const SPEEDS = Array.from({ length: 79 }, (_, i) => SLOWEST + i);
/** A flight ends at the first step past here. */
const BEYOND = 90;

interface TunnelReading extends Reading {
  readonly speed: number;
  /** Where the plane starts, and where each step ends until the test of that place stops it. */
  readonly stops: readonly [Point, ...Point[]];
  /** Whether that test did stop it. */
  readonly stopped: boolean;
  readonly contact: Contact | undefined;
}

/** The longest stretch of places at this height where the plane is in the rock. No shorter step can jump it. */
function blockedAt(y: number): number {
  let [stretch, longest] = [0, 0];
  for (let x = TAKE_OFF; x <= BEYOND; x++) {
    stretch = polygonsOverlap(HULL, point(x, y), ROCK) ? stretch + 1 : 0;
    longest = Math.max(longest, stretch);
  }
  return longest;
}

/** Where the plane starts, and where each step ends until one ends in the rock. */
function fly(speed: number, y: number): Pick<TunnelReading, 'stops' | 'stopped'> {
  let at = point(TAKE_OFF, y);
  const stops: [Point, ...Point[]] = [at];
  while (at.x < BEYOND) {
    at = point(at.x + speed, y);
    stops.push(at);
    if (polygonsOverlap(HULL, at, ROCK)) return { stops, stopped: true };
  }
  return { stops, stopped: false };
}

function captionFor(swept: boolean, stopped: boolean, speed: number, y: number): string {
  if (!swept) return t('lab.tunnel.clear');
  if (!stopped) return t('lab.tunnel.tunnelled');
  if (speed <= blockedAt(y)) return t('lab.tunnel.short');
  const nearest = SPEEDS.filter((other) => !fly(other, y).stopped).reduce((best, other) =>
    Math.abs(other - speed) < Math.abs(best - speed) ? other : best,
  );
  return t(nearest > speed ? 'lab.tunnel.faster' : 'lab.tunnel.slower', { speed: nearest });
}

export const TUNNEL: Page<TunnelReading> = {
  title: 'lab.tunnel.title',
  zoom: ZOOM,
  start: point(TAKE_OFF + 26, 39),
  room: { x: TAKE_OFF + SLOWEST, y: 18, width: SPEEDS.length, height: 28 },
  createFigure,

  read({ to: { x, y } }) {
    const speed = x - TAKE_OFF;
    const { stops, stopped } = fly(speed, y);
    const contacts = stops.slice(1).map((to) => firstContact(HULL, point(to.x - speed, y), to, ROCK));
    const step = contacts.findIndex(Boolean);
    const contact = contacts[step];
    const swept = contact
      ? t('lab.tunnel.contact', {
          share: `${contact.time.numerator}/${contact.time.denominator}`,
          step: step + 1,
        })
      : t('lab.tunnel.noContact');
    const hit = contact !== undefined;
    return {
      speed,
      stops,
      stopped,
      contact,
      hit,
      ...(hit && !stopped && { verdict: t('lab.verdict.tunnel') }),
      rows: [
        [t('lab.tunnel.speed'), t('lab.tunnel.pixels', { speed })],
        [
          t('lab.tunnel.endOnly'),
          stopped ? t('lab.tunnel.inRock', { step: stops.length - 1 }) : t('lab.tunnel.endsClear'),
          stopped,
        ],
        [t('lab.tunnel.sweep'), swept, hit],
      ],
      caption: captionFor(hit, stopped, speed, y),
    };
  },
};

function createFigure(): Figure<TunnelReading> {
  const frames = planeFrames(ZOOM);
  const ghost = frames
    .slice(0, 1)
    .map((frame) =>
      paint(frame.width, frame.height, (x, y) => ((x + y) & 1 ? inkAt(frame, x, y) : undefined)),
    );
  const corners = HULL.points.map(({ x, y }) => ({ x: x * ZOOM, y: y * ZOOM }));
  return {
    backdrop: landscape(ROCK, ZOOM),
    draw(pen, { speed, stops, stopped, contact }) {
      const { bitmap } = pen;
      const start = shown(stops[0]);
      const first = plus(start, { x: speed * ZOOM, y: 0 });
      const end = contact ? shown(contact.pixel).x : FIGURE.width;
      for (let dy = -REACH.y * ZOOM; dy <= REACH.y * ZOOM; dy += 2) {
        const every = Math.abs(dy) === REACH.y * ZOOM ? 1 : 2;
        line(
          bitmap,
          { x: start.x, y: start.y + dy },
          { x: end, y: start.y + dy },
          every === 1 ? 'G' : 'F',
          every,
        );
      }
      stops.forEach((stop, step) => {
        put(pen, ghost, shown(stop));
        outline(bitmap, corners, shown(stop), stopped && step === stops.length - 1 ? 'p' : '7');
      });
      put(pen, frames, first);

      const rule = start.y + (REACH.y + 4) * ZOOM;
      stroke(bitmap, { x: start.x, y: rule }, { x: first.x, y: rule }, 'w');
      for (const stop of stops) dot(bitmap, { x: shown(stop).x, y: rule }, 'w');
      pen.write(`${speed}`, { x: (start.x + first.x) >> 1, y: rule + 9 }, 'w');
      if (!contact) return;
      sight(bitmap, shown(contact.pixel), 'w');
      dot(bitmap, shown(contact.pixel), 'R');
    },
  };
}
