/** What each caption claims, checked at every place where it can appear, by other means than the page's own. */

import { describe, expect, test } from 'vitest';
import { polygonsOverlap } from '../../../src/collision/index.ts';
import { HULLS, PASS, spansAt } from '../../../src/game/ridge/index.ts';
import { CIRCLES } from '../../../src/views/lab/pages/circles.ts';
import { GAP, ROCK as HILL } from '../../../src/views/lab/pages/gap.ts';
import { ROCK as PEAK, POINTS_AND_HULL } from '../../../src/views/lab/pages/hull.ts';
import { PAGES } from '../../../src/views/lab/pages/index.ts';
import { LINE } from '../../../src/views/lab/pages/line.ts';
import { ROCK as MOUNTAIN, RAY } from '../../../src/views/lab/pages/ray.ts';
import { ROCK as BOWL, SLIDE } from '../../../src/views/lab/pages/slide.ts';
import { TUNNEL } from '../../../src/views/lab/pages/tunnel.ts';
import { at, everywhere, placesOf } from '../../support/lab.ts';

function distanceToEdge(p, a, b) {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const along = Math.min(1, Math.max(0, ((p.x - a.x) * dx + (p.y - a.y) * dy) / (dx * dx + dy * dy)));
  return Math.hypot(p.x - a.x - along * dx, p.y - a.y - along * dy);
}
const distanceToOutline = (p, { points }) =>
  Math.min(...points.map((a, i) => distanceToEdge(p, a, points.at(i - 1))));
const isOnOutline = (p, polygon) => distanceToOutline(p, polygon) < 1e-9;
const isPainted = ({ x, y }, rock) => spansAt(rock, x).some(({ top, bottom }) => top <= y && y <= bottom);

const apart = ({ comet }) => Math.hypot(comet.x - 40, comet.y - 33);

const side = ({ x, y }) => 12 * (y - 22) + 5 * (x - 38);
/** Where a point lies along the line: the beam runs from −1 to 1. */
const along = ({ x, y }) => (12 * (x - 38) - 5 * (y - 22)) / 169;
const flips = ({ from, to }) => side(from) * side(to) < 0;
const crossing = ({ from, to }) =>
  (along(from) * side(to) - along(to) * side(from)) / (side(to) - side(from));
/** The comet's picture has a radius of 6 screen pixels, and a page pixel is 3. */
const covers = ({ to }, margin) => 3 * distanceToEdge(to, { x: 26, y: 27 }, { x: 50, y: 17 }) <= 6 + margin;

/** Which way the two edges leave the nearest corner on the ray: 1 is down, and −1 is up. */
function waysFrom({ corners: [corner] }) {
  const { points } = MOUNTAIN;
  const i = points.indexOf(corner);
  return [points.at(i - 1), points[(i + 1) % points.length]].map(({ y }) => Math.sign(y - corner.y)).sort();
}

function airUnder({ plane }) {
  if (polygonsOverlap(HULLS[0], plane, HILL)) return 0;
  const hull = { points: HULLS[0].points.map(({ x, y }) => ({ x: x + plane.x, y: y + plane.y })) };
  return Math.min(
    ...hull.points.map((p) => distanceToOutline(p, HILL)),
    ...HILL.points.map((p) => distanceToOutline(p, hull)),
  );
}
/** Whether the gap, and the distance that is written and drawn, are the true distance rounded up. */
const measuresAir = (r) =>
  r.pixels === Math.ceil(airUnder(r) - 1e-9) &&
  r.pixels === Math.ceil(Number(r.rows[0][1])) &&
  Math.abs(r.span.length - airUnder(r)) < 1e-9;

const LAUNCH = { x: 14, y: 12 };
const towards = (from, to, way) => (to.x - from.x) * way.x + (to.y - from.y) * way.y;
const slidFor = ({ touches: [{ centre }], end }) => Math.hypot(end.x - centre.x, end.y - centre.y);
/** Whether each normal leads from the rock to a comet that just touches it, which then does not go against it. */
const obeysNormals = ({ touches, end }) =>
  distanceToOutline(end, BOWL) > 6 &&
  touches.every(
    ({ centre, way }, i) =>
      Math.abs(distanceToOutline(centre, BOWL) - 6) < 0.02 &&
      towards(centre, touches[i + 1]?.centre ?? end, way) > -0.02,
  );
/** Where it would end with the rest of the move, less that move's part along the normal. */
function projected({ aim, touches: [{ centre, way }] }) {
  const against = towards(centre, aim, way);
  return { x: aim.x - against * way.x, y: aim.y - against * way.y };
}

/** For each page, the opening words of each caption and what must then be so. */
const CLAIMS = new Map([
  [
    CIRCLES,
    {
      'Move the comet': (r) => apart(r) > 22,
      'Exactly equal': (r) => apart(r) === 22,
      'A hit': (r) => apart(r) < 22,
    },
  ],
  [
    LINE,
    {
      'The cross product': (r) => !covers(r, 1.99) && !flips(r),
      'The comet is on the beam': (r) => covers(r, 2.01) && !r.hit,
      'The centre is in the band': (r) => Math.abs(side(r.to)) < 10 && Math.abs(along(r.to)) <= 1,
      'The sign flipped': (r) => flips(r) && Math.abs(crossing(r)) <= 1 + 1e-9,
      'The move starts or ends on the line': ({ from, to }) => side(from) * side(to) === 0,
      'A sign knows': (r) => flips(r) && Math.abs(crossing(r)) > 1,
      'The band is endless': (r) => Math.abs(side(r.to)) < 10 && Math.abs(along(r.to)) > 1,
    },
  ],
  [
    RAY,
    {
      'On the outline': (r) => isOnOutline(r.at, MOUNTAIN),
      'No edge goes down': (r) => !waysFrom(r).includes(1),
      'One edge ends': (r) => String(waysFrom(r)) === '-1,1',
      'Both edges start': (r) =>
        String(waysFrom(r)) === '1,1' && !isPainted({ x: r.corners[0].x, y: r.at.y - 1 }, MOUNTAIN),
      'Count the edges': (r) => r.hit === isPainted(r.at, MOUNTAIN),
    },
  ],
  [
    POINTS_AND_HULL,
    {
      'Classic tests two points': (r) => !r.hit && !r.probes.some(({ at }) => isPainted(at, PEAK)),
      'A point counts': (r) => r.hit && r.probes.some(({ at, inside }) => inside && isPainted(at, PEAK)),
      'A point is on the outline': (r) => r.hit && r.probes.some(({ at }) => isOnOutline(at, PEAK)),
      'The rock slipped': (r) =>
        r.hit && !r.probes.some(({ at }) => isPainted(at, PEAK) || isOnOutline(at, PEAK)),
    },
  ],
  // The speeds that these name are checked in pages.test.ts.
  [
    TUNNEL,
    {
      'Clear of the peak': (r) => !r.stopped && r.stops[0].y + 5 < 26,
      Tunnelled: (r) => !r.stopped && r.stops[0].y + 5 >= 26,
      'Steps this short': (r) => r.stopped,
      'Only by luck': (r) => r.stopped,
    },
  ],
  [
    GAP,
    {
      'Further than the limit of 16': (r) => airUnder(r) > 16,
      'The gap is 0': (r) => airUnder(r) === 0,
      'The gap is the least': (r) => measuresAir(r) && r.pixels > PASS.widest.near,
      'In Ridge': (r) =>
        measuresAir(r) &&
        r.caption.endsWith(
          `is ${['razor', 'close', 'near'].find((grade) => r.pixels <= PASS.widest[grade])}.`,
        ),
    },
  ],
  [
    SLIDE,
    {
      'Nothing is in the way': ({ aim, end }) =>
        end.x === aim.x &&
        end.y === aim.y &&
        distanceToOutline(aim, BOWL) > 6 &&
        !BOWL.points.some((corner) => distanceToEdge(corner, LAUNCH, aim) <= 6),
      'It meets more than one face': (r) =>
        obeysNormals(r) &&
        new Set(r.touches.map(({ normal }) => JSON.stringify(normal))).size === r.touches.length,
      'Less than a pixel': (r) => obeysNormals(r) && slidFor({ ...r, end: projected(r) }) < 1.02,
      'The normal points out': (r) =>
        obeysNormals(r) && Math.hypot(projected(r).x - r.end.x, projected(r).y - r.end.y) < 0.05,
    },
  ],
]);

/** The line's page reads the whole move, so it also gets a tap each way, and moves from places on the line. */
function lineReadings() {
  return placesOf(LINE).flatMap(({ x, y }) =>
    [
      [x, y - 1],
      [x, y + 1],
      [x - 1, y],
      [x + 1, y],
      [38, 22],
      [62, 12],
      [70, 35],
    ].map(([fromX, fromY]) => at(LINE, x, y, { x: fromX, y: fromY })),
  );
}

describe.each(PAGES.map((page) => [page.title, page]))('%s', (_, page) => {
  const readings = [...everywhere(page), ...(page === LINE ? lineReadings() : [])];
  const claims = Object.entries(CLAIMS.get(page));

  test('has no caption without a claim', () => {
    const captions = [...new Set(readings.map(({ caption }) => caption))];
    expect(captions.filter((caption) => !claims.some(([words]) => caption.startsWith(words)))).toEqual([]);
  });

  test.each(claims)('"%s…" appears, and only where it is true', (words, holds) => {
    const shown = readings.filter(({ caption }) => caption.startsWith(words));
    expect(shown.length).toBeGreaterThan(0);
    expect(shown.filter((reading) => !holds(reading)).slice(0, 3)).toEqual([]);
  });
});

test('a comet that covers the beam and misses is told that only its centre is tested', () => {
  const { x, y } = LINE.start;
  expect(at(LINE, x, y + 12, { x, y: y + 11 })).toMatchObject({
    hit: false,
    caption: expect.stringContaining('only its centre'),
  });
});

test('a wing tip on the peak is not said to have been slipped past', () => {
  const { x, y } = POINTS_AND_HULL.start;
  expect(at(POINTS_AND_HULL, x + 7, y + 2).caption).toContain('on the outline');
});
